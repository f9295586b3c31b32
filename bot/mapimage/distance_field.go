package mapimage

import (
	"math"
	"slices"

	"forestdeep/bot/mapimage/raster"
)

// A distanceField is a grid of signed distances to the nearest of a set of circles, clamped to maxDistance.
type distanceField struct {
	origin                point
	cellSize, maxDistance float64
	columnCount           int
	distances             []float32
}

func newDistanceField(viewport box, cellSize, maxDistance float64) *distanceField {
	bounds := viewport.Expand(80) // trees that are just outside the viewport overlap it
	columnCount, rowCount := int(bounds.Size().X/cellSize)+2, int(bounds.Size().Y/cellSize)+2
	distances := slices.Repeat([]float32{float32(maxDistance)}, columnCount*rowCount)
	return &distanceField{bounds.Min, cellSize, maxDistance, columnCount, distances}
}

func (f *distanceField) addCircle(center point, radius float64) {
	center = center.Sub(f.origin).Mul(1 / f.cellSize)
	cellRadius, rowCount := (radius+f.maxDistance)/f.cellSize, len(f.distances)/f.columnCount
	for y := max(int(center.Y-cellRadius), 0); y <= min(int(center.Y+cellRadius)+1, rowCount-1); y++ {
		row := f.distances[y*f.columnCount:][:f.columnCount]
		for x := max(int(center.X-cellRadius), 0); x <= min(int(center.X+cellRadius)+1, f.columnCount-1); x++ {
			distance := float32(math.Sqrt(square(float64(x)-center.X)+square(float64(y)-center.Y))*f.cellSize - radius)
			if distance < row[x] {
				row[x] = distance
			}
		}
	}
}

func square(x float64) float64 { return x * x }

// sampleDistance interpolates the field bilinearly at position. The result is negative inside a circle.
func (f *distanceField) sampleDistance(position point) float64 {
	position = position.Sub(f.origin).Mul(1 / f.cellSize)
	x, y := int(position.X), int(position.Y)
	above := f.distances[y*f.columnCount+x:]
	below, weightX := above[f.columnCount:], position.X-float64(x)
	return raster.Lerp(
		raster.Lerp(float64(above[0]), float64(above[1]), weightX),
		raster.Lerp(float64(below[0]), float64(below[1]), weightX),
		position.Y-float64(y))
}
