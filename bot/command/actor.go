package command

import (
	"errors"
	"slices"

	"forestdeep/bot/discord"
	"forestdeep/bot/playerview"
	"forestdeep/rules"
	"forestdeep/rules/normalize"
	"forestdeep/rules/ruleerror"
)

// ActorOption is the name of the option that selects the acting character.
const ActorOption = "as"

var errOtherGroupsMessage = errors.New("the clicked message belongs to another group")

// ambiguousActorError lists the characters that a request could be for.
type ambiguousActorError []rules.CharacterView

func (ambiguousActorError) Error() string { return "more than one character could act" }

// BuildCharacterCandidates returns a candidate for each of characters.
func BuildCharacterCandidates(characters []rules.CharacterView) []Candidate {
	candidates := make([]Candidate, len(characters))
	for i, character := range characters {
		candidates[i] = Candidate{Value: playerview.FormatIDOption(character.ID), Label: character.Name}
		if character.Fate != rules.Alive {
			candidates[i].Label += " (" + string(character.Fate) + ")"
			candidates[i].Aliases = []string{character.Name}
		}
	}
	return candidates
}

// MatchCharacter returns the one of characters that input names.
func MatchCharacter(input string, characters []rules.CharacterView) (rules.CharacterView, error) {
	value, err := MatchCandidate(input, BuildCharacterCandidates(characters), CodeCharacterNameNotFound)
	if err != nil {
		return rules.CharacterView{}, err
	}
	id := ParseIDOption[rules.CharacterID](value)
	return characters[slices.IndexFunc(characters, func(c rules.CharacterView) bool { return c.ID == id })], nil
}

// ResolveCharacter returns the living character named in option, or the zero value if option is absent.
func (r *Request) ResolveCharacter(option string) (rules.CharacterView, error) {
	if !r.Has(option) {
		return rules.CharacterView{}, nil
	}
	return MatchCharacter(r.String(option), r.Campaign.View().LivingCharacters())
}

// OwnsCharacter reports whether the user plays character.
func (r *Request) OwnsCharacter(character rules.CharacterView) bool {
	return character.Player == r.UserID
}

// ListControlledCharacters returns the living characters that the user may act for.
func (r *Request) ListControlledCharacters() []rules.CharacterView {
	if r.Campaign == nil {
		return nil
	}
	living := r.Campaign.View().LivingCharacters()
	if r.IsGM() {
		return living
	}
	return filterCharacters(living, r.OwnsCharacter)
}

func filterCharacters(all []rules.CharacterView, keep func(rules.CharacterView) bool) (kept []rules.CharacterView) {
	for _, character := range all {
		if keep(character) {
			kept = append(kept, character)
		}
	}
	return kept
}

// ListActors returns the characters that the request could be for: the one named in ActorOption, else the user's own,
// else for a GM all of them. A button narrows them to the group whose message it is on.
func (r *Request) ListActors() ([]rules.CharacterView, error) {
	if r.Has(ActorOption) {
		actor, err := r.ResolveCharacter(ActorOption)
		if err != nil {
			return nil, err
		}
		if !r.OwnsCharacter(actor) && !r.IsGM() && !r.approved {
			return nil, ruleerror.New(CodeNotOwnCharacter, "name", actor.Name, "player", playerview.MentionPlayer(actor))
		}
		return []rules.CharacterView{actor}, nil
	}
	actors := r.ListControlledCharacters()
	if len(actors) == 0 {
		return nil, ruleerror.New(CodeNoOwnCharacter)
	}
	if r.Has(playerview.GroupOption) {
		actors = filterCharacters(actors, func(c rules.CharacterView) bool { return c.Group == r.GroupID() })
		if len(actors) == 0 {
			return nil, errOtherGroupsMessage
		}
	}
	if owned := filterCharacters(actors, r.OwnsCharacter); len(owned) > 0 {
		return owned, nil
	}
	return actors, nil
}

// ResolveActor returns a character who acts for their whole group. It fails if the possible actors' groups differ.
func (r *Request) ResolveActor() (rules.CharacterView, error) {
	return r.resolveEquivalentActor(func(_, _ rules.CharacterView) bool { return true })
}

// ResolveDeedActor is ResolveActor, but also fails if deed is pardoned in only some of the possible actors.
func (r *Request) ResolveDeedActor(deed rules.Deed) (rules.CharacterView, error) {
	return r.resolveEquivalentActor(func(a, b rules.CharacterView) bool {
		return a.IsPardoned(deed) == b.IsPardoned(deed)
	})
}

func (r *Request) resolveEquivalentActor(equivalent func(a, b rules.CharacterView) bool) (rules.CharacterView, error) {
	actors, err := r.ListActors()
	if err != nil {
		return rules.CharacterView{}, err
	}
	for _, other := range actors[1:] {
		if other.Group != actors[0].Group || !equivalent(actors[0], other) {
			return rules.CharacterView{}, ambiguousActorError(actors)
		}
	}
	return actors[0], nil
}

// CheckSameGroup returns an error that asks which of actors is meant, unless they are all in one group.
func CheckSameGroup(actors []rules.CharacterView) error {
	if slices.ContainsFunc(actors, func(actor rules.CharacterView) bool { return actor.Group != actors[0].Group }) {
		return ambiguousActorError(actors)
	}
	return nil
}

// ResolveSubject returns the one character that the request is about. It never picks among several.
func (r *Request) ResolveSubject() (rules.CharacterView, error) {
	return r.ResolveEligibleSubject(func(rules.CharacterView) bool { return true })
}

// ResolveEligibleSubject is ResolveSubject among the characters that satisfy isEligible.
// A GM with no eligible character may act for others, but a click then always asks for whom:
// otherwise a double click would act for two.
func (r *Request) ResolveEligibleSubject(isEligible func(rules.CharacterView) bool) (rules.CharacterView, error) {
	actors, err := r.ListActors()
	if err != nil {
		return rules.CharacterView{}, err
	}
	if r.Has(ActorOption) {
		return actors[0], nil
	}
	eligible := filterCharacters(actors, isEligible)
	actsForOthers := len(eligible) == 0
	if actsForOthers {
		eligible = filterCharacters(r.ListControlledCharacters(), isEligible)
	}
	switch {
	case len(eligible) == 0:
		return actors[0], nil // the rules refuse the action with the reason
	case len(eligible) == 1 && (r.Kind != discord.KindComponent || !actsForOthers):
		return eligible[0], nil
	}
	return rules.CharacterView{}, ambiguousActorError(eligible)
}

// ResolveDisplayName returns the name for a note or a roll: the user's character's if unambiguous, else the user's.
func (r *Request) ResolveDisplayName() (string, error) {
	if r.Campaign != nil {
		actors, err := r.ListActors()
		if err != nil && r.Has(ActorOption) {
			return "", err
		}
		if len(actors) == 1 && (r.Has(ActorOption) || r.OwnsCharacter(actors[0])) {
			return actors[0].Name, nil
		}
	}
	return normalize.CleanLine(r.DisplayName), nil
}

// ListOwnGroups returns the groups of the possible actors or, if there are none, every group.
func (r *Request) ListOwnGroups() []rules.GroupID {
	groupIDs := r.Campaign.View().GroupIDs()
	actors, err := r.ListActors()
	if err != nil {
		return groupIDs
	}
	return slices.DeleteFunc(groupIDs, func(id rules.GroupID) bool {
		return !slices.ContainsFunc(actors, func(actor rules.CharacterView) bool { return actor.Group == id })
	})
}

// renderActorPrompt asks which of actors is meant. After a click it repeats the button once for each.
func renderActorPrompt(r *Request, actors []rules.CharacterView) discord.Message {
	names, buttons := make([]string, len(actors)), make([]discord.Button, len(actors))
	for i, actor := range actors {
		names[i] = actor.Name
		buttons[i] = discord.Button{
			CustomID: playerview.AppendOption(r.CustomID, ActorOption, playerview.FormatIDOption(actor.ID)),
			Label:    actor.Name,
		}
	}
	if r.Kind != discord.KindComponent {
		return playerview.NewPlainMessage(discord.Textf("Say who with **as**: %s.", normalize.JoinList(names, "or")))
	}
	prompt := playerview.NewEphemeralMessage("For whom?")
	prompt.Rows = playerview.BuildChoiceRows("Choose a character…", buttons)
	return prompt
}
