package rules

import (
	"fmt"
	"slices"

	"forestdeep/rules/forest"
	"forestdeep/rules/normalize"
)

// maxCounter bounds the counters that have no limit in the rules. It is unreachable in play and far from overflow.
const maxCounter = 1 << 30

// Validate returns an error for the first invariant that c violates. ApplyAction preserves the invariants, so only
// a campaign from another source needs validation.
func (c Campaign) Validate() error {
	var v validator
	v.require(c.Forest != nil, "forest is missing")
	v.require(!slices.Contains(c.Characters, nil), "characters contains null")
	v.require(!slices.Contains(c.InactiveCharacters, nil), "inactive characters contain null")
	v.require(!slices.Contains(c.Groups, nil), "groups contains null")
	if v.err != nil {
		return v.err
	}
	if err := c.Forest.Validate(); err != nil {
		return err
	}
	if err := c.validateState(); err != nil {
		return err
	}
	for i, character := range c.AllCharacters() {
		if err := c.validateCharacter(character, CharacterID(i+1)); err != nil {
			return fmt.Errorf("character %d: %w", i+1, err)
		}
	}
	for _, g := range c.Groups {
		if err := c.validateGroup(g); err != nil {
			return fmt.Errorf("group %d: %w", g.ID, err)
		}
	}
	return nil
}

func (c *Campaign) validateState() error {
	var v validator
	v.requireRange("day", c.Day, 1, maxCounter)
	v.requireRange("last_group", int(c.LastGroupID), 0, maxCounter)
	v.requireRange("enmity", c.Enmity, 0, MaxEnmity)
	c.validateCharacterLists(&v)
	c.validateLivingState(&v)
	c.validateFightState(&v)
	v.requireRange("the length of expedition.non_participants", len(c.Expedition.NonParticipants), 0, MaxCharacters)
	c.validatePithSet(&v, "visited", c.Visited)
	c.validatePithSet(&v, "revealed", c.Revealed)
	for _, rule := range c.HouseRules {
		v.require(slices.Contains(HouseRules, rule), "house_rules contains the unknown value %.40q", rule)
	}

	blocker := c.DawnSchedule.Blocker
	requireOneOf(&v, "mornings.waits", blocker,
		NotBlocked, BlockedByFog, BlockedByFight, BlockedByChoice, BlockedByGM, BlockedByInactivity, BlockedByCamp)
	v.require(blocker == NotBlocked || c.DawnSchedule.Scheduled, "mornings.waits is set without mornings.scheduled")

	v.requireRange("the length of whispers", len(c.Whispers), 0, MaxWhispers)
	for _, whisper := range c.Whispers {
		v.require(c.findCharacter(whisper.To) != nil, "whispers.to is %d, expected a character ID", whisper.To)
		v.requireMaxLength("whispers.text", whisper.Text, MaxTextLength)
	}

	v.requireRange("the length of tally", len(c.DieStats), 0, len(trackedDieSizes))
	for _, stats := range c.DieStats {
		isTracked := slices.Contains(trackedDieSizes, stats.Sides)
		v.require(isTracked, "tally.d is %d, expected one of %v", stats.Sides, trackedDieSizes)
		v.requireRange("tally.rolls", stats.Rolls, 1, stats.Sum)
	}
	return v.err
}

func (c *Campaign) validateCharacterLists(v *validator) {
	v.requireRange("the number of characters", int(c.NextCharacterID())-1, 0, MaxCharacters)
	v.requireRange("the number of living characters", len(c.Characters), 0, MaxLivingCharacters)
	v.require(slices.IsSortedFunc(c.Characters, compareByID), "characters is not sorted by id")
	for _, character := range c.Characters {
		v.require(character.isAlive(), "character %d is listed as living, but fate is not alive", character.ID)
	}
	for _, character := range c.InactiveCharacters {
		v.require(!character.isAlive(), "character %d is listed as inactive, but fate is alive", character.ID)
	}
}

func (c *Campaign) validatePithSet(v *validator, field string, ids []forest.PithID) {
	v.require(slices.IsSorted(ids), "%s is not sorted", field)
	for _, id := range ids {
		v.require(c.Forest.Pith(id) != nil, "%s contains %d, expected a pith ID", field, id)
	}
}

func validateSheet(v *validator, sheet Sheet) {
	v.require(sheet.Name != "", "name is empty")
	v.requireMaxLength("name", sheet.Name, MaxNameLength)
	v.require(normalize.CleanLine(sheet.Name) == sheet.Name, "name has invisible characters or extra whitespace")
	requireOneOf(v, "kind", sheet.Kind, allKinds...)
	v.requireMaxLength("damage", sheet.Damage, MaxNameLength)
	v.requireRange("intelligence", sheet.Intelligence, 1, MaxScore)
	v.requireRange("wisdom", sheet.Wisdom, 1, MaxScore)
	if sheet.HD != nil {
		v.requireRange("hd", *sheet.HD, 0, MaxScore)
	}
	if sheet.Attack != nil {
		v.requireRange("attack", *sheet.Attack, -MaxScore, MaxScore)
	}
}

func (c *Campaign) validateCharacter(character *Character, expectedID CharacterID) error {
	var v validator
	validateSheet(&v, character.Sheet)
	c.validateCombatant(&v, character)
	character.Moss.validate(&v)
	v.require(character.ID == expectedID, "id is %d, expected %d", character.ID, expectedID)
	requireOneOf(&v, "fate", character.Fate, Fates...)
	requireOneOf(&v, "light", character.Light, NoLight, Torch, Lantern)
	requireOneOf(&v, "grip", character.Grip, NoGrip, HoldsOn, Loose)
	requireOneOf(&v, "orders.camp", character.Orders.Camp, NoCamp, Fire, NoFire)
	v.requireRange("missed_dawns", character.MissedDawns, 0, silenceThreshold)
	scoreSum := character.Intelligence + character.Wisdom
	v.require(character.ParanoiaMax == scoreSum, "paranoia_max is %d, expected %d", character.ParanoiaMax, scoreSum)
	v.requireRange("paranoia", character.Paranoia, 0, character.ParanoiaMax)
	v.requireRange("homing.fogs", character.Return.FogCount, 0, MaxFogs)
	v.requireRange("today.moved", character.Daily.MovesUsed, -MaxMoves, maxCounter)
	for _, method := range character.Daily.Escapes {
		requireOneOf(&v, "today.escapes", method, Escapes...)
	}
	if creature := character.Creature; creature != nil {
		v.requireRange("creature.form", int(creature.Form), int(OldFriend), int(Nightmare))
		v.requireRange("creature.bonus", creature.Bonus, 0, maxCreatureBonus)
		v.requireMaxLength("creature.face", creature.MimickedName, MaxNameLength)
	}
	if character.isAlive() {
		v.require(character.Paranoia != 0, "paranoia is 0, but fate is alive")
		v.require(c.findGroup(character.Group) != nil, "group is %d, expected a group ID", character.Group)
		v.require(c.checkNameAvailable(character.Name, character.ID) == nil, "name is not unique")
	}
	return v.err
}

func (c *Campaign) validateGroup(g *Group) error {
	var v validator
	v.requireRange("id", int(g.ID), 1, int(c.LastGroupID))
	v.require(c.findGroup(g.ID) == g, "id is not unique")
	v.require(len(c.listMembers(g)) > 0, "no living character is a member")
	c.validateLocation(&v, g)
	requireOneOf(&v, "camp", g.Camp, NoCamp, Fire, NoFire)
	requireOneOf(&v, "last_camp", g.LastCamp, NoCamp, Fire, NoFire)
	requireOneOf(&v, "halt", g.Halt, NoHalt, HaltWolves, HaltRulers, HaltSituation)
	if !g.isInDeep() {
		v.require(!g.Hidden, "hidden is set outside the Deep")
		v.require(!g.Tracked, "tracked is set outside the Deep")
		v.require(g.Halt == NoHalt, "halt is set outside the Deep")
		v.require(g.HungryDays == 0, "hungry_days is set outside the Deep")
		v.require(!g.AskedIfLeaving, "asked is set outside the Deep")
	}
	v.require(!g.Tracked || c.Hunt, "tracked is set without a hunt")
	v.requireRange("rations", g.Rations, 0, MaxSupply)
	v.requireRange("followers", g.Followers, 0, MaxSupply)
	v.requireRange("horses", g.Horses, 0, MaxSupply)
	c.validateFog(&v, g)
	c.validateFight(&v, g)
	c.validateLivingGroup(&v, g)
	c.validateVotes(&v, g)
	return v.err
}

func (c *Campaign) validateLocation(v *validator, g *Group) {
	v.require(!g.isAtPith() || c.isVisited(g.Pith), "pith is %d, expected a visited pith", g.Pith)
	v.require(!g.isAtPith() || c.Forest.IsActive(g.Pith), "pith is %d, expected one on an active level", g.Pith)
	if g.isLost() {
		v.require(g.Pith == outside, "pith is %d, expected 0 for a lost group", g.Pith)
		v.requireRange("lost", g.LostClock, 1, MaxLostClock)
	}
	for _, id := range g.Trail {
		v.require(c.isSeen(id), "trail contains %d, expected a visited or revealed pith", id)
	}
}

func (c *Campaign) validateFog(v *validator, g *Group) {
	fog := g.Fog
	if fog == nil {
		v.require(!c.hasMember(g, (*Character).isInFog), "fog is null, but a member has a grip or a creature")
		return
	}
	requireOneOf(v, "fog.step", fog.Step, Separates, Confuses, Destroys)
	v.require(c.hasMember(g, (*Character).isInFog), "fog is set, but no member has a grip or a creature")
	hasGrip := c.hasMember(g, (*Character).hasGrip)
	v.require(g.isChoosingFogPath() == hasGrip, "fog.step %q does not match the members' grips", fog.Step)
	isValidCount := fog.PathCount == 0 || slices.Contains(fogPathCounts, fog.PathCount)
	v.require(isValidCount, "fog.paths is %d, expected 0 or one of %v", fog.PathCount, fogPathCounts)
	v.requireRange("fog.struck", int(fog.StruckPaths), 0, 1<<fog.PathCount-1)
	v.require(!fog.StruckPaths.Contains(fog.CorrectPath), "fog.struck contains fog.right")
	if g.isChoosingFogPath() {
		v.requireRange("fog.right", fog.CorrectPath, min(fog.PathCount, 1), fog.PathCount)
	}
}
