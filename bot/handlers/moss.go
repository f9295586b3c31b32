package handlers

import (
	"fmt"
	"slices"
	"strconv"

	"forestdeep/bot/command"
	"forestdeep/bot/discord"
	"forestdeep/bot/playerview"
	"forestdeep/rules"
	"forestdeep/rules/ruleerror"
)

// shownEnmityOption holds the enmity that the modal's title showed. If it is unchanged, the modal is the confirmation.
const shownEnmityOption = "enmity"

var mossCommand = &command.Definition{
	Name:        "moss",
	Description: "Eat the moss and hear one true thing, for 20 enmity.",
	Options: []command.Option{
		command.ChoiceOption("about", "What to ask, in a living forest. The deeper you are, the fuller the answer.",
			rules.MossTopics...).AsSecret(),
		command.StringOption("question", "What you hope to learn. Only you and the GM see it.",
			rules.MaxTextLength).AsSecret(),
		actorOption,
	},
	BuildModal: buildMossModal,
	Handle: func(r *command.Request) (command.Outcome, error) {
		actor, err := r.ResolveSubject()
		return command.Apply{
			Actor: actor,
			Action: rules.EatMoss{
				ActorID: actor.ID, Question: r.String("question"), Topic: rules.MossTopic(r.String("about")),
			},
			Confirmed: r.String(shownEnmityOption) == strconv.Itoa(r.Campaign.Enmity),
		}, err
	},
}

func buildMossModal(r *command.Request) (*discord.Modal, error) {
	actor, err := r.ResolveSubject()
	if err != nil {
		return nil, err
	}
	fields := []discord.ModalField{
		{CustomID: "question", Label: "A question? It may tell you something else.", Multiline: true, Optional: true},
	}
	if r.Campaign.IsLiving() {
		topics := r.Campaign.ListMossTopics(actor.ID)
		if len(topics) == 0 {
			return nil, ruleerror.New(rules.CodeMossHasNoTruth)
		}
		fields[0].Label = "Anything more, in your own words?"
		fields = slices.Insert(fields, 0, buildMossTopicField(topics))
	}
	return &discord.Modal{
		CustomID: playerview.EncodeCustomID("moss",
			command.ActorOption, playerview.FormatIDOption(actor.ID),
			playerview.GroupOption, strconv.Itoa(int(actor.Group)),
			playerview.SceneOption, string(r.Campaign.View().FindSceneID(actor.Group)),
			shownEnmityOption, strconv.Itoa(r.Campaign.Enmity)),
		Title:  fmt.Sprintf("Eat the moss? Enmity %d → %d", r.Campaign.Enmity, r.Campaign.ComputeEnmityAfter(rules.Moss)),
		Fields: fields,
	}, nil
}

var mossTopicLabels = map[rules.MossTopic]string{
	rules.TopicRumour: "Where does the rumour lie?",
	rules.TopicWayOut: "Which is the way out?",
	rules.TopicNearby: "What rules or waits nearby?",
	rules.TopicWant:   "What does the Forest want?",
	rules.TopicPact:   "Will the Forest make a pact?",
}

func buildMossTopicField(topics []rules.MossTopic) discord.ModalField {
	field := discord.ModalField{
		CustomID: "about", Label: "What do you ask? Deeper moss knows more.", Value: string(topics[0]),
	}
	for _, topic := range topics {
		field.Choices = append(field.Choices, discord.Choice{Name: mossTopicLabels[topic], Value: string(topic)})
	}
	return field
}

// buildMossAnswerModal shows the GM the pending question of the character in the option "who", and takes a whisper.
func buildMossAnswerModal(r *command.Request) (*discord.Modal, error) {
	asker, err := r.ResolveCharacter("who")
	if err != nil {
		return nil, err
	}
	question := r.Campaign.FindMossQuestion(asker.ID)
	return &discord.Modal{
		CustomID: playerview.EncodeCustomID(r.Command, "who", playerview.FormatIDOption(asker.ID)),
		Title:    "The moss answers " + asker.Name,
		Fields: []discord.ModalField{
			{CustomID: "question", Label: "They asked", Value: question, Multiline: true, Optional: true},
			{CustomID: "text", Label: "What they alone hear", Multiline: true},
		},
	}, nil
}
