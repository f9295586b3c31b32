package handlers

import (
	"forestdeep/bot/command"
	"forestdeep/bot/discord"
	"forestdeep/rules"
)

var turnBackCommand = &command.Definition{
	Name:        "turnback",
	Description: "Set your heart on leaving the Forest. It sends the Fog.",
	Options: []command.Option{
		command.ChoiceOption("will", "Leave, unless you say. Staying gives it up, too late for tomorrow's Fog.",
			"leave", "stay"),
		actorOption,
	},
	Handle: newGroupHandler(func(r *command.Request, actorID rules.CharacterID) rules.Action {
		return rules.TurnBack{ActorID: actorID, Stay: r.String("will") == "stay"}
	}),
}

var fogGripCommand = &command.Definition{
	Name:        "fog grip",
	Description: "Let go of the others, or take hold again.",
	Options: []command.Option{
		command.ChoiceOption("do", "Whoever is loose when the path is chosen is scattered.",
			rules.Loose, rules.HoldsOn).AsRequired(),
		actorOption,
	},
	Handle: func(r *command.Request) (command.Outcome, error) {
		grip := rules.Grip(r.String("do"))
		actor, err := r.ResolveEligibleSubject(func(character rules.CharacterView) bool {
			return character.Grip != rules.NoGrip && character.Grip != grip
		})
		return command.Apply{Actor: actor, Action: rules.SetGrip{CharacterID: actor.ID, Grip: grip}}, err
	},
}

var fogHorsesCommand = &command.Definition{
	Name:        "fog horses",
	Description: "Say whether the horses are tied.",
	Options: []command.Option{
		command.ChoiceOption("are", "Loose horses are lost.", "tied", "loose").AsRequired(),
		actorOption,
	},
	Handle: newGroupHandler(func(r *command.Request, actorID rules.CharacterID) rules.Action {
		return rules.SetHorsesLoose{ActorID: actorID, Loose: r.String("are") == "loose"}
	}),
}

var fogPathCommand = &command.Definition{
	Name:        "fog path",
	Description: "Face the Fog's paths, or take one.",
	Options: []command.Option{
		command.IntOption("number", "Which. Leave it out to see them.", 1, rules.MaxFogPaths),
		actorOption,
	},
	Handle: newActionHandler(resolveFogPathActor, func(r *command.Request, actorID rules.CharacterID) rules.Action {
		if path := r.Int("number"); path != nil {
			return rules.ChoosePath{ActorID: actorID, Path: *path}
		}
		return rules.FacePaths{ActorID: actorID}
	}),
}

// resolveFogPathActor is like Request.ResolveActor, but prefers a character who holds on, and then one who is loose.
func resolveFogPathActor(r *command.Request) (rules.CharacterView, error) {
	actor, err := r.ResolveActor()
	if err != nil {
		return actor, err
	}
	candidates, err := r.ListActors()
	for _, grip := range []rules.Grip{rules.HoldsOn, rules.Loose} {
		for _, candidate := range candidates {
			if candidate.Grip == grip {
				return candidate, nil
			}
		}
	}
	return actor, err
}

var fogFightCommand = &command.Definition{
	Name:        "fog fight",
	Description: "Record how the fight with your creature ended.",
	Options: []command.Option{
		command.ChoiceOption("end", "Dragged is alone, and one pith deeper.",
			rules.DrivenOff, rules.Dragged, rules.Killed).AsRequired(),
		actorOption,
	},
	Handle: func(r *command.Request) (command.Outcome, error) {
		actor, err := r.ResolveEligibleSubject(func(character rules.CharacterView) bool {
			return character.Creature != nil
		})
		endFight := rules.EndFight{CharacterID: actor.ID, Outcome: rules.FightOutcome(r.String("end"))}
		apply := command.Apply{Actor: actor, Action: endFight}
		if endFight.Outcome == rules.Killed && actor.Creature != nil {
			apply.Prompt = buildClickPrompt(r, "Die", discord.Textf("💀 %s will be **slain**, and leave play.", actor.Name))
		}
		return apply, err
	},
}
