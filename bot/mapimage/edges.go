package mapimage

import (
	"math"
	"slices"
	"strings"

	"forestdeep/bot/mapimage/raster"
	"forestdeep/rules/forest"
)

// An edge is a path between two nodes.
type edge struct {
	raster.Arc
	path forest.Path
}

const edgeWidth = 18

var trailPattern = raster.Symbol{Name: "trail"}

func (l *layout) selectPathPattern(pathType forest.PathType) raster.Symbol {
	if !l.isFloor() {
		return levelStyles[l.Level].pathPattern
	}
	return raster.Symbol{Name: strings.ReplaceAll(pathType.String(), " ", "-")}
}

// layoutEdges adds the visible paths, and a trail beside each one that a group has recently traversed.
func (l *layout) layoutEdges() {
	type move struct{ from, to forest.PithID }
	traversed := map[move]bool{}
	for _, group := range l.GroupMarkers {
		route := append(slices.Clone(group.Trail), group.Pith)
		for i, from := range group.Trail {
			traversed[move{from, route[i+1]}] = true
			traversed[move{route[i+1], from}] = false // only the latest direction is drawn
		}
	}
	for _, path := range l.Paths {
		arc := l.routeEdge(path)
		if !l.markPath(arc) {
			continue
		}
		l.edges = append(l.edges, edge{arc, path})
		if traversed[move{path.From, path.To}] {
			l.addTrail(arc)
		} else if traversed[move{path.To, path.From}] {
			l.addTrail(arc.Reverse())
		}
	}
}

// addTrail adds a trail to the right of arc, in the same direction.
func (l *layout) addTrail(arc raster.Arc) {
	offset := arc.To.Sub(arc.From).Perpendicular().Mul(edgeWidth / max(arc.Len(), 1))
	trail := raster.Arc{From: arc.From.Add(offset), To: arc.To.Add(offset), Sagitta: arc.Sagitta}.Trim(6, 6)
	l.markPath(trail)
	l.trails = append(l.trails, trail)
}

// routeEdge returns the arc of path. It has a small pseudorandom curvature, which is increased if a long arc would
// otherwise cross another node.
func (l *layout) routeEdge(path forest.Path) raster.Arc {
	from, to := l.nodesByID[path.From], l.nodesByID[path.To]
	arc := raster.Arc{From: from.position, To: to.position}
	arc.Sagitta = (hashToUnit(int(path.From), int(path.To), 0) - .5) * 22
	if !l.isFloor() {
		arc.Sagitta *= min(arc.Len()/110, 2.5)
	}
	if l.isLink(path) { // a link must not overlap an ordinary path between the same nodes
		arc.Sagitta = math.Copysign(.2*min(arc.Len(), 3*nodeSpacing), arc.Sagitta)
	}
	if arc.Len() > 1.5*nodeSpacing {
		arc = l.curveAroundNodes(arc, from, to)
	}
	return arc.Trim(from.computeEdgeInset(), to.computeEdgeInset())
}

// curveAroundNodes returns arc with the smallest change of Sagitta that keeps it targetClearance from every node but
// from and to or, failing that, with the change that gives the most clearance.
func (l *layout) curveAroundNodes(arc raster.Arc, from, to *node) raster.Arc {
	targetClearance := 55.0
	if !l.isFloor() { // nodes and paths are wider
		targetClearance = 88
	}
	best, maxClearance := arc, 0.0
	for _, delta := range []float64{0, 25, -25, 50, -50, 75, -75, 100, -100} {
		candidate, clearance := raster.Arc{From: arc.From, To: arc.To, Sagitta: arc.Sagitta + delta}, targetClearance
		for position := range candidate.SamplePoints(max(25, arc.Len()/24)) {
			clearance = min(clearance, l.distanceToNearestNode(position, from, to))
		}
		if clearance > maxClearance {
			best, maxClearance = candidate, clearance
		}
		if maxClearance == targetClearance {
			break
		}
	}
	return best
}

// computeEdgeInset returns the distance from the node's position at which its edges end. Without an icon, that is under
// the
// disc.
func (n *node) computeEdgeInset() float64 {
	if n.hasIcon() {
		return n.radius() - 8
	}
	return discRadius - 10
}

// markPath marks the cells under arc in pathGrid, and reports whether any part of arc is inside the viewport.
func (l *layout) markPath(arc raster.Arc) (isVisible bool) {
	for position := range arc.SamplePoints(6) {
		l.pathGrid.markBox(raster.NewCenteredBox(position, pt(edgeWidth, edgeWidth).Mul(.75)))
		isVisible = isVisible || l.viewport.DistanceToEdge(position) > 0
	}
	return isVisible
}

// drawEdges draws stubs, edges and trails. Links are drawn after ordinary paths, because they may cross them.
func (l *layout) drawEdges(painter raster.Painter) {
	for _, s := range l.stubs {
		painter.DrawPattern(s.pattern, s.Arc)
	}
	for _, isLink := range []bool{false, true} {
		for _, e := range l.edges {
			if l.isLink(e.path) == isLink {
				painter.DrawPattern(l.selectPathPattern(e.path.Type), e.Arc)
			}
		}
	}
	for _, trail := range l.trails {
		painter.DrawPattern(trailPattern, trail)
	}
}
