package service

import (
	"slices"

	"forestdeep/bot/narration"
	"forestdeep/rules"
	"forestdeep/store"
)

// buildEntries returns one journal entry for each section. game is the state after the action.
func buildEntries(request ActionRequest, game *rules.Campaign, sections []narration.Section) []store.Entry {
	entries := make([]store.Entry, len(sections))
	for i, section := range sections {
		entries[i] = store.Entry{
			Day: section.Day, Actor: request.UserID, Audience: section.Audience, Dice: section.Dice,
			Kind: classifyEntry(request.Action, section), Lines: buildJournalLines(section.Lines),
		}
		if playerID, ok := section.Audience.PlayerID(); ok {
			entries[i].Place = describePlayerLocation(game, playerID)
		}
		setSubject(&entries[i], request, game)
		if dawn := section.Dawn; dawn != nil {
			entries[i].Dawn = &store.DawnSnapshot{Enmity: dawn.Enmity, Paranoia: dawn.Paranoia}
		}
	}
	return entries
}

// describePlayerLocation returns where the living characters of playerID are, or "" if that is not a single location.
func describePlayerLocation(game *rules.Campaign, playerID string) string {
	var locations []rules.Location
	for _, group := range game.Groups {
		isMember := func(c *rules.Character) bool { return c.Player == playerID && c.Group == group.ID }
		if slices.ContainsFunc(game.Characters, isMember) {
			locations = append(locations, group.Location)
		}
	}
	if len(slices.Compact(locations)) != 1 {
		return ""
	}
	return narration.DescribeLocation(locations[0], game.Forest)
}

// setSubject marks an entry that holds the personal data of someone other than its audience, so that it can be erased.
func setSubject(entry *store.Entry, request ActionRequest, game *rules.Campaign) {
	switch action := request.Action.(type) {
	case rules.JournalAction:
		if _, hasDisplayName := action.Event.(rules.GMsChanged); hasDisplayName {
			entry.SubjectUser = request.UserID
		}
	case rules.Whisper:
		index := slices.IndexFunc(game.Characters, func(c *rules.Character) bool { return c.ID == action.To })
		if entry.Audience == rules.GM && index >= 0 {
			entry.SubjectUser, entry.SubjectCharacter = game.Characters[index].Player, game.Characters[index].Name
		}
	}
}

func buildJournalLines(lines []narration.Line) []store.JournalLine {
	converted := make([]store.JournalLine, len(lines))
	for i, line := range lines {
		converted[i] = store.JournalLine{
			Label: line.Label, Text: line.Text, Calculation: line.Calculation, Headline: line.Headline,
			Bold: line.Bold, Routine: line.Routine, Destination: line.Destination,
		}
	}
	return converted
}

func classifyEntry(action rules.Action, section narration.Section) store.EntryKind {
	if section.Milestone != "" {
		return store.EntryMilestone
	}
	if !section.IsStory {
		return store.EntryAdministrative
	}
	journalAction, _ := action.(rules.JournalAction)
	switch journalAction.Event.(type) {
	case rules.NoteAdded, rules.OracleConsulted:
		return store.EntryNote
	case rules.DiceRolled:
		return store.EntryRoll
	}
	return ""
}
