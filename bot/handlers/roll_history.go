package handlers

import (
	"slices"
	"strings"

	"forestdeep/bot/command"
	"forestdeep/bot/discord"

	lru "github.com/hashicorp/golang-lru/v2"
)

const (
	maxHistoryUsers = 10_000
	maxHistoryRolls = 10
)

// rollHistory caches each user's latest dice expressions for autocomplete, newest first.
type rollHistory struct{ byUserID *lru.Cache[string, []string] }

func newRollHistory() *rollHistory {
	cache, _ := lru.New[string, []string](maxHistoryUsers) // fails only for a size below one
	return &rollHistory{cache}
}

func (h *rollHistory) addRoll(userID, expression string) {
	recent, _ := h.byUserID.Get(userID)
	if len(expression) > discord.MaxChoiceValueLength || slices.Index(recent, expression) == 0 {
		return
	}
	recent = slices.DeleteFunc(slices.Clone(recent), func(other string) bool { return other == expression })
	recent = slices.Insert(recent, 0, expression)
	h.byUserID.Add(userID, recent[:min(len(recent), maxHistoryRolls)])
}

// suggestRolls puts the input first, because on a phone sending submits the first suggestion.
func (h *rollHistory) suggestRolls(r *command.Request) (candidates []command.Candidate) {
	recent, _ := h.byUserID.Get(r.UserID)
	for _, expression := range slices.Concat([]string{strings.TrimSpace(r.String("dice"))}, recent, commonRolls) {
		compact := strings.ReplaceAll(expression, " ", "")
		isDuplicate := slices.ContainsFunc(candidates, func(c command.Candidate) bool { return c.Aliases[0] == compact })
		if expression != "" && len(expression) <= discord.MaxChoiceValueLength && !isDuplicate {
			candidates = append(candidates, command.Candidate{Value: expression, Label: expression, Aliases: []string{compact}})
		}
	}
	return candidates
}
