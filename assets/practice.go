package assets

import "embed"

// Practice holds the practice table's page: templates that the server fills in,
// and static files that it serves as they are.
//
//go:embed practice/static practice/templates
var Practice embed.FS
