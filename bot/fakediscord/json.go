package fakediscord

import (
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
)

type jsonObject = map[string]any

// encodeJSON returns value as JSON with sorted object keys and invalid UTF-8 replaced.
// discordgo's struct tags rely on omitempty omitting false and 0.
func encodeJSON(value any) ([]byte, error) {
	return json.Marshal(value,
		json.Deterministic(true), jsontext.AllowInvalidUTF8(true), jsonv1.OmitEmptyWithLegacySemantics(true))
}

func decodeJSON(payload []byte, target any) *apiError {
	if err := json.Unmarshal(payload, target); err != nil {
		return newFormBodyError("%v", err)
	}
	return nil
}
