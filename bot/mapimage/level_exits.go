package mapimage

import (
	"fmt"
	"slices"
	"strconv"

	"forestdeep/bot/mapimage/raster"
	"forestdeep/rules"
	"forestdeep/rules/forest"
)

const levelExitBadgeSize = 44

// LeadsUp reports whether a way from origin to destination, which must differ, ascends.
func LeadsUp(origin, destination forest.Level) bool {
	return destination == forest.CanopyLevel || origin == forest.RootwaysLevel
}

// newLevelExitBadge returns an arrow that points up or down, with text on it.
func newLevelExitBadge(leadsUp bool, color raster.Color, text string) badge {
	b := badge{symbol: raster.Symbol{Name: "arrow-down", Color: color}, size: levelExitBadgeSize, text: text}
	if leadsUp {
		b.symbol.Name = "arrow-up"
	}
	b.fontSize = min(25, 54/float64(max(len(text), 1)))
	return b
}

// selectLevelExitColor returns the color of an unlettered arrow.
func selectLevelExitColor(leadsUp bool) raster.Color {
	if leadsUp {
		return 0x8cc152
	}
	return 0xf3dcaa
}

// layoutLevelExits adds the badges of the ways from n to other levels. A way from l.letteredPith shows its letter.
// Any other shows its destination's number, except on the floor, which has space only for a triangle.
func (l *layout) layoutLevelExits(n *node) {
	hasTriangle := map[forest.Level]bool{forest.CanopyLevel: n.CanopyWay, forest.RootwaysLevel: n.Rootway}
	for _, exit := range l.LevelExits {
		if exit.From != n.ID || l.isFloor() && n.ID != l.letteredPith {
			continue
		}
		leadsUp := LeadsUp(l.Level, exit.Level)
		color, text := selectLevelExitColor(leadsUp), "?"
		switch {
		case n.ID == l.letteredPith:
			color, text = raster.Gold, exit.Letter
		case exit.To != nil:
			text = strconv.Itoa(int(exit.To.ID))
		}
		l.attachBadge(n, newLevelExitBadge(leadsUp, color, text), 114)
		hasTriangle[exit.Level] = false
	}
	if hasTriangle[forest.CanopyLevel] {
		l.attachBadge(n, canopyWayBadge, 66)
	}
	if hasTriangle[forest.RootwaysLevel] {
		l.attachBadge(n, rootwayBadge, 114)
	}
}

// addLevelExitEntries adds an entry to entries for each kind of arrow on the map.
func (l *layout) addLevelExitEntries(entries *legend) {
	for _, leadsUp := range []bool{true, false} {
		text := "Way " + formatVerticalDirection(leadsUp)
		if b := newLevelExitBadge(leadsUp, selectLevelExitColor(leadsUp), ""); l.hasBadge(b.symbol) {
			entries.addBadge(text+", to that pith of the floor", b)
		}
		if b := newLevelExitBadge(leadsUp, raster.Gold, ""); l.hasBadge(b.symbol) {
			entries.addBadge(fmt.Sprint(text, " from ", l.letteredPith), b)
		}
	}
}

func formatVerticalDirection(leadsUp bool) string {
	if leadsUp {
		return "up"
	}
	return "down"
}

// describeLevelExits returns the alt text of each way from n to another level.
func (l *layout) describeLevelExits(n *node) (descriptions []string) {
	exits := slices.DeleteFunc(slices.Clone(l.LevelExits), func(exit rules.LevelExit) bool { return exit.From != n.ID })
	for _, exit := range exits {
		description := "a way " + formatVerticalDirection(LeadsUp(l.Level, exit.Level))
		if exit.To != nil {
			description += fmt.Sprint(" to ", exit.To.ID)
		}
		if n.ID == l.letteredPith {
			description += formatLetterSuffix(exit.Letter)
		}
		descriptions = append(descriptions, description)
	}
	return descriptions
}
