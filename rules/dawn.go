package rules

import (
	"slices"

	"forestdeep/rules/ruleerror"
)

// MaxDays is the upper limit of CallDawn.Days.
const MaxDays = 365

// CallDawn is the GM action that advances up to Days days. It stops early when the players must respond.
type CallDawn struct{ Days int }

type (
	// Dawned reports the start of a day.
	Dawned struct {
		Day, Enmity int
		Outside     bool // no group is in the Deep
		Paranoia    map[CharacterID]int
	}
	// DaysInterrupted reports that CallDawn stopped before the requested number of days.
	DaysInterrupted struct {
		ElapsedDayCount, Requested int
		Risks                      []Risk // of the next night
	}
)

func (Dawned) category() Category          { return CategoryStory }
func (DaysInterrupted) category() Category { return CategoryStory | CategoryRoutine }

// A dawnPhase is one step of advancing the day.
type dawnPhase struct {
	run func(*transaction)
	// inForecast marks a phase that determines the enmity of the hunt roll, which forecastNight also runs.
	// Such a phase must roll no dice.
	inForecast bool
}

// dawnPhases lists the steps from dusk to the next morning, in order.
var dawnPhases = []dawnPhase{
	{run: (*transaction).endDayForGroups, inForecast: true},
	{run: (*transaction).recordSeenAtDusk, inForecast: true},
	{run: (*transaction).rollCampfireEscapes},
	{run: (*transaction).resolveSleep},
	{run: (*transaction).recoverParanoia},
	{run: (*transaction).healOvernight},
	{run: (*transaction).decayEnmity, inForecast: true},
	{run: (*transaction).startDay},
	{run: (*transaction).hideGroupsInRootways},
	{run: (*transaction).countPactNight},
	{run: (*transaction).rollHunt},
	{run: (*transaction).deliverDueWhispers},
	{run: (*transaction).startDueFogs},
	{run: (*transaction).renewRumourIfDue},
	{run: (*transaction).rollFollowingFog},
	{run: (*transaction).advanceFactions},
}

func (t *transaction) advanceDay() {
	for _, phase := range dawnPhases {
		phase.run(t)
	}
}

// endDayForGroups releases, camps and feeds each group in the Deep.
func (t *transaction) endDayForGroups() {
	for _, g := range t.listGroupsInDeep() {
		g.Halt = NoHalt
		t.denyLeaving(g)
		t.finalizeCamp(g, t.selectDefaultCamp(g))
		t.feedGroup(g)
	}
}

func (t *transaction) startDay() {
	t.Day++
	t.endHunt()
	t.DawnSchedule.Blocker = NotBlocked
	for _, g := range t.Groups {
		g.Camp, g.Situation, g.Boons.Shelter, g.Boons.CalmNight = NoCamp, nil, false, false
		g.NightRoll = 0
	}
	t.startScene(t.Groups...)
	paranoia := make(map[CharacterID]int, len(t.Characters))
	for _, character := range t.Characters {
		character.Daily = DailyState{}
		paranoia[character.ID] = character.Paranoia
	}
	t.emitEvent(Dawned{t.Day, t.Enmity, !t.isAnyoneInDeep(), paranoia})
}

func (a CallDawn) applyTo(t *transaction) error {
	if err := validateRange(CodeDaysOutOfRange, a.Days, 1, MaxDays); err != nil {
		return err
	}
	if t.isAnyFogOpen() {
		return ruleerror.New(CodeDawnBlockedByFog)
	}
	if t.isAnyFightOpen() {
		return ruleerror.New(CodeDawnBlockedByFight)
	}
	if err := t.confirmDawn(); err != nil {
		return err
	}
	for passed := 1; passed <= a.Days; passed++ {
		recordCount := len(t.records)
		t.advanceDay()
		risks := t.listDefaultCampRisks()
		isInterrupted := slices.ContainsFunc(t.records[recordCount:], EventRecord.interruptsDayAdvance)
		if passed < a.Days && (len(risks) > 0 || isInterrupted || t.needsPlayerInput() || t.isAnyFogOpen()) {
			t.emitEventTo(t.selectHuntRollAudience(), DaysInterrupted{passed, a.Days, risks})
			break
		}
	}
	return nil
}

// confirmDawn requires confirmation if dawn would interrupt a fight with the Wolves or could make a boleman.
func (t *transaction) confirmDawn() error {
	risks := t.listDefaultCampRisks()
	if slices.ContainsFunc(t.Groups, func(g *Group) bool { return g.Halt == HaltWolves }) {
		return t.requireConfirmation(ConfirmationRequiredError{InterruptsWolfFight: true, Risks: risks})
	}
	return t.confirmRisks(risks)
}

// listDefaultCampRisks returns the risks to the groups that have not camped, if each uses its default camp.
func (c *Campaign) listDefaultCampRisks() []Risk {
	var risks []Risk
	for _, g := range c.Groups {
		risks = append(risks, c.listGroupDefaultCampRisks(g)...)
	}
	return risks
}

func (c *Campaign) listGroupDefaultCampRisks(g *Group) []Risk {
	if g.Camp != NoCamp {
		return nil
	}
	return c.listNightRisks(g, c.listMembers(g), c.selectDefaultCamp(g))
}

// interruptsDayAdvance reports whether the record interrupts a CallDawn of several days.
func (r EventRecord) interruptsDayAdvance() bool {
	switch r.Event.(type) {
	case CharacterDeparted, LostEnded:
		return true
	}
	return len(r.Notify) > 0
}

// needsPlayerInput reports whether a group in the Deep is in a Fog, exposed to a hunt, or on its first hungry day.
func (c *Campaign) needsPlayerInput() bool {
	return slices.ContainsFunc(c.listGroupsInDeep(), func(g *Group) bool {
		return g.Fog != nil || c.Hunt && !g.Hidden || g.HungryDays == 1
	})
}

func isDawnAction(action Action) bool {
	switch action.(type) {
	case CallDawn, ScheduledDawn:
		return true
	}
	return false
}
