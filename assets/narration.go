package assets

import _ "embed"

// Narration holds the text variants that package narration selects from, as YAML.
//
//go:embed narration.yaml
var Narration []byte

// Help holds the rules as the bot plays them, by topic, as YAML.
//
//go:embed help.yaml
var Help []byte
