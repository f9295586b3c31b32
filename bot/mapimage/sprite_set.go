package mapimage

import "forestdeep/bot/mapimage/raster"

type comparableShape interface {
	comparable
	raster.Shape
}

// A spriteSet holds the sprites of shapes that one painter draws many times, which avoids lookups in the shared cache.
type spriteSet[S comparableShape] map[S]*raster.Sprite

func (sprites spriteSet[S]) draw(painter raster.Painter, shape S, position point) {
	if sprites[shape] == nil {
		sprites[shape] = painter.GetSprite(shape)
	}
	painter.DrawSprite(sprites[shape], position)
}
