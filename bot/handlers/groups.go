package handlers

import (
	"regexp"
	"slices"
	"strings"

	"forestdeep/bot/command"
	"forestdeep/bot/discord"
	"forestdeep/bot/playerview"
	"forestdeep/rules"
	"forestdeep/rules/normalize"
)

var splitCommand = &command.Definition{
	Name:        "split",
	Description: "Part some characters from your group. The supplies stay with the rest.",
	Options: []command.Option{
		command.AutocompleteOption("who", "Who goes. Part several names with commas.", suggestLeavingCharacters),
		actorOption,
	},
	Handle: func(r *command.Request) (command.Outcome, error) {
		actor, err := r.ResolveActor()
		if err != nil {
			return nil, err
		}
		view := r.Campaign.View()
		if !r.Has("who") {
			return command.NewReply(playerview.RenderSplitPrompt(view.Scene(actor.Group))), nil
		}
		leaving, err := parseCharacterList(r.String("who"), view.LivingCharacters())
		if err != nil {
			return nil, err
		}
		split := rules.SplitGroup{ActorID: actor.ID}
		for _, character := range leaving {
			split.LeavingIDs = append(split.LeavingIDs, character.ID)
		}
		return command.Apply{Actor: actor, Action: split}, nil
	},
}

var regroupCommand = &command.Definition{
	Name:        "regroup",
	Description: "Join up with the other groups that stand where you do.",
	Options:     []command.Option{actorOption},
	Handle: newGroupHandler(func(_ *command.Request, actorID rules.CharacterID) rules.Action {
		return rules.Regroup{ActorID: actorID}
	}),
}

var listSeparatorPattern = regexp.MustCompile(`\s*(?:[,;،、，&+]|\sand\s)\s*(?:and\s)?`)

// parseCharacterList matches each name in input against characters.
func parseCharacterList(input string, characters []rules.CharacterView) (matched []rules.CharacterView, err error) {
	for input != "" {
		var name string
		name, input = cutFirstName(input, characters)
		if name == "" {
			continue
		}
		character, err := command.MatchCharacter(name, characters)
		if err != nil {
			return nil, err
		}
		matched = append(matched, character)
	}
	return matched, nil
}

// cutFirstName splits list after its first name. A name may contain a separator, so the longest exact name wins.
func cutFirstName(list string, characters []rules.CharacterView) (name, rest string) {
	separators := listSeparatorPattern.FindAllStringIndex(list, rules.MaxLivingCharacters)
	separators = append(separators, []int{len(list), len(list)})
	chosen := separators[0]
	for _, separator := range separators {
		query := normalize.NewQuery(list[:separator[0]])
		isFullName := func(c rules.CharacterView) bool { return query.RankName(c.Name) <= normalize.LooseEqual }
		if slices.ContainsFunc(characters, isFullName) {
			chosen = separator
		}
	}
	return list[:chosen[0]], list[chosen[1]:]
}

// suggestLeavingCharacters offers the list typed so far, extended by each other member of the group.
func suggestLeavingCharacters(r *command.Request) (candidates []command.Candidate) {
	actor, err := r.ResolveActor()
	if err != nil {
		return nil
	}
	members, input := r.Campaign.View().Scene(actor.Group).Members, r.String("who")
	lastNameIndex := strings.LastIndex(input, ",") + 1
	chosen, _ := parseCharacterList(input[:lastNameIndex], members)
	var names, values []string
	for _, character := range chosen {
		names, values = append(names, character.Name), append(values, playerview.FormatIDOption(character.ID))
	}
	for _, next := range command.FilterCandidates(input[lastNameIndex:], command.BuildCharacterCandidates(members)) {
		value := strings.Join(append(values, next.Value), ",")
		if !slices.Contains(values, next.Value) && len(value) <= discord.MaxChoiceValueLength {
			label := strings.Join(append(names, next.Label), ", ")
			candidates = append(candidates, command.Candidate{Value: value, Label: label, Aliases: []string{input}})
		}
	}
	return candidates
}
