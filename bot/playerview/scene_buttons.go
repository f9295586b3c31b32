package playerview

import (
	"slices"
	"strconv"

	"forestdeep/bot/discord"
	"forestdeep/bot/narration"
	"forestdeep/rules"
	"forestdeep/rules/forest"
)

// DestinationOut is the value of the /travel option "to" that leaves the Deep.
const DestinationOut = "out"

// newSceneButton is like NewButton, but the button becomes stale when the scene s ends.
func newSceneButton(s *rules.Scene, emoji, label, command string, options ...string) discord.Button {
	sceneOptions := []string{GroupOption, strconv.Itoa(int(s.Group)), SceneOption, string(s.ID)}
	return NewButton(emoji, label, command, slices.Concat(options, sceneOptions)...)
}

func canMove(s *rules.Scene) bool { return s.Awake && s.MovesLeft > 0 }

func buildRegroupButtons(s *rules.Scene) []discord.Button {
	return includeButtonsIf(len(s.ColocatedGroups) > 0, newSceneButton(s, "🤝", "Regroup", "regroup"))
}

// newJoinGroupButton returns a Join button that adds the new character to the group of s.
func newJoinGroupButton(s *rules.Scene) discord.Button {
	button := JoinButton
	if s.PartySplit {
		button.CustomID = AppendOption(button.CustomID, JoinGroupOption, strconv.Itoa(int(s.Group)))
	}
	return button
}

var mapButton = NewButton("🗺️", "Map", "map")

// buildViewButtons returns the Map and Secret buttons. They are read-only, so they carry no scene ID.
func buildViewButtons(s *rules.Scene) []discord.Button {
	if s.Pith == nil {
		secretButton := NewButton("🔒", "Secret (GM)", "gm screen")
		return append([]discord.Button{mapButton}, includeButtonsIf(s.Situation != nil, secretButton)...)
	}
	return []discord.Button{mapButton, NewButton("🔒", "Secret (GM)", "gm pith", "which", FormatIDOption(s.Pith.ID))}
}

func newTurnBackButton(s *rules.Scene, label string) discord.Button {
	return newSceneButton(s, "🏠", label+" · the Fog comes", "turnback")
}

func newStayButton(s *rules.Scene, label string) discord.Button {
	return newSceneButton(s, "🌲", label, "turnback", "will", "stay")
}

func newEatMossButton(s *rules.Scene) discord.Button {
	wording := narration.Deeds[rules.Moss]
	return newSceneButton(s, wording.Icon, appendCost(wording.Label, s.DeedCosts[rules.Moss]), "moss", ModalOption, "1")
}

// newTravelButton returns a button that travels to destination. The card states the cost that all moves share.
func newTravelButton(s *rules.Scene, label, destination string) discord.Button {
	return newSceneButton(s, "", label, "travel", "to", destination)
}

// formatExitLabel names exit briefly enough for two buttons to share a line on a phone.
func formatExitLabel(exit rules.ExitView) string {
	switch {
	case exit.Bearing.IsVertical() && exit.To != nil:
		return exit.Bearing.Vertical().String() + " to " + exit.To.Name
	case exit.Bearing.IsVertical():
		return FormatExitDirection(exit)
	case exit.To != nil:
		return exit.To.Name
	case exit.Type.IsLink() && exit.Level == forest.FloorLevel:
		return exit.Type.String()
	}
	return exit.Type.String() + " " + exit.Bearing.Abbreviation()
}

// BuildCampButtons returns the camp choices that remain for the group of s, or nil if it is outside or cannot act.
func BuildCampButtons(s *rules.Scene) (buttons []discord.Button) {
	if s.IsOutside() || !s.CanAct {
		return nil
	}
	if s.CampAdvancesDay {
		return append(buttons, newSceneButton(s, "🌄", "Sleep till dawn", "camp", "with", string(s.Camp)))
	}
	if s.Boons.Shelter {
		button := newSceneButton(s, "🛖", "Sleep in shelter · free", "camp", "with", string(rules.NoFire))
		return includeButtonsIf(s.Camp != rules.NoFire, button)
	}
	if s.Camp != rules.Fire && s.AllowsFire() {
		label := appendCost("Campfire", s.DeedCosts[rules.Campfire])
		buttons = append(buttons, newSceneButton(s, "🔥", label, "camp", "with", string(rules.Fire)))
	}
	// In a scheduled campaign a fire is not paid for until dawn, so the group can still switch to a cold camp.
	if s.Camp == rules.NoCamp || s.Camp == rules.Fire && s.Scheduled {
		label := appendCost("Cold camp", s.ColdNightCost)
		buttons = append(buttons, newSceneButton(s, "⛺", label, "camp", "with", string(rules.NoFire)))
	}
	return buttons
}

func buildRestButtons(s *rules.Scene) []discord.Button {
	if s.Camp != rules.NoCamp && !s.CampAdvancesDay {
		return nil
	}
	return []discord.Button{newSceneButton(s, "⛺", "Rest till dawn · free", "camp")}
}

func buildLightButtons(s *rules.Scene) []discord.Button {
	switch {
	case slices.ContainsFunc(s.Members, func(m rules.CharacterView) bool { return m.Light != rules.NoLight }):
		return []discord.Button{newSceneButton(s, "🌘", "Put out the light", "light", "with", "none")}
	case canMove(s) && s.FreeLanterns:
		return []discord.Button{newSceneButton(s, "🏮", "Lantern · free", "light", "with", string(rules.Lantern))}
	case canMove(s):
		label := appendCost("Torch", s.DeedCosts[rules.BearLight])
		return []discord.Button{newSceneButton(s, "🕯️", label, "light", "with", string(rules.Torch))}
	}
	return nil
}

func newDeedButton(s *rules.Scene, deed rules.Deed) discord.Button {
	wording := narration.Deeds[deed]
	return newSceneButton(s, wording.Icon, appendCost(wording.Label, s.DeedCosts[deed]), "deed", "what", string(deed))
}

// canMeetWolves reports whether a Wolf may be in sight: they rule the pith, have found the group, or are hunting.
func canMeetWolves(s *rules.Scene) bool {
	return s.Halt == rules.HaltWolves || s.Hunt || s.Pith != nil && s.Pith.Faction == forest.Wolves
}

// RenderDeedPrompt asks which deed the group of s commits.
func RenderDeedPrompt(s *rules.Scene) discord.Message {
	var buttons []discord.Button
	for _, deed := range rules.Deeds {
		if deed != rules.KillWolf || canMeetWolves(s) {
			buttons = append(buttons, newDeedButton(s, deed))
		}
	}
	return NewEphemeralMessage("The Forest is watching. What do you do?", buttons...)
}
