// Package assets holds the bytes that are built into the program. Other packages make sense of them.
package assets

import "embed"

// Forest holds forest/*.yaml: the table of places, and the words that a forest is told in.
//
//go:embed forest/*.yaml
var Forest embed.FS
