package assets

import "embed"

// Errors holds errors/*.yaml, which map each error code to its wording: Markdown with {name} placeholders.
//
//go:embed errors/*.yaml
var Errors embed.FS
