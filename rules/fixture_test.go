package rules_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"forestdeep/bot/narration/narrationtest"
	"forestdeep/bot/tables"
	"forestdeep/rules"
	"forestdeep/rules/content"
	"forestdeep/rules/dice"
	"forestdeep/rules/dice/dicetest"
	"forestdeep/rules/forest"
)

// The piths of the test forest. Gate and Stile are its entrances:
//
//	Gate ─ Ford ─ Glade ─ Den ─ Library
//	        │
//	Stile ─ Mire
const (
	outside forest.PithID = iota
	gate
	ford
	glade // a clearing
	den   // ruled by the Wolves
	library
	mire
	stile
)

func newTestForest() *forest.Forest {
	newPith := func(id forest.PithID, name string, x, y float64, distance int, layer forest.Layer) forest.Pith {
		return forest.Pith{
			ID: id, Name: name, Description: "Trees.", X: x, Y: y, Floor: 3, Canopy: 3, Distance: distance, Layer: layer,
		}
	}
	f := &forest.Forest{
		Name: "Wood", Seed: "wood", Size: forest.Small, Factions: forest.Sparse, Hexes: []forest.Hex{{Deep: true}},
		Piths: []forest.Pith{
			newPith(gate, "Gate", -12, 0, 4, forest.Outer),
			newPith(ford, "Ford", -9, 0, 3, forest.Outer),
			newPith(glade, "Glade", -6, 0, 2, forest.Middle),
			newPith(den, "Den", -3, 0, 1, forest.Heart),
			newPith(library, "Library", 0, 0, 0, forest.Heart),
			newPith(mire, "Mire", -9, 3, 4, forest.Outer),
			newPith(stile, "Stile", -12, 3, 5, forest.Outer),
		},
		Paths: []forest.Path{
			{From: gate, To: ford}, {From: ford, To: glade}, {From: glade, To: den}, {From: den, To: library},
			{From: ford, To: mire}, {From: mire, To: stile},
		},
		Places: []forest.Place{
			{Row: 31, Text: "A clearing", Traits: []forest.Trait{forest.Clearing}},
			{Row: 66, Text: "The Moss Library", Traits: []forest.Trait{forest.Library}},
		},
		Want:   forest.Objective{Pith: mire, Text: "It wants its heron back."},
		Rumour: forest.Objective{Pith: glade, Text: "There is gold."},
	}
	f.Pith(gate).Entrance, f.Pith(stile).Entrance = true, true
	f.Pith(glade).Place, f.Pith(library).Place = 31, 66
	f.Pith(den).Faction, f.Pith(library).Faction = forest.Wolves, forest.Wolves
	return f
}

// A fixture is a campaign in the test forest, with scripted dice. It validates the campaign after every action.
type fixture struct {
	*testing.T
	rules.Campaign
	roller      dicetest.ScriptedRoller
	records     []rules.EventRecord // of the last action
	actionCount int
	library     *content.Library // replaces the built-in one, if set
	gmAtHand    bool
}

// The IDs of the first three characters.
const (
	ash rules.CharacterID = iota + 1
	briar
	cole
)

// Sheets with 24 paranoia.
var (
	mortal = rules.Sheet{Intelligence: 12, Wisdom: 12, Kind: rules.Mortal, Forager: true}
	elf    = modifySheet(mortal, func(s *rules.Sheet) { s.Kind = rules.Elf })
	druid  = modifySheet(mortal, func(s *rules.Sheet) { s.Kind = rules.Druid })
	friend = modifySheet(mortal, func(s *rules.Sheet) { s.Friend = true })
)

func modifySheet(sheet rules.Sheet, modify func(*rules.Sheet)) rules.Sheet {
	modify(&sheet)
	return sheet
}

func newSheetWithParanoia(paranoia int) rules.Sheet {
	return modifySheet(mortal, func(s *rules.Sheet) { s.Intelligence, s.Wisdom = 1, paranoia-1 })
}

// newFixture returns a campaign on day 1 with one character per sheet, outside the Deep.
func newFixture(t *testing.T, sheets ...rules.Sheet) *fixture {
	fx := &fixture{T: t, Campaign: rules.NewCampaign(newTestForest(), "0")}
	fx.RumourFound = true // so that finding it does not interrupt travel through Glade
	for _, sheet := range sheets {
		fx.addCharacter(sheet)
	}
	t.Cleanup(func() {
		if unused := fx.roller.UnusedFaces(); len(unused) > 0 {
			t.Errorf("got unused scripted rolls %v, expected none", unused)
		}
	})
	return fx
}

// newFixtureAt is like newFixture, but places the party at pith id and marks every pith up to id as visited.
func newFixtureAt(t *testing.T, id forest.PithID, sheets ...rules.Sheet) *fixture {
	fx := newFixture(t, sheets...)
	fx.Groups[0].Location = rules.NewLocation(id)
	for visited := gate; visited <= id; visited++ {
		fx.Visited = append(fx.Visited, visited)
	}
	return fx
}

// addCharacter adds a character with the next fixed name, which is also the ID of its player.
func (fx *fixture) addCharacter(sheet rules.Sheet) *fixture {
	fx.Helper()
	sheet.Name = []string{"Ash", "Briar", "Cole", "Dunn", "Esk"}[fx.NextCharacterID()-1]
	return fx.mustApply(rules.JoinParty{Player: sheet.Name, Sheet: sheet})
}

func (fx *fixture) queueRolls(faces ...int) *fixture {
	fx.roller.SetFaces(faces...)
	return fx
}

func (fx *fixture) applyAction(action rules.Action, confirmed bool) error {
	fx.Helper()
	fx.actionCount++
	request := rules.ActionRequest{ID: rules.ActionID(fmt.Sprint(fx.actionCount)), Action: action, Confirmed: confirmed}
	request.GMAtHand = fx.gmAtHand
	data := tables.LoadContent()
	if fx.library != nil {
		data.Library = fx.library
	}
	next, records, err := fx.ApplyAction(request, data, &fx.roller)
	if validationErr := next.Validate(); validationErr != nil {
		fx.Fatalf("invalid campaign after %#v: %v", action, validationErr)
	}
	fx.Campaign, fx.records = next, records
	return err
}

func (fx *fixture) mustApply(actions ...rules.Action) *fixture {
	fx.Helper()
	for _, action := range actions {
		if err := fx.applyAction(action, false); err != nil {
			fx.Fatalf("%#v: %v", action, err)
		}
	}
	return fx
}

// A confirmation is a ConfirmationRequiredError that is not an error, so that callers can ignore it.
type confirmation rules.ConfirmationRequiredError

// confirmAndApply asserts that action requires confirmation, applies it confirmed, and returns the consequences.
func (fx *fixture) confirmAndApply(action rules.Action) confirmation {
	fx.Helper()
	faces := fx.roller.UnusedFaces()
	err := fx.applyAction(action, false)
	consequences, ok := errors.AsType[rules.ConfirmationRequiredError](err)
	if !ok {
		fx.Fatalf("%#v: got error %v, expected a ConfirmationRequiredError", action, err)
	}
	if err := fx.queueRolls(faces...).applyAction(action, true); err != nil {
		fx.Fatal(err)
	}
	return confirmation(consequences)
}

func (fx *fixture) assertRefused(action rules.Action, expectedSubstring string) {
	fx.Helper()
	if got := narrationtest.FormatError(fx.applyAction(action, false)); !strings.Contains(got, expectedSubstring) {
		fx.Fatalf("%#v: got error %q, expected it to contain %q", action, got, expectedSubstring)
	}
}

func (fx *fixture) assertEqual(label string, got, expected any) {
	fx.Helper()
	if diff := cmp.Diff(expected, got); diff != "" {
		fx.Fatalf("%s (-expected +got):\n%s", label, diff)
	}
}

func (fx *fixture) assertEnmity(expected int) {
	fx.Helper()
	fx.assertEqual("enmity", fx.Enmity, expected)
}

// assertParanoia checks the paranoia of every character, living or inactive, in ID order.
func (fx *fixture) assertParanoia(expected ...int) {
	fx.Helper()
	var got []int
	for _, character := range fx.AllCharacters() {
		got = append(got, character.Paranoia)
	}
	fx.assertEqual("paranoia", got, expected)
}

func (fx *fixture) getScene(id rules.CharacterID) *rules.Scene {
	return fx.View().Scene(fx.View().FindGroupID(id))
}

// assertLocations checks the location of each living character: a pith name, "outside" or "lost CLOCK".
func (fx *fixture) assertLocations(expected ...string) {
	fx.Helper()
	var got []string
	for _, character := range fx.Characters {
		scene := fx.getScene(character.ID)
		switch {
		case scene.LostClock > 0:
			got = append(got, fmt.Sprint("lost ", scene.LostClock))
		case scene.IsOutside():
			got = append(got, "outside")
		default:
			got = append(got, scene.Pith.Name)
		}
	}
	fx.assertEqual("locations", got, expected)
}

func (fx *fixture) setHouseRule(rule rules.HouseRule) *fixture {
	fx.Helper()
	if fx.HasHouseRule(rule) {
		return fx
	}
	return fx.mustApply(rules.SetHouseRule{Rule: rule})
}

// findAudience returns the audience of the last action's first event of type E.
func findAudience[E rules.Event](fx *fixture) rules.Audience {
	fx.Helper()
	for _, record := range fx.records {
		if _, ok := record.Event.(E); ok {
			return record.Audience
		}
	}
	fx.Fatalf("got no %T event, expected one", *new(E))
	return ""
}

// listEvents returns the last action's events of type E.
func listEvents[E rules.Event](fx *fixture) []E {
	var events []E
	for _, record := range fx.records {
		if event, ok := record.Event.(E); ok {
			events = append(events, event)
		}
	}
	return events
}

// applyConfirmed applies actions to c without validation, for simulations that run many trials.
func applyConfirmed(t *testing.T, c rules.Campaign, roller dice.Roller, actions ...rules.Action) rules.Campaign {
	t.Helper()
	for _, action := range actions {
		request := rules.ActionRequest{ID: "1", Action: action, Confirmed: true}
		next, _, err := c.ApplyAction(request, tables.LoadContent(), roller)
		if err != nil {
			t.Fatal(err)
		}
		c = next
	}
	return c
}

// Common actions. Ash is the actor.
var (
	campfire   = rules.MakeCamp{ActorID: ash, Kind: rules.Fire}
	coldCamp   = rules.MakeCamp{ActorID: ash, Kind: rules.NoFire}
	lightTorch = rules.SetLight{ActorID: ash, Light: rules.Torch}
	callDawn   = rules.CallDawn{Days: 1}
	travelEast = travelByExit("A") // exit A leads east at every pith from Gate to Den
)

func travelTo(id forest.PithID) rules.Travel {
	return rules.Travel{ActorID: ash, To: rules.Destination{Pith: id}}
}

func travelByExit(letter string) rules.Travel {
	return rules.Travel{ActorID: ash, To: rules.Destination{Letter: letter}}
}

func commitDeed(deed rules.Deed) rules.CommitDeed { return rules.CommitDeed{ActorID: ash, Deed: deed} }

func setEnmity(enmity int) rules.SetEnmity { return rules.SetEnmity{To: enmity} }
