package handlers

import (
	"slices"

	"forestdeep/bot/command"
	"forestdeep/bot/discord"
	"forestdeep/bot/narration"
	"forestdeep/bot/playerview"
	"forestdeep/rules"
)

var lightCommand = &command.Definition{
	Name:        "light",
	Description: "Light a torch or a lantern, or put it out.",
	Options: []command.Option{
		command.ChoiceOption("with", "A light spares your paranoia and annoys the Forest.",
			rules.Torch, rules.Lantern, "none").AsRequired(),
		actorOption,
	},
	Handle: func(r *command.Request) (command.Outcome, error) {
		light := rules.Light(r.String("with"))
		actor, err := r.ResolveDeedActor(rules.BearLight)
		if light == "none" {
			light = rules.NoLight
			actor, err = r.ResolveActor()
		}
		return command.Apply{Actor: actor, Action: rules.SetLight{ActorID: actor.ID, Light: light}}, err
	},
}

var forageCommand = &command.Definition{
	Name:        "forage",
	Description: "Gather the day's food. It takes no move.",
	Options:     []command.Option{actorOption},
	Handle: newGroupHandler(func(_ *command.Request, actorID rules.CharacterID) rules.Action {
		return rules.Forage{ActorID: actorID}
	}),
}

var campCommand = &command.Definition{
	Name:        "camp",
	Description: "Make camp and sleep until morning.",
	Options: []command.Option{
		command.ChoiceOption("with", "A fire holds off paranoia and angers the Forest.", rules.Fire, rules.NoFire),
		actorOption,
	},
	Handle: func(r *command.Request) (command.Outcome, error) {
		actor, err := r.ResolveActor()
		if err != nil {
			return nil, err
		}
		if !r.Has("with") {
			if buttons := playerview.BuildCampButtons(r.Campaign.View().Scene(actor.Group)); len(buttons) > 0 {
				return command.NewTextReply("With a fire, or without?", buttons...), nil
			}
		}
		camp := rules.MakeCamp{ActorID: actor.ID, Kind: rules.CampKind(r.String("with"))}
		return command.Apply{Actor: actor, Action: camp}, nil
	},
}

var supplyOptions = []command.Option{
	command.IntOption("rations", "How many you now have. One feeds one mouth for a day.", 0, rules.MaxSupply),
	command.IntOption("followers", "How many you now have. Each is a mouth to feed.", 0, rules.MaxSupply),
	command.IntOption("horses", "How many you now have.", 0, rules.MaxSupply),
}

var suppliesCommand = &command.Definition{
	Name:        "supplies",
	Description: "See or set your group's rations, followers and horses.",
	Options:     append(slices.Clone(supplyOptions), actorOption),
	Handle: func(r *command.Request) (command.Outcome, error) {
		actor, err := r.ResolveActor()
		if err != nil {
			return nil, err
		}
		scene := r.Campaign.View().Scene(actor.Group)
		if !r.HasAny(supplyOptions...) {
			return command.NewTextReply(discord.Textf("🎒 %s has %s. Foraging feeds %d of %s.",
				narration.FormatGroupName(scene.Name), narration.DescribeSupplies(scene.Supplies),
				scene.FedCount, narration.FormatCount(scene.FoodDemand, "mouth"))), nil
		}
		supplies := rules.Supplies{
			Rations:   r.IntOr("rations", scene.Rations),
			Followers: r.IntOr("followers", scene.Followers),
			Horses:    r.IntOr("horses", scene.Horses),
		}
		return command.Apply{Actor: actor, Action: rules.SetSupplies{ActorID: actor.ID, Supplies: supplies}}, nil
	},
}

var deedCommand = &command.Definition{
	Name:        "deed",
	Description: "Do something that the Forest will mind.",
	Options: []command.Option{
		command.ChoiceOption("what", "Leave it out to see each with its price.", rules.Deeds...),
		actorOption,
	},
	Handle: func(r *command.Request) (command.Outcome, error) {
		if !r.Has("what") {
			actor, err := r.ResolveActor()
			if err != nil {
				return nil, err
			}
			return command.NewReply(playerview.RenderDeedPrompt(r.Campaign.View().Scene(actor.Group))), nil
		}
		deed := rules.Deed(r.String("what"))
		actor, err := r.ResolveDeedActor(deed)
		return command.Apply{Actor: actor, Action: rules.CommitDeed{ActorID: actor.ID, Deed: deed}}, err
	},
}
