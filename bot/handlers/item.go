package handlers

import (
	"slices"
	"strings"

	"forestdeep/bot/command"
	"forestdeep/bot/playerview"
	"forestdeep/rules"
	"forestdeep/rules/ruleerror"
)

var useCommand = &command.Definition{
	Name:        "use",
	Description: "Use an item that your group carries.",
	LivingOnly:  true,
	Options: []command.Option{
		command.AutocompleteOption("item", "Which one. Leave it out to see them all.", suggestItems),
		actorOption,
	},
	Handle: handleUse,
}

func handleUse(r *command.Request) (command.Outcome, error) {
	if !r.Campaign.IsLiving() {
		return nil, ruleerror.New(rules.CodeLivingOnly)
	}
	actor, err := r.ResolveActor()
	if err != nil {
		return nil, err
	}
	scene := r.Campaign.View().Scene(actor.Group)
	if !r.Has("item") {
		return command.NewReply(playerview.RenderItemPrompt(scene)), nil
	}
	id, err := command.MatchCandidate(r.String("item"), listItemCandidates(scene), rules.CodeItemNotCarried)
	if err != nil {
		return nil, err
	}
	isPersonal := func(item rules.ItemView) bool { return item.ID == id && rules.HasPersonalEffect(item.Effects) }
	if scene.Fight != nil || slices.ContainsFunc(scene.Items, isPersonal) {
		actor, err = r.ResolveSubject()
	}
	return command.Apply{Actor: actor, Action: rules.UseItem{ActorID: actor.ID, ItemID: id}}, err
}

func listItemCandidates(scene *rules.Scene) (candidates []command.Candidate) {
	for _, item := range scene.Items {
		if !slices.ContainsFunc(candidates, func(c command.Candidate) bool { return c.Value == item.ID }) {
			aliases := []string{strings.ReplaceAll(item.ID, "-", " ")}
			candidates = append(candidates, command.Candidate{Value: item.ID, Label: item.Name, Aliases: aliases})
		}
	}
	return candidates
}

func suggestItems(r *command.Request) []command.Candidate {
	actor, err := r.ResolveActor()
	if err != nil {
		return nil
	}
	return listItemCandidates(r.Campaign.View().Scene(actor.Group))
}
