package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"forestdeep/rules"
)

// The plot area, in the coordinates of the viewBox in chronicle.html.
const (
	plotLeft, plotRight = 38.0, 344.0
	plotTop, plotBottom = 8.0, 128.0
)

const (
	maxSeriesPoints  = 150 // longer series are downsampled, since a phone cannot resolve more
	maxDottedDays    = 31  // in a longer graph, only the last point of each series has a dot
	maxColoredSeries = 8   // the number of series-N classes in report.css
)

// A graph is a line chart of values by day.
type graph struct {
	Summary              string
	DayTicks, ValueTicks []axisTick
	Series               []series

	firstDay, lastDay, maxValue int // the ranges of the axes
}

type axisTick struct {
	Value    int
	Position float64
}

// A series is one line of a graph.
type series struct {
	Name, Class                  string
	LinePath, DotsPath, AreaPath string // SVG path data
}

type dataPoint struct{ day, value int }

func compareValues(a, b dataPoint) int { return cmp.Compare(a.value, b.value) }

func findMaxPoint(points []dataPoint) dataPoint { return slices.MaxFunc(points, compareValues) }

func findMinPoint(points []dataPoint) dataPoint { return slices.MinFunc(points, compareValues) }

// buildEnmityGraph plots the enmity of dawns, which must be non-empty and sorted by day.
func buildEnmityGraph(dawns []*DawnSnapshot) graph {
	points := make([]dataPoint, len(dawns))
	for i, dawn := range dawns {
		points[i] = dataPoint{dawn.Day, dawn.Enmity}
	}
	peak := findMaxPoint(points)
	g := newGraph(dawns, peak.value)
	g.Summary = fmt.Sprintf("At each dawn. The worst was that of day %d, at %d.", peak.day, peak.value)
	if peak.value == 0 {
		g.Summary = "At no dawn did the Forest bear a grudge."
	}
	enmity := g.plotSeries("Enmity", "enmity", points, findMaxPoint)
	enmity.AreaPath = fmt.Sprintf("%sV%gH%gZ", enmity.LinePath, plotBottom, g.scaleX(g.firstDay))
	g.Series = []series{enmity}
	return g
}

// buildParanoiaGraph plots one series per character. With more than maxColoredSeries characters, they share one
// translucent style and the mean is plotted over them.
func buildParanoiaGraph(dawns []*DawnSnapshot, characters []rules.CharacterView) graph {
	pointsByCharacter, maxValue := map[rules.CharacterID][]dataPoint{}, 0
	var meanPoints []dataPoint
	for _, dawn := range dawns {
		sum := 0
		for id, paranoia := range dawn.Paranoia {
			pointsByCharacter[id] = append(pointsByCharacter[id], dataPoint{dawn.Day, paranoia})
			sum += paranoia
			maxValue = max(maxValue, paranoia)
		}
		if count := len(dawn.Paranoia); count > 0 {
			meanPoints = append(meanPoints, dataPoint{dawn.Day, (sum + count/2) / count})
		}
	}
	g := newGraph(dawns, maxValue)
	g.Summary = "At each dawn. Whoever has none left becomes a boleman."
	showMean := len(pointsByCharacter) > maxColoredSeries
	for _, character := range characters {
		class := fmt.Sprint("series-", len(g.Series))
		if showMean {
			class = "background-series"
		}
		if points := pointsByCharacter[character.ID]; len(points) > 0 {
			g.Series = append(g.Series, g.plotSeries(character.Name, class, points, findMinPoint))
		}
	}
	if showMean {
		g.Series = append(g.Series, g.plotSeries("The party’s average", "mean", meanPoints, findMinPoint))
	}
	return g
}

// newGraph returns an empty graph whose axes cover the days of dawns and the values from 0 to at least maxValue.
func newGraph(dawns []*DawnSnapshot, maxValue int) graph {
	maxValue = max(maxValue, 5)
	valueInterval := computeTickInterval(maxValue, 5)
	g := graph{firstDay: dawns[0].Day, lastDay: dawns[len(dawns)-1].Day, maxValue: roundUp(maxValue, valueInterval)}
	for value := 0; value <= g.maxValue; value += valueInterval {
		g.ValueTicks = append(g.ValueTicks, axisTick{value, g.scaleY(value)})
	}
	dayInterval := computeTickInterval(g.lastDay-g.firstDay, 8)
	g.DayTicks = []axisTick{{g.firstDay, g.scaleX(g.firstDay)}}
	// A tick within half an interval of firstDay is skipped, because their labels could overlap.
	for day := roundUp(g.firstDay+dayInterval/2+1, dayInterval); day <= g.lastDay; day += dayInterval {
		g.DayTicks = append(g.DayTicks, axisTick{day, g.scaleX(day)})
	}
	return g
}

func roundUp(value, multiple int) int { return (value + multiple - 1) / multiple * multiple }

// computeTickInterval returns the smallest of 1, 2, 5, 10, 20, … that covers span in at most maxIntervals intervals.
func computeTickInterval(span, maxIntervals int) int {
	for power := 1; ; power *= 10 {
		for _, interval := range []int{power, 2 * power, 5 * power} {
			if interval*maxIntervals >= span {
				return interval
			}
		}
	}
}

func (g graph) scaleX(day int) float64 {
	if g.firstDay == g.lastDay {
		return (plotLeft + plotRight) / 2
	}
	return roundToTenths(plotLeft + (plotRight-plotLeft)*float64(day-g.firstDay)/float64(g.lastDay-g.firstDay))
}

func (g graph) scaleY(value int) float64 {
	return roundToTenths(plotBottom - (plotBottom-plotTop)*float64(value)/float64(g.maxValue))
}

func roundToTenths(x float64) float64 { return math.Round(x*10) / 10 }

// plotSeries converts points to SVG path data. To stay within maxSeriesPoints, it replaces each chunk of consecutive
// points with the result of downsample.
func (g graph) plotSeries(name, class string, points []dataPoint, downsample func([]dataPoint) dataPoint) series {
	var coordinates []string
	for chunk := range slices.Chunk(points, 1+(g.lastDay-g.firstDay)/maxSeriesPoints) {
		point := downsample(chunk)
		coordinates = append(coordinates, fmt.Sprint(g.scaleX(point.day), g.scaleY(point.value)))
	}
	dots := coordinates[len(coordinates)-1:]
	if g.lastDay-g.firstDay < maxDottedDays {
		dots = coordinates
	}
	return series{
		Name:     name,
		Class:    class,
		LinePath: "M" + strings.Join(coordinates, "L"),
		DotsPath: "M" + strings.Join(dots, "h0M") + "h0",
	}
}
