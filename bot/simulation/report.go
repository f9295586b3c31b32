package simulation

import (
	"math"
	"slices"
)

// A Report summarizes a run. Rates and shares are from 0 to 1, and a mean of no values is 0.
type Report struct {
	Expeditions      int     `json:"expeditions"`
	SuccessRate      float64 `json:"success_rate"`
	MeanDays         float64 `json:"mean_days"`
	MeanDaysToRumour float64 `json:"mean_days_to_rumour"` // of the expeditions that found it
	MeanFinalEnmity  float64 `json:"mean_final_enmity"`
	MeanFights       float64 `json:"mean_fights"` // without those against the Fog's creatures

	RumourRate              float64 `json:"rumour_rate"`
	TimeoutRate             float64 `json:"timeout_rate"` // still in the Deep after maxDays
	MeanCasualties          float64 `json:"mean_casualties"`
	MeanFogs                float64 `json:"mean_fogs"`
	TopCampShare            float64 `json:"top_camp_share"`
	TopEncounterAnswerShare float64 `json:"top_encounter_answer_share"`
	DecisionDayShare        float64 `json:"decision_day_share"`
}

// The indexes of totals.camps.
const (
	campWithFire = iota
	campWithoutFire
	campInShelter
	campKindCount
)

// The indexes of totals.answers.
const (
	answerWalkOn = iota
	answerCheck
	answerPayment
	answerPlain
	answerKindCount
)

// totals holds sums over one or more expeditions. They are integers, so the order of addition does not affect a Report.
type totals struct {
	expeditions, successes, timeouts, rumoursFound int
	days, daysToRumour, decisionDays               int
	finalEnmity, fights, fogs, casualties          int
	campCounts                                     [campKindCount]int
	answerCounts                                   [answerKindCount]int
}

func (t *totals) add(other totals) {
	t.expeditions += other.expeditions
	t.successes += other.successes
	t.timeouts += other.timeouts
	t.rumoursFound += other.rumoursFound
	t.days += other.days
	t.daysToRumour += other.daysToRumour
	t.decisionDays += other.decisionDays
	t.finalEnmity += other.finalEnmity
	t.fights += other.fights
	t.fogs += other.fogs
	t.casualties += other.casualties
	for i, count := range other.campCounts {
		t.campCounts[i] += count
	}
	for i, count := range other.answerCounts {
		t.answerCounts[i] += count
	}
}

func (t *totals) buildReport() Report {
	return Report{
		Expeditions:             t.expeditions,
		SuccessRate:             computeRatio(t.successes, t.expeditions),
		MeanDays:                computeRatio(t.days, t.expeditions),
		MeanDaysToRumour:        computeRatio(t.daysToRumour, t.rumoursFound),
		MeanFinalEnmity:         computeRatio(t.finalEnmity, t.expeditions),
		MeanFights:              computeRatio(t.fights, t.expeditions),
		RumourRate:              computeRatio(t.rumoursFound, t.expeditions),
		TimeoutRate:             computeRatio(t.timeouts, t.expeditions),
		MeanCasualties:          computeRatio(t.casualties, t.expeditions),
		MeanFogs:                computeRatio(t.fogs, t.expeditions),
		TopCampShare:            computeTopShare(t.campCounts[:]),
		TopEncounterAnswerShare: computeTopShare(t.answerCounts[:]),
		DecisionDayShare:        computeRatio(t.decisionDays, t.days),
	}
}

// computeRatio returns numerator / denominator to four decimal places, or 0 if denominator is 0.
func computeRatio(numerator, denominator int) float64 {
	return math.Round(1e4*float64(numerator)/float64(max(denominator, 1))) / 1e4
}

// computeTopShare returns the highest of counts as a fraction of their sum.
func computeTopShare(counts []int) float64 {
	sum := 0
	for _, count := range counts {
		sum += count
	}
	return computeRatio(slices.Max(counts), sum)
}
