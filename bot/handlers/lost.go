package handlers

import (
	"forestdeep/bot/command"
	"forestdeep/rules"
)

var strayCommand = &command.Definition{
	Name:        "stray",
	Description: "Leave the path, and be lost.",
	Options:     []command.Option{actorOption},
	Handle: func(r *command.Request) (command.Outcome, error) {
		actor, err := r.ResolveActor()
		return command.Apply{
			Actor: actor, Action: rules.LeavePath{ActorID: actor.ID},
			Prompt: buildClickPrompt(r, "Leave the path",
				"🌀 Off the path you are **lost**, for days perhaps, and paranoia losses are doubled."),
		}, err
	},
}

var escapeCommand = &command.Definition{
	Name:        "escape",
	Description: "When lost, look for the path. Each way works once a day.",
	Options: []command.Option{
		command.ChoiceOption("how", "Wandering takes the day's moves, and a fire costs 5 enmity.",
			rules.Wander, rules.Climb, rules.Smoke, rules.Animal).AsRequired(),
		actorOption,
	},
	Handle: newGroupHandler(func(r *command.Request, actorID rules.CharacterID) rules.Action {
		return rules.TryEscape{ActorID: actorID, Method: rules.Escape(r.String("how")), ByGM: r.IsGM()}
	}),
}
