package handlers

import (
	"cmp"
	"strings"

	"forestdeep/bot/command"
	"forestdeep/bot/discord"
	"forestdeep/bot/narration"
	"forestdeep/bot/playerview"
	"forestdeep/bot/tables"
	"forestdeep/rules"
)

var oracleCommand = &command.Definition{
	Name:        "oracle",
	Description: "Ask a yes-or-no question, here or in any channel.",
	Permission:  command.PermissionAnyone,
	Options: []command.Option{
		command.StringOption("question", "Everyone can read it.", rules.MaxTextLength).AsRequired(),
		command.ChoiceOption("odds", "How likely a yes is: 10%, 25%, 50%, 75% or 90%. Even, unless you say.",
			rules.Likelihoods...),
		actorOption,
	},
	BuildModal: buildOracleModal,
	Handle:     handleOracle,
}

func handleOracle(r *command.Request) (command.Outcome, error) {
	author, err := r.ResolveDisplayName()
	if err != nil {
		return nil, err
	}
	likelihood := cmp.Or(rules.Likelihood(r.String("odds")), rules.EvenOdds)
	answer, err := rules.RollOracle(likelihood, tables.LoadLibrary().OracleWords, r.Dice)
	if err != nil {
		return nil, err
	}
	event := rules.OracleConsulted{Author: author, Question: r.String("question"), OracleAnswer: answer}
	message := playerview.NewPublicMessage(playerview.RenderLines(narration.RenderOracleConsulted(event)...))
	if r.Campaign == nil {
		return command.NewReply(message), nil
	}
	return command.Apply{Action: rules.JournalAction{Event: event, Dice: answer.ListRolls()}, Unjournaled: &message}, nil
}

func buildOracleModal(*command.Request) (*discord.Modal, error) {
	var choices []discord.Choice
	for _, likelihood := range rules.Likelihoods {
		name := narration.Capitalize(strings.ReplaceAll(string(likelihood), "-", " "))
		choices = append(choices, discord.Choice{Name: name, Value: string(likelihood)})
	}
	customID := playerview.EncodeCustomID("oracle")
	return &discord.Modal{CustomID: customID, Title: "Ask the oracle", Fields: []discord.ModalField{
		{CustomID: "question", Label: "A question, to be answered yes or no", Multiline: true},
		{CustomID: "odds", Label: "How likely is a yes?", Value: string(rules.EvenOdds), Choices: choices},
	}}, nil
}
