package mapimage

import (
	"fmt"
	"slices"

	"forestdeep/bot/mapimage/raster"
	"forestdeep/bot/narration"
	"forestdeep/rules"
	"forestdeep/rules/forest"
)

// maxMarkersPerNode is the number of markers that fit around one node. If there are more groups, they share one.
const maxMarkersPerNode = 4

// Pins cycle through markerColors and markerIcons. Their lengths are coprime, so the first 42 pins all differ.
var (
	markerIcons  = []string{"flame", "pin-star", "pin-moon", "pin-heart", "pin-bolt", "pin-diamond", "pin-dot"}
	markerColors = []raster.Color{raster.Red, 0x2f5f8a, 0x6a3d8f, 0x1f7073, 0xa83468, 0x8a5a2e}
)

// A GroupAlias is the text in the legend for a group whose Title the font cannot draw.
type GroupAlias struct{ Alias, Title string }

// A groupMarker is a pin that points at the node of a group.
type groupMarker struct {
	badge
	title      string
	legendText string // title, or an alias if the font cannot draw it
	node       *node
}

// layoutGroupMarkers adds a pin for each visible group. Pins have icons instead of initials, which could be equal,
// missing from the font or mistaken for exit letters.
func (l *layout) layoutGroupMarkers() {
	groupCounts := map[forest.PithID]int{}
	for _, group := range l.GroupMarkers {
		groupCounts[group.Pith]++
	}
	for i, group := range l.GroupMarkers {
		if !l.isVisible(group.Pith) {
			continue
		}
		n, suffix := l.nodesByID[group.Pith], ""
		if groupCounts[group.Pith] > maxMarkersPerNode {
			if slices.ContainsFunc(l.markers, func(marker groupMarker) bool { return marker.node == n }) {
				continue
			}
			suffix = fmt.Sprintf(" and %d more", groupCounts[group.Pith]-1)
		}
		groupName := narration.FormatGroupName(group.Name)
		title, legendText := groupName+suffix, l.selectGroupLegendText(groupName, i)+suffix

		pin := badge{size: 36, overlay: markerIcons[i%len(markerIcons)]}
		position := l.findBadgePosition(n.position, n.radius()+27, pin.size+4, 0)
		rotation := quantizeRotation(position.Sub(n.position).Heading())
		pin.symbol = raster.Symbol{Name: "pin", Color: markerColors[i%len(markerColors)], Rotation: rotation}
		l.addBadge(position, pin)
		l.obstacleGrid.markCircle(position.Sub(raster.NewUnitVector(rotation).Mul(20)), 8) // the tip of the pin
		l.markers = append(l.markers, groupMarker{pin, title, legendText, n})
	}
}

// selectGroupLegendText returns title if the font can draw it. Otherwise it records and returns an alias.
func (l *layout) selectGroupLegendText(title string, groupIndex int) string {
	if _, ok := raster.Bold.LayoutText(title); ok {
		return title
	}
	alias := fmt.Sprint("Group ", groupIndex+1)
	l.groupAliases = append(l.groupAliases, GroupAlias{alias, title})
	return alias
}

func (l *layout) hasGroupAt(id forest.PithID) bool {
	return slices.ContainsFunc(l.GroupMarkers, func(group rules.GroupMarker) bool { return group.Pith == id })
}
