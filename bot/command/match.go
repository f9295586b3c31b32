package command

import (
	"slices"

	"forestdeep/bot/discord"
	"forestdeep/rules/normalize"
	"forestdeep/rules/ruleerror"
)

// Candidate is a possible meaning of an option's input. Autocomplete shows Label and submits Value;
// typed input matches Value, Label, one of Aliases, or a prefix of those.
type Candidate struct {
	Value, Label string
	Aliases      []string
}

// rankCandidates groups the candidates that match input by their best normalize.MatchRank.
func rankCandidates(input string, candidates []Candidate) [][]Candidate {
	query, foldedInput := normalize.NewQuery(input), normalize.FoldText(input)
	ranks := make([][]Candidate, normalize.NoMatch)
	for _, candidate := range candidates {
		rank := query.RankName(candidate.Label)
		for _, alias := range candidate.Aliases {
			rank = min(rank, query.RankName(alias))
		}
		if foldedInput == candidate.Value {
			rank = normalize.FoldedEqual
		}
		if rank != normalize.NoMatch {
			ranks[rank] = append(ranks[rank], candidate)
		}
	}
	return ranks
}

// FilterCandidates returns the candidates that match input, best first.
func FilterCandidates(input string, candidates []Candidate) []Candidate {
	return slices.Concat(rankCandidates(input, candidates)...)
}

func findBestMatches(input string, candidates []Candidate) []Candidate {
	if i := slices.IndexFunc(candidates, func(c Candidate) bool { return c.Value == input }); i >= 0 {
		return candidates[i : i+1]
	}
	for _, matches := range rankCandidates(input, candidates) {
		if len(matches) > 0 {
			return matches
		}
	}
	return nil
}

// MatchCandidate returns the Value of the one best match for input.
// If nothing matches, the error has notFound as its code and the value "input".
func MatchCandidate(input string, candidates []Candidate, notFound ruleerror.Code) (string, error) {
	const maxListed = 6
	matches := findBestMatches(input, candidates)
	switch len(matches) {
	case 0:
		return "", ruleerror.New(notFound, "input", TruncateInput(input))
	case 1:
		return matches[0].Value, nil
	}
	var labels []string
	for _, match := range matches[:min(len(matches), maxListed)] {
		labels = append(labels, "“"+match.Label+"”")
	}
	if len(matches) > maxListed {
		labels = append(labels, "others")
	}
	return "", ruleerror.New(CodeAmbiguousInput,
		"input", TruncateInput(input), "matches", normalize.JoinList(labels, "or"))
}

// listSuggestions returns the autocomplete choices for the focused option.
func listSuggestions(r *Request) (choices []discord.Choice) {
	for _, option := range r.Definition.Options {
		if option.Name != r.FocusedOption || option.listCandidates == nil {
			continue
		}
		candidates := option.listCandidates(r)
		if r.Has(option.Name) {
			candidates = FilterCandidates(r.String(option.Name), candidates)
		}
		for _, candidate := range candidates {
			choices = append(choices, discord.Choice{Name: candidate.Label, Value: candidate.Value})
		}
	}
	return choices
}
