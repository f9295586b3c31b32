package mapimage

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"forestdeep/bot/mapimage/raster"
	"forestdeep/rules/forest"
)

// Lengths in ems.
const (
	labelLineHeight   = .94
	maxLabelLineWidth = 8.5
)

var labelFontSizes = []float64{29, 25, 21}

// listLabelVariants returns an unpositioned label for each font size and line count, cheapest first. It returns nil
// if the name of n is too long or the font lacks one of its letters.
func listLabelVariants(n *node) (variants []label) {
	words, padding := strings.Fields(removeUnsupportedSymbols(n.Name, raster.Bold)), pt(6, 2)
	if n.hasIcon() {
		padding = pt(18, 8)
	}
	for lineCount := 1; lineCount <= min(len(words), 3); lineCount++ {
		lines, width := wrapWords(words, lineCount)
		if width > maxLabelLineWidth {
			continue
		}
		for sizeIndex, fontSize := range labelFontSizes {
			size := point{
				X: 8 * math.Ceil((width*fontSize+padding.X)/8),
				Y: math.Round(float64(lineCount)*labelLineHeight*fontSize + padding.Y),
			}
			cost := float64(24*sizeIndex+5*lineCount*lineCount) + 4*width
			variants = append(variants, label{node: n, lines: lines, fontSize: fontSize, bounds: box{Max: size}, cost: cost})
		}
	}
	slices.SortStableFunc(variants, func(a, b label) int { return cmp.Compare(a.cost, b.cost) })
	return variants
}

// wrapWords splits words into lineCount lines so as to minimize width, the width of the longest line in ems.
// width is +Inf if the font lacks a glyph.
func wrapWords(words []string, lineCount int) (lines []raster.TextLine, width float64) {
	width = math.Inf(1)
	for wordCount := len(words) - lineCount + 1; wordCount >= 1; wordCount-- {
		firstLine, ok := raster.Bold.LayoutText(strings.Join(words[:wordCount], " "))
		if !ok {
			return nil, math.Inf(1)
		}
		if lineCount == 1 {
			return []raster.TextLine{firstLine}, firstLine.Width
		}
		if firstLine.Width > maxLabelLineWidth {
			continue
		}
		otherLines, otherWidth := wrapWords(words[wordCount:], lineCount-1)
		if max(firstLine.Width, otherWidth) < width {
			lines, width = append([]raster.TextLine{firstLine}, otherLines...), max(firstLine.Width, otherWidth)
		}
	}
	return lines, width
}

// draw draws the label on a banner if its node has an icon, and with a halo otherwise. A label that is ambiguous or
// far from its node also gets a pointer.
func (l label) draw(painter raster.Painter) {
	style := raster.TextStyle{Size: l.fontSize, Color: raster.Cream, HaloColor: raster.Leaves.At(.1)}
	background := raster.Cream
	if l.node.Place.HasTrait(forest.Library) {
		background = raster.Gold
	}
	if l.ambiguity > 15 || l.node.distanceToBox(l.bounds) > 16 {
		target := l.node.bounds.Center()
		origin := l.bounds.Expand(-1).ClampPoint(target)
		rotation := quantizeRotation(target.Sub(origin).Heading())
		painter.DrawShape(raster.Symbol{Name: "pointer", Color: background, Rotation: rotation}, origin)
	}
	if l.node.hasIcon() {
		style = raster.TextStyle{Size: l.fontSize, Color: raster.Ink}
		size := pt(math.Round(l.bounds.Size().X), math.Round(l.bounds.Size().Y))
		painter.DrawShape(bannerShape{size, background}, l.bounds.Center())
	}
	for i, line := range l.lines {
		offsetY := (float64(i)-float64(len(l.lines)-1)/2)*labelLineHeight - .06
		painter.DrawText(line, l.bounds.Center().Add(pt(0, offsetY*l.fontSize)), raster.AlignCenter, style)
	}
}

// A bannerShape is a rectangle with notched ends and a drop shadow.
type bannerShape struct {
	size  point
	color raster.Color
}

func (b bannerShape) Bounds() box { return raster.NewCenteredBox(point{}, b.size).Expand(3) }

func (b bannerShape) Draw(ctx *raster.Context) {
	const notchDepth = 4
	x, y := b.size.X/2-1, b.size.Y/2-1
	vertices := []point{pt(-x, -y), pt(x, -y), pt(x-notchDepth, 0), pt(x, y), pt(-x, y), pt(notchDepth-x, 0)}
	drawPolygon := func(offsetY float64, fill raster.Color) {
		for _, vertex := range vertices {
			ctx.LineTo(vertex.X, vertex.Y+offsetY)
		}
		ctx.FillAndStroke(fill, raster.Ink, 1.6)
	}
	drawPolygon(1.5, raster.Ink)
	drawPolygon(0, b.color)
}
