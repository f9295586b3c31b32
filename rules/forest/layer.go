package forest

import "slices"

// A Layer classifies a pith by its distance from the Library.
type Layer string

// The layers, from the edge inwards.
const (
	Outer  Layer = "outer"
	Middle Layer = "middle"
	Heart  Layer = "heart"
)

// Depth returns 0 for Outer, 1 for Middle, 2 for Heart, and -1 for an invalid layer.
func (l Layer) Depth() int { return slices.Index([]Layer{Outer, Middle, Heart}, l) }

// assignLayers divides the piths by thirds of the depth: the distance from the Library to the nearest entrance.
func (g *generator) assignLayers() {
	depth := len(g.Piths)
	for _, id := range g.ListEntrances() {
		depth = min(depth, g.Pith(id).Distance)
	}
	for i := range g.Piths {
		switch p := &g.Piths[i]; {
		case 3*p.Distance <= depth:
			p.Layer = Heart
		case 3*p.Distance <= 2*depth:
			p.Layer = Middle
		default:
			p.Layer = Outer
		}
	}
}
