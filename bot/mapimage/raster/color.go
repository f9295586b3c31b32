package raster

// A Color is an opaque color in the form 0xRRGGBB.
type Color uint32

// The colors of outlines and text.
const (
	Ink   Color = 0x2a1f14
	Cream Color = 0xfcf7e6
	Red   Color = 0xb02a20
	Gold  Color = 0xf6d465
)

func newColor(r, g, b int) Color { return Color(r<<16 | g<<8 | b) }

func (c Color) channels() (r, g, b int) { return int(c >> 16), int(c >> 8 & 0xff), int(c & 0xff) }

// RGBA implements color.Color.
func (c Color) RGBA() (r, g, b, a uint32) {
	return uint32(c>>16) * 0x101, uint32(c>>8&0xff) * 0x101, uint32(c&0xff) * 0x101, 0xffff
}

// Mix interpolates linearly from c (weight 0) to target (weight 1).
func (c Color) Mix(target Color, weight float64) Color {
	r, g, b := c.channels()
	r2, g2, b2 := target.channels()
	k := int(weight * 256)
	return newColor(r+(r2-r)*k>>8, g+(g2-g)*k>>8, b+(b2-b)*k>>8)
}

// A Ramp is a gradient in discrete steps.
type Ramp []Color

// The ramps, each ordered from dark to light. All of their colors are in BasePalette.
var (
	Paper   = newRamp(14, 0xc9a868, 0xe2cd96, 0xeedfb2, 0xf4e9c6)
	Leaves  = newRamp(22, 0x0b1a1e, 0x16363a, 0x2c5847, 0x527c4e, 0x85a05e, 0xb6be78, 0xe2dda2)
	Needles = newRamp(14, 0x0a171d, 0x143036, 0x274a40, 0x486644, 0x73864e, 0xa2aa66)
	Autumn  = newRamp(8, 0x4a4424, 0x8c7c38, 0xc4a850, 0xecd588)
	Fog     = newRamp(16, 0x66807f, 0x8ea19b, 0xb4bdb0, 0xd9d9c6)
)

// The ramps that only ExtendedPalette has.
var (
	Sky   = newRamp(14, 0x5c9bcb, 0x8fc2e2, 0xc9e4f0, 0xfbfdfb)
	Haze  = newRamp(9, 0x4b857c, 0x7db0a0, 0xb9dbd2)
	Shoot = newRamp(10, 0x1f4a2a, 0x3f7f36, 0x7ab648, 0xc6e27c)
	Earth = newRamp(22, 0x0c0809, 0x24160f, 0x452a19, 0x714626, 0xa8763f, 0xe6c283)
)

// newRamp interpolates colorCount colors through stops, which are evenly spaced.
func newRamp(colorCount int, stops ...Color) Ramp {
	ramp := make(Ramp, colorCount)
	for i := range ramp {
		offset := float64(i*(len(stops)-1)) / float64(colorCount-1)
		stopIndex := min(int(offset), len(stops)-2)
		ramp[i] = stops[stopIndex].Mix(stops[stopIndex+1], offset-float64(stopIndex))
	}
	return ramp
}

// At returns the color nearest to offset, which is clamped to [0, 1].
func (r Ramp) At(offset float64) Color { return r[int(clampUnit(offset)*float64(len(r)-1)+.5)] }
