package rules

import (
	"slices"

	"forestdeep/rules/content"
	"forestdeep/rules/ruleerror"
)

// UseItem makes the actor use an item that any member of their group carries.
type UseItem struct {
	ActorID CharacterID
	ItemID  string
}

// FogPathsStruck reports the wrong paths that an item struck out.
type FogPathsStruck struct{ Paths []int }

// ItemUsed reports that the named character used Item. OutcomeTold and the events of its use follow it.
type ItemUsed struct {
	Name string
	Item Item
}

func (FogPathsStruck) category() Category { return CategoryStory }
func (ItemUsed) category() Category       { return CategoryStory }

// A PathSet is a set of the Fog's paths, with one bit for each.
type PathSet int

// Contains reports whether path, counted from 1, is in s.
func (s PathSet) Contains(path int) bool { return path >= 1 && s>>(path-1)&1 == 1 }

func (a UseItem) applyTo(t *transaction) error {
	if err := t.checkLiving(); err != nil {
		return err
	}
	actor, g, err := t.findActor(a.ActorID)
	if err != nil {
		return err
	}
	index := g.findItemIndex(a.ItemID)
	if index < 0 {
		return ruleerror.New(CodeItemNotCarried, "input", a.ItemID)
	}
	item := g.Items[index]
	if err := t.checkCanUse(g, item); err != nil {
		return err
	}
	t.consumeItem(g, actor, index)
	t.invalidateScene(g)
	return t.applyItem(g, actor, item)
}

// consumeItem reports that actor uses g's item at index, and removes it or, for a prize, marks it as used today.
func (t *transaction) consumeItem(g *Group, actor *Character, index int) {
	item := g.Items[index]
	if item.Prize {
		g.Items = slices.Clone(g.Items)
		g.Items[index].UsedDay = t.Day
	} else {
		g.removeItem(index)
	}
	t.emitEvent(ItemUsed{actor.Name, item})
	if definition := t.library.Items[item.ID]; definition != nil {
		t.emitEvent(OutcomeTold{actor.Name, definition.Text})
	}
}

// checkCanUse returns an error if item would have no use now. The result depends on no secret.
func (c *Campaign) checkCanUse(g *Group, item Item) error {
	if item.Prize && item.UsedDay == c.Day {
		return ruleerror.New(CodePrizeUsedToday)
	}
	if err := c.checkNotHeld(g); err != nil {
		return err
	}
	if g.isInFight() {
		return newErrorUnless(item.hasFightUse(), CodeGroupInFight)
	}
	switch item.Use {
	case content.UseStrike, content.UseRout, content.UseEscape:
		return ruleerror.New(CodeItemNeedsFight)
	case content.UseHalveFog:
		return newErrorUnless(g.isChoosingFogPath() && len(g.Fog.listWrongPaths()) > 0, CodeItemNeedsFog)
	}
	if err := c.checkWaitReason(g, waitingForChoice); err != nil {
		return err
	}
	switch item.Use {
	case content.UseOffering:
		canImprove := g.Situation != nil && g.Situation.IsEncounter() && g.Situation.Reaction != content.Friendly
		return newErrorUnless(canImprove, CodeNoOneToAppease)
	case content.UseEndHunt:
		return newErrorUnless(g.isInDeep() && (c.Hunt || c.HasHouseRule(SecretMornings)), CodeNoHuntToEnd)
	case content.UsePassCheck:
		return newErrorUnless(!g.Boons.PassCheck, CodeBoonAlreadyActive)
	case content.UseCalmNight:
		if g.Boons.CalmNight {
			return ruleerror.New(CodeBoonAlreadyActive)
		}
	}
	return newErrorUnless(g.isInDeep(), CodeOnlyInDeep)
}

func newErrorUnless(condition bool, code ruleerror.Code) error {
	if condition {
		return nil
	}
	return ruleerror.New(code)
}

func (t *transaction) applyItem(g *Group, actor *Character, item Item) error {
	if g.isInFight() {
		return t.useFightItem(g, actor, item)
	}
	switch item.Use {
	case content.UseEffects:
		t.applyConsequence(g, Consequence{actor.ID, item.Effects})
	case content.UseHalveFog:
		t.strikeFogPaths(g)
	case content.UseCalmNight:
		g.Boons.CalmNight = true
	case content.UsePassCheck:
		g.Boons.PassCheck = true
	case content.UseOffering:
		return t.improveReaction(g)
	case content.UseEndHunt:
		t.evadeHunt(g)
	}
	return nil
}

// listWrongPaths returns the wrong paths that are not struck out.
func (f *Fog) listWrongPaths() (paths []int) {
	for path := 1; path <= f.PathCount; path++ {
		if path != f.CorrectPath && !f.StruckPaths.Contains(path) {
			paths = append(paths, path)
		}
	}
	return paths
}

// strikeFogPaths strikes out a random half of the wrong paths of g's Fog, rounded up.
func (t *transaction) strikeFogPaths(g *Group) {
	var event FogPathsStruck
	for range (len(g.Fog.listWrongPaths()) + 1) / 2 {
		path := pickRandom(t, g.Fog.listWrongPaths())
		g.updateFog(func(fog *Fog) { fog.StruckPaths |= 1 << (path - 1) })
		event.Paths = insertSorted(event.Paths, path)
	}
	t.emitEvent(event)
}
