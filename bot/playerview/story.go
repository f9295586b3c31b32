package playerview

import (
	"regexp"
	"strings"

	"forestdeep/bot/discord"
	"forestdeep/bot/narration"
	"forestdeep/rules"
)

// roundStartPattern matches the first line of a fight's round, or of a summary of rounds.
var roundStartPattern = regexp.MustCompile(`(?m)^\S+ Rounds? \d`)

// SceneEventText is the event text of a scene's card.
type SceneEventText struct {
	Opening             discord.Text // the events that began the scene
	Recent              discord.Text // the events since, which are shown nearer the buttons
	IncludesDescription bool         // include the location's description
}

// Text returns all events in order.
func (s SceneEventText) Text() discord.Text { return JoinParagraphs(s.Opening, s.Recent) }

// NewStory returns the story of a new card of groups that begins with eventText. The text of an open situation goes
// into Recent, whether or not eventText has it, so that it stays directly above the outcome.
func NewStory(v rules.View, groups []rules.GroupID, eventText discord.Text) SceneEventText {
	story := SceneEventText{Opening: eventText}
	for _, id := range groups {
		if situation := v.FindSituation(id); situation != nil {
			story = story.omitSituation(*situation)
			story.Recent = RenderLines(narration.DescribeSituation(*situation)...)
		}
	}
	return story
}

// omitSituation returns s without the last occurrence of the text of situation.
func (s SceneEventText) omitSituation(situation rules.Situation) SceneEventText {
	text := string(RenderLines(narration.DescribeSituation(situation)...))
	for _, part := range []*discord.Text{&s.Recent, &s.Opening} {
		if index := strings.LastIndex(string(*part), text); index >= 0 {
			*part = JoinLines(trimLineBreaks((*part)[:index]), trimLineBreaks((*part)[index+len(text):]))
			break
		}
	}
	return s
}

func trimLineBreaks(text discord.Text) discord.Text {
	return discord.Text(strings.Trim(string(text), "\n"))
}

// OmitOldestRounds returns text without as many of a fight's earliest rounds as it takes to fit in maxBytes.
// It returns text unchanged if that would take the latest round too.
func OmitOldestRounds(text string, maxBytes int) string {
	starts := roundStartPattern.FindAllStringIndex(text, -1)
	for _, start := range starts {
		if shortened := text[:starts[0][0]] + text[start[0]:]; len(shortened) <= maxBytes {
			return shortened
		}
	}
	return text
}
