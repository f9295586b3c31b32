package report

// filterSlice returns a new slice of the items for which keep returns true.
func filterSlice[T any](items []T, keep func(T) bool) (kept []T) {
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}
