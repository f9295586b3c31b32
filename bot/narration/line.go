package narration

import "fmt"

// A Line is one sentence or paragraph of narration, with the arithmetic that explains it.
type Line struct {
	Icon        string
	Label       string // a prefix such as "Day 3.", which a reader that has day headings can omit
	Text        string
	Calculation string
	Headline    bool // the chronicle lists the line in its contents; at most one line of a Section
	Bold        bool
	Routine     bool   // the chronicle collapses the line
	Destination string // the name of the pith at which the line arrives, if any

	isNotable bool // the line is not Routine even if its event is
}

// LabelledText returns Text preceded by Label, if there is one.
func (l Line) LabelledText() string {
	if l.Label == "" {
		return l.Text
	}
	return l.Label + " " + l.Text
}

// String returns the line as plain text, with Calculation in parentheses and no Icon.
func (l Line) String() string {
	if l.Calculation == "" {
		return l.LabelledText()
	}
	return l.LabelledText() + " (" + l.Calculation + ")"
}

// newLine formats a line's Text. An argument of type rules.GroupName is formatted with FormatGroupName.
func newLine(icon, format string, args ...any) Line {
	values := make([]any, len(args))
	for i, arg := range args {
		values[i] = formatIfGroupName(arg)
	}
	return Line{Icon: icon, Text: fmt.Sprintf(format, values...)}
}

// withCalculation sets Calculation. It terminates Text, which can end in user input, to separate the two.
func (l Line) withCalculation(format string, args ...any) Line {
	l.Text = terminateSentence(l.Text)
	l.Calculation = fmt.Sprintf(format, args...)
	return l
}

func (l Line) withBold() Line {
	l.Bold = true
	return l
}

func (l Line) asNotable() Line {
	l.isNotable = true
	return l
}

func (l Line) toSlice() []Line { return []Line{l} }
