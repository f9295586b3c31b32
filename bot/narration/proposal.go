package narration

import (
	"fmt"

	"forestdeep/rules"
)

var campProposals = map[rules.CampKind]string{
	rules.Fire:   "camp with a fire",
	rules.NoFire: "camp with no fire",
	rules.NoCamp: "rest till dawn",
}

// DescribeProposal returns a verb phrase for an action that needs approval.
// nameDestination returns the name of a pith on the players' map.
func DescribeProposal(action rules.Action, nameDestination func(rules.Destination) string) string {
	switch a := action.(type) {
	case rules.Travel:
		switch {
		case a.To.Letter != "":
			return "take path " + a.To.Letter
		case a.To.Pith == 0:
			return "leave the Deep"
		}
		return "go to " + nameDestination(a.To)
	case rules.Choose:
		return selectIf(a.Number == 0, "let it be", "choose “"+a.Label+"”")
	case rules.FightRound:
		return "fight it out"
	case rules.Hide:
		return "hide for the rest of the day"
	case rules.Parley:
		return "ask for shelter here"
	case rules.FoundSteading:
		return "found your one steading here"
	case rules.ClimbTree:
		return "spend a move on a climb"
	case rules.Regroup:
		return "regroup, and bring along their camp or their will to leave"
	case rules.MakeCamp:
		return campProposals[a.Kind]
	case rules.LeavePath:
		return "leave the path, and be lost"
	case rules.TryEscape:
		return "wander for the rest of the day"
	case rules.TurnBack:
		return selectIf(a.Stay, "stay in the Deep", "turn back, which brings the Fog")
	case rules.ChoosePath:
		if a.Path != 0 {
			return fmt.Sprintf("take path %d", a.Path)
		}
	}
	return "let the Fog take everyone"
}
