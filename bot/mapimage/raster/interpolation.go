package raster

// clampUnit limits x to [0, 1]. It is faster than min and max, which handle NaN and negative zero.
func clampUnit(x float64) float64 {
	switch {
	case x < 0:
		return 0
	case x > 1:
		return 1
	}
	return x
}

// Smoothstep interpolates with a cubic Hermite curve from 0 at x = from to 1 at x = to. from may exceed to.
func Smoothstep(from, to, x float64) float64 {
	t := clampUnit((x - from) / (to - from))
	return t * t * (3 - 2*t)
}

// Lerp interpolates linearly from from (weight 0) to to (weight 1).
func Lerp(from, to, weight float64) float64 { return from + (to-from)*weight }
