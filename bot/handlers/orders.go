package handlers

import (
	"cmp"

	"forestdeep/bot/command"
	"forestdeep/bot/discord"
	"forestdeep/bot/playerview"
	"forestdeep/bot/service"
	"forestdeep/rules"
)

// The option values that have no constant in package rules.
const (
	campAsLast          = "as-last-night"
	votesFollowMajority = "follow-majority"
	votesWaitForMe      = "wait-for-me"
)

var orderOptions = []command.Option{
	command.ChoiceOption("camp", "How to camp if your group has not chosen by dawn.",
		campAsLast, rules.Fire, rules.NoFire),
	command.ChoiceOption("fog", "Your grip in a Fog, while you are silent.", rules.HoldsOn, rules.Loose),
	command.ChoiceOption("votes", "Whether a vote still counts on you, while you are silent.",
		votesFollowMajority, votesWaitForMe),
	command.BoolOption("away", "Be silent from now until you next act, so that nobody waits for you."),
}

var characterOrdersCommand = &command.Definition{
	Name:        "character orders",
	Description: "See or set what your character does while you are away.",
	Options:     append(orderOptions[:len(orderOptions):len(orderOptions)], actorOption),
	Handle: func(r *command.Request) (command.Outcome, error) {
		character, err := r.ResolveSubject()
		if err != nil {
			return nil, err
		}
		if !r.HasAny(orderOptions...) {
			return command.NewReply(renderOrders(character)), nil
		}
		action := rules.SetOrders{
			CharacterID: character.ID, Orders: mergeOrders(character.Orders, r.Options), Away: r.BoolOr("away", false),
		}
		return command.Apply{
			Actor:  rules.CharacterView{Sheet: character.Sheet}, // with no ID, the group's card is not reposted
			Action: action,
			EditReply: func(result *service.Result, messages []discord.Message) []discord.Message {
				for _, updated := range result.Campaign.View().LivingCharacters() {
					if updated.ID == character.ID {
						return append([]discord.Message{renderOrders(updated)}, messages...)
					}
				}
				return messages
			},
		}, nil
	},
}

// mergeOrders returns orders with the values in options applied.
func mergeOrders(orders rules.Orders, options command.Options) rules.Orders {
	orders.Camp = cmp.Or(rules.CampKind(options.String("camp")), orders.Camp)
	if orders.Camp == campAsLast {
		orders.Camp = rules.NoCamp
	}
	if options.Has("fog") {
		orders.LetsGo = options.String("fog") == string(rules.Loose)
	}
	if options.Has("votes") {
		orders.AlwaysCounted = options.String("votes") == votesWaitForMe
	}
	return orders
}

var campOrderTexts = map[rules.CampKind]discord.Text{
	rules.NoCamp: "as the night before", rules.Fire: "with a fire", rules.NoFire: "with no fire",
}

func renderOrders(character rules.CharacterView) discord.Message {
	orders := character.Orders
	message := playerview.NewEphemeralMessage(playerview.JoinLines(
		"⛺ If nobody chooses, camp **"+campOrderTexts[orders.Camp]+"**. A night that could make a boleman gets a fire.",
		"🌫️ In the Fog, **"+cmp.Or(
			playerview.IncludeTextIf(orders.LetsGo, "let go"),
			"hold on",
		)+"**. Its creature is driven off.",
		cmp.Or(playerview.IncludeTextIf(orders.AlwaysCounted, "🗳️ A vote **waits for you**, until it closes."),
			"🗳️ In a vote, **follow the majority**."),
		playerview.IncludeTextIf(character.Silent, "💤 **Away.** Nobody waits for you until you next act."),
		"-# You are silent after a whole scheduled day without acting. Change these with the command's options.",
	))
	message.Title = discord.Textf("Standing orders · %s", character.Name)
	return message
}
