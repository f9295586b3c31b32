package rules_test

import (
	"testing"

	"go.yaml.in/yaml/v3"

	"forestdeep/bot/tables"
	"forestdeep/rules"
	"forestdeep/rules/content"
	"forestdeep/rules/forest"
)

// testLibraryYAML is content that does not change with the built-in prose.
const testLibraryYAML = `
situations:
  - id: door
    faction: ants
    text: A door.
    choices:
      - {label: Knock, check: wisdom, text: "{name} is let in.", effects: [shelter: tonight, standing: +minor],
         fail: {text: It bites., effects: [paranoia: -minor]}}
      - {label: Pay, cost: [rations: -slight], text: It opens., effects: [next: cellar]}
      - {label: Unlock, needs: {item: key}, text: It opens., effects: [item: charm]}
  - id: cellar
    binding: true
    text: A cellar.
    choices:
      - {label: Dig, cost: [moves: -slight], text: Out., effects: [move: deeper]}
      - {label: Wait, text: It lets go., effects: [enmity: +slight]}
encounters:
  - &pedlar
    id: pedlar
    title: A pedlar
    count: "1"
    text: He has wares.
    omen: A bell.
    settings: [beast-highway, night]
    reactions: {hostile: He spits., wary: He squints., friendly: He waves.}
    choices: [{label: Talk, text: He talks.}, {label: Trade, when: [wary, friendly], text: He trades.}]
  - {<<: *pedlar, id: tinker, faction: ants}
pacts:
  - {id: cold, text: A deal., term: no-fire, nights: 2,
     choices: [{label: Swear, text: Sworn., effects: [pact: accept]}, {label: Refuse, text: Refused.}],
     boon: {text: Kept., effects: [enmity: -major]}, penalty: {text: Broken., effects: [enmity: +major]}}
items:
  - {id: key, name: a key, use: pass-check, text: Click.}
  - {id: charm, name: a charm, use: calm-night, text: Hush.}
  - {id: gift, name: a gift, use: offering, text: Here.}
  - {id: thread, name: a thread, use: halve-fog, text: It pulls.}
  - {id: chart, name: a chart, rumour: There, use: effects, effects: [reveal: nearby], text: It unfolds.}
`

const doorSecret = "The door is hungry."

// newTestLibrary returns the built-in library with its situations, encounters, pacts and items replaced.
func newTestLibrary(t *testing.T) *content.Library {
	var lists struct {
		Situations []*content.Situation
		Encounters []*content.Encounter
		Pacts      []*content.PactOffer
		Items      []*content.Item
	}
	if err := yaml.Unmarshal([]byte(testLibraryYAML), &lists); err != nil {
		t.Fatal(err)
	}
	library := *tables.LoadLibrary()
	library.Encounters, library.Pacts = lists.Encounters, lists.Pacts
	library.Situations, library.Items = map[string]*content.Situation{}, map[string]*content.Item{}
	for _, situation := range append(lists.Situations,
		&lists.Encounters[0].Situation, &lists.Encounters[1].Situation, &lists.Pacts[0].Situation) {
		library.Situations[situation.ID] = situation
	}
	for _, item := range lists.Items {
		library.Items[item.ID] = item
	}
	library.SituationBySecret = map[string]*content.Situation{doorSecret: library.Situations["door"]}
	library.PrizeByRumour = map[string]*content.Item{"": library.Items["chart"]}
	library.Amounts = map[content.EffectKind]map[content.Amount]content.Dice{}
	for _, kind := range content.AmountKinds {
		library.Amounts[kind] = map[content.Amount]content.Dice{
			"slight": {Bonus: 1}, "minor": {Bonus: 1}, "major": {Bonus: 10},
		}
	}
	library.Amounts[content.Paranoia]["minor"] = content.Dice{Count: 1, Sides: 4}
	return &library
}

// newSituationFixture returns a Living campaign at Ford, whose secret is the situation "door" of newTestLibrary.
func newSituationFixture(t *testing.T, sheets ...rules.Sheet) *fixture {
	fx := newFixtureAt(t, ford, sheets...)
	fx.library, fx.Forest.Pith(ford).Secret = newTestLibrary(t), doorSecret
	return fx.mustApply(rules.SetMode{Mode: rules.Living})
}

var explore = rules.Explore{ActorID: ash}

func chooseNumber(number int) rules.Choose { return rules.Choose{ActorID: ash, Number: number} }

func applyTargeted(kind content.EffectKind, target string) rules.ApplyEffect {
	return rules.ApplyEffect{CharacterID: ash, Effect: rules.Effect{Kind: kind, Target: target}}
}

func useItem(id string) rules.UseItem { return rules.UseItem{ActorID: ash, ItemID: id} }

func (fx *fixture) setAllPathTypes(pathType forest.PathType) *fixture {
	for i := range fx.Forest.Paths {
		fx.Forest.Paths[i].Type = pathType
	}
	return fx
}
