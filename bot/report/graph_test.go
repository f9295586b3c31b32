package report

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestBuildEnmityGraph_DownsamplingKeepsPeak(t *testing.T) {
	dawns := make([]*DawnSnapshot, 1000)
	for i := range dawns {
		dawns[i] = &DawnSnapshot{Day: i + 1}
	}
	dawns[500].Enmity = 50
	g := buildEnmityGraph(dawns)
	assertContains(t, g.Series[0].LinePath, fmt.Sprint(g.scaleX(501), plotTop))
	if pointCount := strings.Count(g.Series[0].LinePath, "L") + 1; pointCount > maxSeriesPoints {
		t.Errorf("got %d points, expected at most %d", pointCount, maxSeriesPoints)
	}
}

func TestNewGraph_FirstTickIsFirstDay(t *testing.T) {
	for lastDay, expected := range map[int][]int{
		1: {1}, 4: {1, 2, 3, 4}, 12: {1, 4, 6, 8, 10, 12}, 100: {1, 20, 40, 60, 80, 100},
	} {
		var got []int
		for _, tick := range newGraph([]*DawnSnapshot{{Day: 1}, {Day: lastDay}}, 0).DayTicks {
			got = append(got, tick.Value)
		}
		if !slices.Equal(got, expected) {
			t.Errorf("days 1 to %d: got ticks %v, expected %v", lastDay, got, expected)
		}
	}
}
