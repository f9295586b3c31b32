package simulation

import (
	"slices"

	"forestdeep/rules"
	"forestdeep/rules/content"
	"forestdeep/rules/dice"
	"forestdeep/rules/forest"
)

// fireParanoia is the lowest paranoia in a group at or below which a carefulPolicy camps with a fire.
const fireParanoia = 9

// A carefulPolicy heads for the rumour, turns back as soon as it has the prize, and spends paranoia before enmity.
type carefulPolicy struct {
	name      PolicyName
	random    dice.SeededRoller
	navigator navigator
	explored  []forest.PithID // a situation that was dismissed can be opened again
}

func (p *carefulPolicy) selectAction(view rules.View, scene *rules.Scene) rules.Action {
	actorID := getLeaderID(scene)
	for _, item := range scene.Items {
		if item.Usable && scene.Fight == nil && shouldUse(scene, item) {
			return rules.UseItem{ActorID: actorID, ItemID: item.ID}
		}
	}
	if action := selectForcedAction(scene, p.random); action != nil {
		return action
	}
	switch {
	case scene.Fight != nil:
		return selectFightAction(scene)
	case scene.Situation != nil:
		return selectAnswer(scene)
	case scene.IsOutside():
		return newTravel(scene, p.navigator.selectEntrance(view, scene))
	case scene.AskedIfLeaving || hasPrize(scene) && !scene.Leaving:
		return rules.TurnBack{ActorID: actorID, Stay: !hasPrize(scene)}
	case p.shouldExplore(scene):
		p.explored = append(p.explored, scene.Pith.ID)
		return rules.Explore{ActorID: actorID}
	case scene.LostClock > 0:
		return p.selectEscape(scene)
	case !canMove(scene) || shouldStopEarly(scene):
		return p.selectCamp(scene)
	case p.shouldClimb(scene):
		return rules.ClimbTree{ActorID: actorID}
	case needsTorch(scene):
		return lightTorch(scene)
	}
	return newTravel(scene, p.navigator.selectDestination(view, scene))
}

func (p *carefulPolicy) shouldExplore(scene *rules.Scene) bool {
	return scene.CanExplore && p.name != Blind && !slices.Contains(p.explored, scene.Pith.ID)
}

func canMove(scene *rules.Scene) bool { return scene.Awake && scene.MovesLeft > 0 }

func findLowestParanoia(scene *rules.Scene) int {
	return slices.MinFunc(scene.Members, func(a, b rules.CharacterView) int { return a.Paranoia - b.Paranoia }).Paranoia
}

// shouldStopEarly reports whether a night that costs nothing is worth the day's last move.
func shouldStopEarly(scene *rules.Scene) bool {
	return scene.MovesLeft == 1 && scene.ExitDistance != 1 && (scene.Pith.Clearing || scene.Boons.Shelter)
}

func (p *carefulPolicy) shouldClimb(scene *rules.Scene) bool {
	hasTrail := slices.ContainsFunc(scene.Exits, func(exit rules.ExitView) bool { return exit.Sign.Trail })
	return scene.CanClimb && p.name != Blind && !scene.RumourFound && !hasTrail
}

func needsTorch(scene *rules.Scene) bool {
	return scene.MoveCost.Paranoia > 0
}

// lightTorch gives the light to a member whom the Forest pardons, if there is one. A lantern is never worse.
func lightTorch(scene *rules.Scene) rules.Action {
	index := slices.IndexFunc(scene.Members, func(m rules.CharacterView) bool { return m.IsPardoned(rules.BearLight) })
	return rules.SetLight{ActorID: scene.Members[max(index, 0)].ID, Light: rules.Lantern}
}

func (p *carefulPolicy) needsFire(scene *rules.Scene) bool {
	switch p.name {
	case AlwaysFire:
		return true
	case NeverFire:
		return false
	}
	return scene.ColdNightCost.ParanoiaDie > 0 && (findLowestParanoia(scene) <= fireParanoia || scene.LostClock > 0)
}

func (p *carefulPolicy) selectCamp(scene *rules.Scene) rules.Action {
	camp := rules.MakeCamp{ActorID: getLeaderID(scene), Kind: rules.NoFire}
	if p.needsFire(scene) && scene.AllowsFire() {
		camp.Kind = rules.Fire
	}
	return camp
}

// selectEscape tries each escape that costs no enmity, and then camps. A campfire is an escape too.
func (p *carefulPolicy) selectEscape(scene *rules.Scene) rules.Action {
	for _, method := range []rules.Escape{rules.Climb, rules.Animal, rules.Wander} {
		switch {
		case !slices.Contains(scene.Escapes, method):
		case method == rules.Wander && needsTorch(scene):
			return lightTorch(scene)
		default:
			return rules.TryEscape{ActorID: getLeaderID(scene), Method: method}
		}
	}
	return p.selectCamp(scene)
}

// shouldUse reports whether item would help in scene.
func shouldUse(scene *rules.Scene, item rules.ItemView) bool {
	isHostile := scene.Situation != nil && scene.Situation.Reaction == content.Hostile
	switch item.Use {
	case content.UseOffering:
		return isHostile
	case content.UsePassCheck:
		return isHostile && slices.ContainsFunc(scene.Situation.Choices, func(c rules.Choice) bool { return c.Check != "" })
	case content.UseCalmNight:
		return scene.MovesLeft == 0 && scene.ColdNightCost.ParanoiaDie > 0
	case content.UseEndHunt:
		return scene.Hunt && !item.Prize && scene.Enmity >= 20
	case content.UseEffects:
		return scene.CanAct && scene.Situation == nil && estimateEffects(scene, item.Effects) > 0
	}
	return true
}
