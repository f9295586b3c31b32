package handlers

import (
	"forestdeep/bot/command"
	"forestdeep/bot/discord"
	"forestdeep/bot/playerview"
	"forestdeep/rules"
)

var actorOption = command.AutocompleteOption(command.ActorOption,
	"Which of your characters, if you have several. A GM can name anyone.",
	func(r *command.Request) []command.Candidate {
		return command.BuildCharacterCandidates(r.ListControlledCharacters())
	})

func newCharacterOption(name, description string) command.Option {
	return command.AutocompleteOption(name, description, listLivingCandidates)
}

func listLivingCandidates(r *command.Request) []command.Candidate {
	return command.BuildCharacterCandidates(r.Campaign.View().LivingCharacters())
}

// actionBuilder returns the action that a request means for a character.
type actionBuilder func(r *command.Request, characterID rules.CharacterID) rules.Action

// newActionHandler returns a handler that applies buildAction for the character that resolve returns.
func newActionHandler(
	resolve func(*command.Request) (rules.CharacterView, error), buildAction actionBuilder,
) command.Handler {
	return func(r *command.Request) (command.Outcome, error) {
		actor, err := resolve(r)
		if err != nil {
			return nil, err
		}
		return command.Apply{Actor: actor, Action: buildAction(r, actor.ID)}, nil
	}
}

// newGroupHandler returns a handler for an action that any member takes for the whole group.
func newGroupHandler(buildAction actionBuilder) command.Handler {
	return newActionHandler((*command.Request).ResolveActor, buildAction)
}

// newGMHandler returns a handler for a GM's action on the character in the option "who",
// else on the group whose button was clicked, else on character ID zero, which is every group.
func newGMHandler(buildAction actionBuilder) command.Handler {
	return func(r *command.Request) (command.Outcome, error) {
		target, err := r.ResolveCharacter("who")
		if r.Has(playerview.GroupOption) && !r.Has("who") {
			target, err = r.ResolveActor()
		}
		if err != nil {
			return nil, err
		}
		return command.Apply{Action: buildAction(r, target.ID)}, nil
	}
}

// buildClickPrompt returns a question for a click, which may be accidental, and nil for a typed command.
func buildClickPrompt(r *command.Request, buttonLabel string, text discord.Text) *command.ConfirmationPrompt {
	if r.Kind != discord.KindComponent {
		return nil
	}
	return &command.ConfirmationPrompt{Text: text, ButtonLabel: buttonLabel}
}
