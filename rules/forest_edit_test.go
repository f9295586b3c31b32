package rules_test

import (
	"testing"

	"forestdeep/rules"
	"forestdeep/rules/forest"
)

func TestForestEdit_RejectsInvalidEdits(t *testing.T) {
	fx := newFixtureAt(t, stile, mortal)
	fx.assertRefused(rules.RemovePith{Pith: stile}, "stands in Stile")
	fx.assertRefused(rules.RemovePath{From: ford, To: glade}, "cut off")
	fx.assertRefused(rules.RemovePith{Pith: 99}, "no such pith")
}

func TestForestEdit_ReportsOnlyVisibleChanges(t *testing.T) {
	fx := newFixtureAt(t, gate, mortal)
	scene := fx.getScene(ash).ID
	fx.mustApply(rules.EditPith{Pith: gate, PithEdit: forest.PithEdit{Secret: new("A key.")}},
		rules.SetPath{From: mire, To: den, Type: forest.Rootway})
	fx.assertEqual("scene", fx.getScene(ash).ID, scene)
	fx.mustApply(rules.SetPath{From: gate, To: den, Type: forest.CanopyWay})
	fx.assertEqual("SurroundingsChanged count", len(listEvents[rules.SurroundingsChanged](fx)), 1)
	fx.mustApply(travelByExit("B")).assertLocations("Den")
}
