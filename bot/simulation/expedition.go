package simulation

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"forestdeep/rules"
	"forestdeep/rules/dice"
	"forestdeep/rules/forest"
)

const (
	// maxDays is the last day of an expedition. One that is still in the Deep by then has failed.
	maxDays = 100
	// maxActionsPerDay detects a policy that loops.
	maxActionsPerDay = 2000
)

// An expedition is one campaign in play, and the totals for it alone.
type expedition struct {
	totals
	campaign        rules.Campaign
	data            rules.Content
	roller          dice.Roller
	actionCount     int
	lastDecisionDay int
}

// playExpedition plays in the forest of seed, until the rumour is found and nobody is in the Deep.
func playExpedition(config Config, data rules.Content, seed string) (totals, error) {
	e, err := newExpedition(config, data, seed)
	if err != nil {
		return totals{}, err
	}
	player := newPolicy(config.Policy, dice.NewSeededRoller("policy "+seed))
	day, dayStartCount := 0, 0
	for e.campaign.Day <= maxDays {
		view := e.campaign.View()
		scene := findActiveScene(view, e.rumoursFound > 0)
		if scene == nil {
			break
		}
		if scene.Day != day {
			day, dayStartCount = scene.Day, e.actionCount
		}
		action := player.selectAction(view, scene)
		e.recordDecision(scene, action)
		if err := e.applyAction(action); err != nil {
			return totals{}, fmt.Errorf("day %d: %#v: %w", day, action, err)
		}
		if e.actionCount-dayStartCount > maxActionsPerDay {
			return totals{}, fmt.Errorf("day %d has over %d actions, the last %#v", day, maxActionsPerDay, action)
		}
	}
	e.recordEnd(len(config.Party))
	return e.totals, nil
}

func newExpedition(config Config, data rules.Content, seed string) (*expedition, error) {
	f, err := forest.Generate(forest.Options{Size: config.Size, Seed: seed}, data.Tables)
	if err != nil {
		return nil, err
	}
	e := &expedition{campaign: rules.NewCampaign(f, "0"), data: data, roller: dice.NewSeededRoller("dice " + seed)}
	e.campaign.Mode = config.Mode
	setup := []rules.Action{rules.InitializeCampaign{}}
	for _, sheet := range config.Party {
		// One player has every character, so that no house rule needs a second player's consent.
		setup = append(setup, rules.JoinParty{Player: "policy", Sheet: rollMissingScores(sheet, e.roller)})
	}
	if err := e.applyAction(rules.Sequence(setup)); err != nil {
		return nil, err
	}
	for _, rule := range config.HouseRules {
		if err := e.setHouseRule(rule); err != nil {
			return nil, err
		}
	}
	return e, nil
}

func (e *expedition) setHouseRule(rule rules.HouseRule) error {
	if fightRule, ok := strings.CutPrefix(string(rule), fightRulePrefix); ok {
		return e.applyAction(rules.SetFightRule{Rule: rules.FightRule(fightRule)})
	}
	if e.campaign.HasHouseRule(rule) {
		return nil
	}
	return e.applyAction(rules.SetHouseRule{Rule: rule})
}

// findActiveScene returns the scene of the first group that must act, or nil. Once isRumourFound is true, a group
// that is outside has finished, even if it was driven out into a Fog.
func findActiveScene(view rules.View, isRumourFound bool) *rules.Scene {
	var camped *rules.Scene
	for _, id := range view.GroupIDs() {
		switch scene := view.Scene(id); {
		case scene.IsOutside() && isRumourFound:
		case scene.Camp == rules.NoCamp || !scene.CanAct || scene.Situation != nil:
			return scene
		default:
			camped = scene
		}
	}
	return camped
}

func (e *expedition) applyAction(action rules.Action) error {
	e.actionCount++
	id := rules.ActionID(strconv.Itoa(e.actionCount))
	request := rules.ActionRequest{ID: id, Action: action, Confirmed: true, Approved: true}
	next, records, err := e.campaign.ApplyAction(request, e.data, e.roller)
	e.campaign = next
	for _, record := range records {
		e.recordEvent(record)
	}
	return err
}

func (e *expedition) recordEvent(record rules.EventRecord) {
	switch event := record.Event.(type) {
	case rules.RumourFound:
		e.rumoursFound, e.daysToRumour = 1, record.Day
	case rules.FogStarted:
		e.fogs++
	case rules.FightStarted:
		e.fights++
	case rules.WolvesFound:
		if !e.campaign.IsLiving() { // in Living mode FightStarted follows
			e.fights++
		}
	case rules.Camped:
		switch {
		case event.InShelter:
			e.campCounts[campInShelter]++
		case event.Kind == rules.Fire:
			e.campCounts[campWithFire]++
		case !event.Outside:
			e.campCounts[campWithoutFire]++
		}
	}
}

// recordDecision records whether scene offers a decision besides a path and a camp, and any answer to an encounter.
func (e *expedition) recordDecision(scene *rules.Scene, action rules.Action) {
	hasDecision := scene.Situation != nil || scene.CanExplore || !scene.CanAct
	if hasDecision && scene.Day != e.lastDecisionDay {
		e.lastDecisionDay = scene.Day
		e.decisionDays++
	}
	if choose, ok := action.(rules.Choose); ok && scene.Situation.IsEncounter() {
		e.answerCounts[classifyAnswer(scene.Situation.Choices, choose.Number)]++
	}
}

func classifyAnswer(choices []rules.Choice, number int) int {
	switch {
	case number == 0:
		return answerWalkOn
	case choices[number-1].Check != "":
		return answerCheck
	case len(choices[number-1].Cost) > 0:
		return answerPayment
	}
	return answerPlain
}

// recordEnd completes the totals. Success is the prize outside, with at least three quarters of partySize alive.
func (e *expedition) recordEnd(partySize int) {
	view := e.campaign.View()
	party, survivorCount := view.Party(), len(view.LivingCharacters())
	e.expeditions, e.days, e.finalEnmity = 1, min(party.Day, maxDays), party.Enmity
	e.casualties = partySize - survivorCount
	if party.Day > maxDays {
		e.timeouts = 1
	} else if 4*survivorCount >= 3*partySize && slices.ContainsFunc(view.GroupIDs(), func(id rules.GroupID) bool {
		return hasPrize(view.Scene(id))
	}) {
		e.successes = 1
	}
}

// hasPrize reports whether the group of scene carries the prize. Classic mode has no items, so finding it is enough.
func hasPrize(scene *rules.Scene) bool {
	isPrize := func(item rules.ItemView) bool { return item.Prize }
	return scene.RumourFound && scene.Mode == rules.Classic || slices.ContainsFunc(scene.Items, isPrize)
}
