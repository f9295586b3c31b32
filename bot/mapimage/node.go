package mapimage

import (
	"slices"
	"strconv"

	"forestdeep/bot/mapimage/raster"
	"forestdeep/rules"
	"forestdeep/rules/forest"
)

// A node is a pith in layout coordinates. It is drawn as a numbered disc, below the icon of its place if it has one.
type node struct {
	rules.MapPith
	position, discCenter point
	icon                 raster.Symbol // Name is empty if the pith has no place
	bounds               box           // of the disc and the icon
}

const discRadius = 25

func buildNodes(view rules.MapView) []*node {
	scale := computeUnitsPerMile(view.Piths)
	nodes := make([]*node, len(view.Piths))
	for i, pith := range view.Piths {
		nodes[i] = &node{MapPith: pith, position: pt(pith.X, pith.Y).Mul(scale), icon: selectIcon(pith.Place)}
		if view.Level != forest.FloorLevel {
			nodes[i].icon = selectLevelIcon(pith.Place, view.Level)
		}
	}
	separateNodes(nodes)
	for _, n := range nodes {
		n.discCenter, n.bounds = n.position, raster.NewCenteredBox(n.position, point{}).Expand(discRadius)
		if n.hasIcon() {
			n.discCenter = n.position.Add(pt(0, discRadius-2))
			n.bounds = n.iconBounds().ExtendTo(n.discCenter.Add(pt(0, discRadius)))
		}
	}
	return nodes
}

// separateNodes moves apart the nodes that are closer than minDistance, each by at most maxDisplacement, so that the
// edge between them is visible.
func separateNodes(nodes []*node) {
	const iterations, maxDisplacement, minDistance = 4, nodeSpacing / 7, .92 * nodeSpacing
	for range iterations {
		forces := make([]point, len(nodes))
		for i, a := range nodes {
			for j, b := range nodes[:i] {
				if offset := a.position.Sub(b.position); offset.Dot(offset) < minDistance*minDistance {
					force := offset.Mul((minDistance - offset.Len()) / 4 / max(offset.Len(), 1))
					forces[i], forces[j] = forces[i].Add(force), forces[j].Sub(force)
				}
			}
		}
		for i, force := range forces {
			nodes[i].position = nodes[i].position.Add(force.Mul(min(1, maxDisplacement/iterations/force.Len())))
		}
	}
}

func filterSeenNodes(nodes []*node) []*node {
	return slices.DeleteFunc(slices.Clone(nodes), func(n *node) bool { return !n.Seen })
}

func selectIcon(place forest.Place) raster.Symbol {
	switch {
	case place.Row == 0:
		return raster.Symbol{}
	case place.HasTrait(forest.Library):
		return raster.Symbol{Name: "library"}
	case raster.HasSymbol("places.svg", place.Icon):
		return raster.Symbol{Name: place.Icon}
	}
	return raster.Symbol{Name: "landmark"}
}

// selectLevelIcon returns the icon of place from the SVG file of level, which must not be the floor.
func selectLevelIcon(place forest.Place, level forest.Level) raster.Symbol {
	if raster.HasSymbol(level.String()+".svg", place.Icon) {
		return raster.Symbol{Name: place.Icon}
	}
	return raster.Symbol{Name: levelStyles[level].fallbackIcon}
}

func (n *node) hasIcon() bool { return n.icon.Name != "" }

func (n *node) iconBounds() box {
	bounds := n.icon.Bounds().Expand(-6)
	return box{Min: n.position.Add(bounds.Min), Max: n.position.Add(bounds.Max)}
}

// radius returns the mean of the half-width and half-height of the node's bounds.
func (n *node) radius() float64 { return (n.bounds.Size().X + n.bounds.Size().Y) / 4 }

// distanceToBox returns the approximate gap between the node and b, or 0 if they touch.
func (n *node) distanceToBox(b box) float64 {
	center := n.bounds.Center()
	return max(b.ClampPoint(center).DistanceTo(center)-n.radius(), 0)
}

func (n *node) markOccupied(grid *occupancyGrid) {
	grid.markCircle(n.discCenter, discRadius)
	if n.Level == forest.CanopyLevel {
		grid.markCircle(n.bounds.Center(), n.radius())
	}
	if n.hasIcon() {
		grid.markBox(n.iconBounds())
	}
}

func (n *node) draw(painter raster.Painter) {
	if n.Level == forest.CanopyLevel { // covers the ends of the boughs
		painter.DrawShape(raster.Symbol{Name: "canopy-clearing"}, n.bounds.Center())
	}
	if n.hasIcon() {
		painter.DrawShape(n.icon, n.position)
	}
	number := strconv.Itoa(int(n.ID))
	style := raster.TextStyle{Size: min(28, 64/float64(len(number))), Color: raster.Ink}
	if n.Level == forest.FloorLevel {
		painter.DrawShape(discShape{n.Floor, n.Canopy}, n.discCenter)
	} else {
		painter.DrawShape(levelStyles[n.Level].disc, n.discCenter)
	}
	if n.Canopy >= 4 {
		style.Color = raster.Cream
	}
	drawCenteredText(painter, number, n.discCenter, style)
}

// A discShape shows canopy density as its fill color, and floor density as the number of filled sixths of its outer
// ring. Both are 0 for an unseen pith.
type discShape struct{ floor, canopy int }

// canopyColors is indexed by canopy density.
var canopyColors = [...]raster.Color{
	raster.Fog.At(.9), raster.Cream, raster.Autumn.At(1),
	raster.Leaves.At(.8), raster.Leaves.At(.48), raster.Leaves.At(.24), raster.Leaves.At(0),
}

const floorColor raster.Color = 0xa8682f

func (discShape) Bounds() box { return box{}.Expand(discRadius + 2) }

func (d discShape) Draw(ctx *raster.Context) {
	const innerRadius = discRadius - 6
	if d.floor == 0 {
		if d.canopy == 0 {
			ctx.SetDash(4, 5)
		}
		ctx.AddCircle(0, 0, discRadius-2)
		ctx.FillAndStroke(canopyColors[d.canopy], raster.Ink, 2)
		return
	}
	ctx.AddCircle(0, 0, discRadius-.5)
	ctx.FillAndStroke(raster.Cream, raster.Ink, 1.4)
	for sector := range d.floor { // the filled sectors are centered on the bottom of the ring
		ctx.AddSector(discRadius-.5, float64(90-30*d.floor+60*sector), 60)
		ctx.FillAndStroke(floorColor, raster.Ink, 1.4)
	}
	ctx.AddCircle(0, 0, innerRadius)
	ctx.FillAndStroke(canopyColors[d.canopy], raster.Ink, 1.6)
}
