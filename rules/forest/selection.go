package forest

// filterByMaxScore returns the candidates with the highest score. It overwrites candidates.
func filterByMaxScore[T any](candidates []T, score func(T) int) []T {
	kept, highest := candidates[:0], 0
	for _, candidate := range candidates {
		switch s := score(candidate); {
		case len(kept) == 0 || s > highest:
			kept, highest = append(kept[:0], candidate), s
		case s == highest:
			kept = append(kept, candidate)
		}
	}
	return kept
}

// filterPreferred returns the candidates that satisfy predicate, or all of them if none does. It overwrites candidates.
func filterPreferred[T any](candidates []T, predicate func(T) bool) []T {
	return filterByMaxScore(candidates, func(candidate T) int {
		if predicate(candidate) {
			return 1
		}
		return 0
	})
}
