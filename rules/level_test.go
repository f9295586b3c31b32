package rules_test

import (
	"flag"
	"fmt"
	"testing"

	"forestdeep/bot/tables"
	"forestdeep/rules"
	"forestdeep/rules/dice"
	"forestdeep/rules/forest"
	"forestdeep/store/format"
)

var levelSeedCount = flag.Int("level-seeds", 10, "the number of seeds of each size in which exports are tested")

// The piths of the test forest's levels. Perch and Burrow have a way to Ford, and Crown and Cellar have one to Glade.
const (
	perch forest.PithID = stile + 1 + iota
	crown
	burrow
	cellar
)

// A d6 face that gives no encounter, no omen and no fall.
const uneventful = 6

func newTestLevel(level forest.Level, pathType forest.PathType, id forest.PithID, names ...string) forest.LevelMap {
	m := forest.LevelMap{Paths: []forest.Path{{From: id, To: id + 1, Type: pathType}}}
	for i, floorID := range []forest.PithID{ford, glade} {
		pith := *newTestForest().Pith(floorID)
		pith.ID, pith.Level, pith.Name, pith.Place, pith.Layer = id+forest.PithID(i), level, names[i], 0, forest.Outer
		m.Piths, m.Ways = append(m.Piths, pith), append(m.Ways, forest.Path{From: floorID, To: pith.ID, Type: pathType})
	}
	return m
}

// newLevelFixture returns a living campaign with Ash at Ford, whose exit D leads up to Perch and E down to Burrow.
func newLevelFixture(t *testing.T) *fixture {
	fx := newFixtureAt(t, ford, mortal)
	fx.Forest.Levels.Canopy = newTestLevel(forest.CanopyLevel, forest.CanopyWay, perch, "Perch", "Crown")
	fx.Forest.Levels.Rootways = newTestLevel(forest.RootwaysLevel, forest.Rootway, burrow, "Burrow", "Cellar")
	for _, id := range []forest.PithID{ford, glade} {
		fx.Forest.Pith(id).CanopyWay, fx.Forest.Pith(id).Rootway = true, true
	}
	return fx.mustApply(rules.SetMode{Mode: rules.Living})
}

func relocateAshTo(id forest.PithID) rules.Action {
	return rules.RelocateGroup{CharacterID: ash, Pith: id}
}

func TestCanopy_HasDaylightAndAView(t *testing.T) {
	fx := newLevelFixture(t).mustApply(relocateAshTo(perch))
	fx.assertEqual("revealed", fx.Revealed, []forest.PithID{glade, mire})
	fx.queueRolls(uneventful, uneventful).mustApply(travelEast)
	fx.assertLocations("Crown")
	fx.assertParanoia(24)
}

func TestCanopy_RefusesFireHidingAndForaging(t *testing.T) {
	fx := newLevelFixture(t).mustApply(relocateAshTo(perch))
	fx.assertRefused(campfire, "nowhere to lay a fire")
	fx.assertRefused(rules.Hide{ActorID: ash}, "no hiding")
	fx.assertRefused(rules.Forage{ActorID: ash}, "nothing fit to eat in the canopy")
	fx.queueRolls(uneventful, 1).mustApply(coldCamp)
	fx.assertEqual("hungry days", fx.Groups[0].HungryDays, 1)
}

func TestCanopy_FallCostsHP(t *testing.T) {
	fx := newLevelFixture(t).mustApply(relocateAshTo(perch))
	fx.queueRolls(uneventful, 1).mustApply(travelEast)
	fx.assertEqual("falls", listEvents[rules.CharacterSlipped](fx), []rules.CharacterSlipped{{Name: "Ash"}})
	if fx.Characters[0].Wounds == 0 {
		t.Error("got no wounds after a fall")
	}
}

func TestCanopy_HorsesWaitAtTheWayUp(t *testing.T) {
	fx := newLevelFixture(t).mustApply(rules.SetSupplies{ActorID: ash, Supplies: rules.Supplies{Horses: 3}})
	fx.queueRolls(uneventful).mustApply(travelByExit("D"))
	fx.assertEqual("horses in the canopy", fx.Groups[0].Horses, 0)
	fx.assertEqual("tethers", fx.Tethers, []rules.Tether{{Pith: ford, Horses: 3}})
	fx.queueRolls(uneventful).mustApply(travelTo(ford))
	fx.assertEqual("horses at Ford", fx.Groups[0].Horses, 3)
	fx.assertEqual("tether count", len(fx.Tethers), 0)
}

func TestCanopy_AbsentGroupAtRiskClimbsDownToAFire(t *testing.T) {
	fx := newLevelFixture(t).mustApply(relocateAshTo(perch), rules.SetSchedule{Description: "daily"})
	fx.mustApply(rules.OverrideCharacter{CharacterID: ash, Paranoia: new(1)}, rules.ScheduledDawn{}, rules.ScheduledDawn{})
	fx.assertLocations("Ford")
	fx.assertParanoia(1)
	fx.assertEnmity(5)
}

func TestRootways_DarknessCostsDoubleInTotal(t *testing.T) {
	fx := newLevelFixture(t)
	fx.queueRolls(uneventful).mustApply(travelByExit("E"))
	fx.assertEqual("remaining cost", fx.getScene(ash).MoveCost.Paranoia, 1)
	fx.queueRolls(uneventful).mustApply(travelEast)
	fx.assertParanoia(22)

	fx.queueRolls(uneventful, 1).mustApply(coldCamp)
	fx.queueRolls(uneventful).mustApply(travelTo(burrow))
	fx.assertParanoia(19)
	fx.assertEqual("cost after paying", fx.getScene(ash).MoveCost, rules.Cost{})
}

func TestRootways_ConfirmsTheDoubledRisk(t *testing.T) {
	fx := newLevelFixture(t).mustApply(relocateAshTo(burrow), rules.OverrideCharacter{CharacterID: ash, Paranoia: new(4)})
	fx.assertEqual("risk count", len(fx.queueRolls(uneventful).confirmAndApply(travelEast).Risks), 1)
}

func TestRootways_DayIsHiddenUnlessLit(t *testing.T) {
	fx := newLevelFixture(t).mustApply(relocateAshTo(burrow), setEnmity(5))
	fx.queueRolls(uneventful, 1, 1).mustApply(coldCamp)
	fx.queueRolls(uneventful).mustApply(travelEast)
	fx.queueRolls(uneventful, 1, 1).mustApply(coldCamp)
	fx.assertEnmity(4)

	fx.mustApply(lightTorch).queueRolls(uneventful).mustApply(travelTo(burrow))
	fx.assertEqual("hidden with a torch", fx.Groups[0].Hidden, false)
	fx.queueRolls(uneventful, 1, 1).mustApply(coldCamp)
	fx.assertEnmity(5)
}

func TestRootways_NoHuntFindsAGroup(t *testing.T) {
	fx := newLevelFixture(t).mustApply(lightTorch)
	fx.queueRolls(1).mustApply(rules.SetHunt{Active: true})
	fx.assertEqual("tracked on the floor", fx.Groups[0].Tracked, true)
	fx.queueRolls(uneventful).mustApply(travelByExit("E"))
	fx.assertEqual("WolvesFound count", len(listEvents[rules.WolvesFound](fx)), 0)
	fx.mustApply(rules.SetHunt{}, rules.SetHunt{Active: true})
	fx.assertEqual("TrackingRolled count", len(listEvents[rules.TrackingRolled](fx)), 0)
}

func TestTravel_UsesAnotherLevelOnlyWithoutAFloorRoute(t *testing.T) {
	fx := newLevelFixture(t).mustApply(
		rules.SetPath{From: library, To: burrow}, relocateAshTo(burrow), relocateAshTo(library),
	)
	fx.assertEqual("moves out by the rootways", fx.getScene(ash).ExitDistance, 4)
	fx.mustApply(rules.RevealPith{Pith: den}, rules.RevealPith{Pith: glade})
	fx.assertEqual("moves out by the floor", fx.getScene(ash).ExitDistance, 5)
}

func TestMoss_RouteFromALevelNamesTheWay(t *testing.T) {
	fx := newLevelFixture(t).mustApply(relocateAshTo(burrow))
	fx.confirmAndApply(rules.EatMoss{ActorID: ash, Topic: rules.TopicNearby})
	fx.mustApply(rules.RevealPith{Pith: gate, Hidden: true})
	fx.confirmAndApply(rules.EatMoss{ActorID: ash, Topic: rules.TopicWayOut})
	expected := rules.RouteTruth{Goal: rules.GoalOutside, Bearings: []forest.Bearing{forest.Up, forest.West}}
	fx.assertEqual("truth", listEvents[rules.MossAnswered](fx)[0].Truth, expected)
}

func TestSetMode_ClassicDeactivatesLevels(t *testing.T) {
	fx := newLevelFixture(t).mustApply(relocateAshTo(perch), rules.SetMode{Mode: rules.Classic})
	fx.assertLocations("Ford")
	fx.assertEqual("exit count", len(fx.getScene(ash).Exits), 3)
	fx.assertEqual("known pith count", len(fx.View().ListKnownPiths()), 5)
	if fx.applyAction(relocateAshTo(perch), false) == nil {
		t.Error("got no error for a move to an inactive level")
	}
	fx.mustApply(rules.SetMode{Mode: rules.Living})
	fx.assertEqual("way up", fx.getScene(ash).Exits[3].To.Name, "Perch")
}

func newLivingCampaign(t *testing.T, size forest.Size, seed string) rules.Campaign {
	f, err := forest.Generate(forest.Options{Size: size, Seed: seed}, tables.LoadBuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	sheet := modifySheet(mortal, func(s *rules.Sheet) { s.Name = "Ash" })
	return applyConfirmed(t, rules.NewCampaign(f, "0"), dice.NewSeededRoller(seed),
		rules.SetMode{Mode: rules.Living}, rules.JoinParty{Player: "1", Sheet: sheet})
}

func assertExportImports(t *testing.T, c rules.Campaign) {
	t.Helper()
	text, err := format.Export{Campaign: c}.MarshalJSON()
	if err == nil {
		_, err = format.ReadExport(text)
	}
	if err != nil {
		t.Fatalf("seed %q: %v", c.Forest.Seed, err)
	}
}

func TestLevels_GroupAtTheNewestPithHasARouteOutAndImports(t *testing.T) {
	for _, size := range forest.Sizes {
		for seed := range *levelSeedCount {
			c := newLivingCampaign(t, size, fmt.Sprint(seed))
			c = applyConfirmed(t, c, dice.NewSeededRoller("dice"), relocateAshTo(c.Forest.LastID()))
			assertExportImports(t, c)
			c.Visited = nil
			for _, pith := range c.Forest.ListAllPiths() {
				c.Visited = append(c.Visited, pith.ID)
			}
			if c.View().Scene(c.Groups[0].ID).ExitDistance == 0 {
				t.Fatalf("%s seed %d: got no route out", size, seed)
			}
		}
	}
}

// generateLevelAction is generateAction with frequent moves between levels, and occasional changes of mode.
func generateLevelAction(random dice.SeededRoller, c rules.Campaign) rules.Action {
	if len(c.Characters) == 0 || random.IntN(4) > 0 {
		return generateAction(random, c)
	}
	actor, pith := pickOne(random, c.Characters...).ID, pickOne(random, c.Forest.ListAllPiths()...).ID
	if !c.IsLiving() || random.IntN(40) == 0 {
		return rules.SetMode{Mode: pickOne(random, rules.Modes...)}
	}
	return pickOne[rules.Action](
		random,
		rules.RelocateGroup{CharacterID: actor, Pith: max(pith, c.Forest.LastID()-forest.PithID(random.IntN(8)))},
		rules.Travel{ActorID: actor, To: rules.Destination{Letter: rules.FormatExitLetter(random.IntN(3))}},
		rules.Travel{ActorID: actor, To: rules.Destination{Pith: pith}},
		rules.Explore{ActorID: actor},
		pickOne[rules.Action](
			random,
			rules.RemovePith{Pith: pith},
			rules.AddPith{AdjacentPithID: pith},
			rules.Hide{ActorID: actor},
		),
	)
}

func TestLevels_PreserveInvariantsInRandomPlay(t *testing.T) {
	for seed := range 4 {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			c, random := newLivingCampaign(t, forest.Small, t.Name()), dice.NewSeededRoller(t.Name())
			for step := range 1000 {
				request := rules.ActionRequest{
					ID: rules.ActionID(fmt.Sprint(step + 2)), Action: generateLevelAction(random, c),
					Player: fmt.Sprint(random.IntN(5)), Confirmed: random.IntN(2) == 0, Approved: true,
				}
				next, err := applyAndCheck(c, request, random)
				if err != nil {
					t.Fatalf("step %d, %#v: %v", step, request, err)
				}
				c = next
			}
			assertExportImports(t, c)
		})
	}
}
