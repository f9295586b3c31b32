package assets

import "embed"

// Living holds living/: the situations, encounters, creatures and items of the living forest, as YAML.
//
//go:embed living
var Living embed.FS
