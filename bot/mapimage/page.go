package mapimage

import (
	"math"

	"forestdeep/bot/mapimage/raster"
)

// Lengths in page units. The border, title and legend are scaled independently of the map, so that they are equally
// legible on maps of any size.
const (
	nominalPageWidth = 1100
	borderWidth      = 26
	headerHeight     = 104
)

const (
	// lowZoomThreshold is the zoom below which a map is legible only when the reader enlarges it.
	lowZoomThreshold = .7

	// maxPixelCount bounds the rendering time of a large forest, and keeps its file under 1 MB.
	maxPixelCount = 2_700_000
)

// zoomLevels is short because sprites are rasterized and cached per zoom.
var zoomLevels = []float64{.5, .5625, .625, .75, .875, 1, 1.1875, 1.375}

// A page is the whole image: a paper background with a title above the map and a legend below it.
type page struct {
	canvas     *raster.Canvas
	viewport   box            // of the map, in layout units
	zoom       float64        // pixels per layout unit
	mapPainter raster.Painter // clipped to viewport
}

// newPage returns a page on which everything but the map has been drawn.
func newPage(viewport box, title, caption string, entries legend, paletteID raster.PaletteID) *page {
	size := viewport.Size()
	zoom := selectZoom(size)
	pageScale := min(math.Floor(size.X*zoom/nominalPageWidth*8+.25)/8, 1.25)
	if zoom < lowZoomThreshold {
		pageScale = 1
	}

	width, legendTop := size.X*zoom/pageScale+2*borderWidth, headerHeight+size.Y*zoom/pageScale
	rows := entries.arrangeRows(width - 2*(borderWidth+16))
	bounds := box{Max: pt(width, legendTop+legendRowHeight*float64(len(rows))+borderWidth+22)}
	canvas := raster.NewCanvas(int(width*pageScale), int(bounds.Max.Y*pageScale), paletteID)
	p := &page{canvas, viewport, zoom, canvas.NewPainter(viewport, pt(borderWidth, headerHeight).Mul(pageScale), zoom)}

	painter := canvas.NewPainter(bounds, point{}, pageScale)
	painter.FillGradient(raster.Paper, 16, func(position point) (shade, opacity float64) {
		return p.computePaperShade(painter.ToPixel(position)), 1
	})
	drawBorder(painter, bounds, legendTop)
	drawHeader(painter, width, title, caption)
	for i, row := range rows {
		row.drawRow(painter, pt(borderWidth+16, legendTop+12+legendRowHeight*(float64(i)+.5)))
	}
	return p
}

// selectZoom returns the largest of zoomLevels that keeps a map of the given size within maxPixelCount, and does not
// enlarge it much beyond nominalPageWidth. If there is none, it returns the smallest.
func selectZoom(size point) float64 {
	maxZoom := min(max(1.06*nominalPageWidth/size.X, 1), math.Sqrt(maxPixelCount/(size.X*size.Y)))
	zoom := zoomLevels[0]
	for _, level := range zoomLevels {
		if level <= maxZoom {
			zoom = level
		}
	}
	return zoom
}

// computePaperShade returns the offset into raster.Paper at pixel: noise, darkened towards the edges of the canvas.
func (p *page) computePaperShade(pixel point) float64 {
	edgeDistance := box{Max: pt(float64(p.canvas.Width), float64(p.canvas.Height))}.DistanceToEdge(pixel)
	return .8 + .17*sampleNoise(pixel, 260) - .7*square(raster.Smoothstep(75, -15, edgeDistance))
}

// fadeMapBorder blends the edges of the viewport into the paper background.
func (p *page) fadeMapBorder() {
	p.mapPainter.FillGradient(raster.Paper, 8, func(position point) (shade, opacity float64) {
		edgeDistance := p.viewport.DistanceToEdge(position)
		if edgeDistance > 90 {
			return 0, 0
		}
		opacity = raster.Smoothstep(44, 16, edgeDistance+16*sampleNoise(position, 90))
		return p.computePaperShade(p.mapPainter.ToPixel(position)), opacity
	})
}

func drawBorder(painter raster.Painter, bounds box, legendTop float64) {
	outer, inner, middle := bounds.Expand(-13), bounds.Expand(-21), bounds.Expand(-17)
	painter.StrokeBox(outer, 3, raster.Ink)
	painter.StrokeBox(inner, 1, raster.Ink)
	painter.FillBox(box{Min: pt(inner.Min.X, legendTop), Max: pt(inner.Max.X, legendTop+2)}, raster.Ink)
	for _, corner := range middle.ListCorners() {
		painter.DrawShape(raster.Symbol{Name: "corner"}, corner)
	}
}

func drawHeader(painter raster.Painter, width float64, title, caption string) {
	const inset, titleY = borderWidth + 20, 64
	const captionFontSize, minTitleFontSize, maxTitleFontSize = 29, 32, 60
	captionLine, _ := raster.Italic.LayoutText(caption)
	style := raster.TextStyle{Size: captionFontSize, Color: raster.Ink}
	painter.DrawText(captionLine, pt(width-inset, titleY+6), raster.AlignRight, style)

	availableWidth := width - 2*inset - captionLine.Width*captionFontSize - 30
	titleLine := layoutUserText(title, "The Forest Deep", availableWidth/minTitleFontSize, raster.Antique, raster.Bold)
	style.Size = min(maxTitleFontSize, 4*math.Floor(availableWidth/titleLine.Width/4))
	painter.DrawText(titleLine, pt(inset, titleY), raster.AlignLeft, style)
}

func (p *page) encodeImage() (Image, error) {
	encoded, err := p.canvas.EncodePNG()
	return Image{PNG: encoded, Width: p.canvas.Width, Height: p.canvas.Height}, err
}
