package assets

import "embed"

// Report holds the HTML templates and the stylesheet of the atlas and the chronicle.
//
//go:embed report
var Report embed.FS
