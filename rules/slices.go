package rules

import (
	"cmp"
	"slices"
)

// cloneEach returns pointers to shallow copies of originals.
func cloneEach[T any](originals []*T) []*T {
	copies, pointers := make([]T, len(originals)), make([]*T, len(originals))
	for i, original := range originals {
		copies[i], pointers[i] = *original, &copies[i]
	}
	return pointers
}

// filter returns a new slice of the items that satisfy predicate, or nil if none does.
func filter[T any](items []T, predicate func(T) bool) []T {
	var matches []T
	for _, item := range items {
		if predicate(item) {
			matches = append(matches, item)
		}
	}
	return matches
}

// filterOrAll is like filter, but returns items if none satisfies predicate.
func filterOrAll[T any](items []T, predicate func(T) bool) []T {
	if matches := filter(items, predicate); len(matches) > 0 {
		return matches
	}
	return items
}

// copyWithout returns a copy of items with every occurrence of item removed.
func copyWithout[T comparable](items []T, item T) []T {
	return filter(items, func(other T) bool { return other != item })
}

// copyAppend appends item to a copy of items.
func copyAppend[T any](items []T, item T) []T { return append(slices.Clip(items), item) }

func containsSorted[T cmp.Ordered](sorted []T, item T) bool {
	_, found := slices.BinarySearch(sorted, item)
	return found
}

// insertSorted returns a sorted slice that contains item. It does not mutate sorted.
func insertSorted[T cmp.Ordered](sorted []T, item T) []T {
	index, found := slices.BinarySearch(sorted, item)
	if found {
		return sorted
	}
	return slices.Insert(slices.Clone(sorted), index, item)
}

// findLastIndex returns the index of the last occurrence of item, or -1.
func findLastIndex[T comparable](items []T, item T) int {
	for i, other := range slices.Backward(items) {
		if other == item {
			return i
		}
	}
	return -1
}
