package assets

import "embed"

// MapImage holds the SVG symbols of the maps (mapimage/*.svg) and their fonts and font licenses (mapimage/fonts).
//
//go:embed mapimage
var MapImage embed.FS
