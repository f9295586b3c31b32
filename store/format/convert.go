package format

import "github.com/go-json-experiment/json/jsontext"

// nullableInt is an ID whose zero value means none and is written as null.
type nullableInt int

// MarshalJSONTo implements json.MarshalerTo.
func (n nullableInt) MarshalJSONTo(encoder *jsontext.Encoder) error {
	if n == 0 {
		return encoder.WriteToken(jsontext.Null)
	}
	return encoder.WriteToken(jsontext.Int(int64(n)))
}

func identity[T any](value T) T { return value }

// mapSlice returns the result of convert for each of items, or nil if items is nil.
func mapSlice[From, To any](items []From, convert func(From) To) []To {
	if items == nil {
		return nil
	}
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// convertKeys returns a copy of texts with keys of type To, or nil if texts is nil.
func convertKeys[To, From ~int](texts map[From]string) map[To]string {
	if texts == nil {
		return nil
	}
	converted := make(map[To]string, len(texts))
	for key, text := range texts {
		converted[To(key)] = text
	}
	return converted
}
