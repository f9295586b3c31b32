package narration

import "forestdeep/rules"

// The titles of the events that have rules.CategoryMilestone.
const (
	TitleRumourFound     = "The rumour was true"
	TitleWantMet         = "The Forest has what it wanted"
	TitleExpeditionEnded = "The expedition is over"
	TitleRumourRenewed   = "Another rumour"
)

// findMilestoneTitle returns "" if event is not a milestone.
func findMilestoneTitle(event rules.Event) string {
	switch event.(type) {
	case rules.RumourFound:
		return TitleRumourFound
	case rules.RumourRenewed:
		return TitleRumourRenewed
	case rules.WantMet:
		return TitleWantMet
	case rules.ExpeditionEnded:
		return TitleExpeditionEnded
	}
	return ""
}
