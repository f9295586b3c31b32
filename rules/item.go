package rules

import (
	"slices"

	"forestdeep/rules/content"
)

// MaxItems is the number of items that a group can pick up, prizes aside. Merged groups may hold more.
const MaxItems = 8

// maxHeldItems is the maximum length of Group.Items.
const maxHeldItems = 100

// An Item is carried by one member of a group. Name, Use and Effects are copied from the content with ID.
type Item struct {
	ID, Name string
	Use      content.ItemUse
	Effects  []Effect
	Bearer   CharacterID
	Prize    bool // using it does not consume it
	UsedDay  int  // the last day on which a prize was used
}

type (
	// ItemGained reports that the named character picked up Item.
	ItemGained struct {
		Name string
		Item Item
	}
	// ItemLost reports that a group no longer has the named item. Dropped is set if it made room for another.
	ItemLost struct {
		ItemName string
		Dropped  bool
	}
)

func (ItemGained) category() Category { return CategoryStory }
func (ItemLost) category() Category   { return CategoryStory }

// gainItem gives bearer the item of definition, which may be nil. A full group drops its oldest ordinary item.
func (t *transaction) gainItem(g *Group, bearer *Character, definition *content.Item) {
	if definition == nil {
		return
	}
	item := Item{
		ID: definition.ID, Name: definition.Name, Use: definition.Use, Bearer: bearer.ID,
		Effects: ResolveEffects(t.library, definition.Effects, ""), Prize: definition.Rumour != "",
	}
	t.emitEvent(ItemGained{bearer.Name, item})
	if item.Prize && slices.ContainsFunc(g.Items, func(held Item) bool { return held.ID == item.ID }) {
		return // a rumour recurs once all have been used
	}
	if indexes := g.listOrdinaryItemIndexes(); len(indexes) >= MaxItems {
		t.emitEvent(ItemLost{g.removeItem(indexes[0]).Name, true})
	}
	g.addItems(item)
}

// addItems appends items to g.Items, and discards the oldest beyond maxHeldItems.
func (g *Group) addItems(items ...Item) {
	all := slices.Concat(g.Items, items)
	g.Items = all[max(len(all)-maxHeldItems, 0):]
}

// listOrdinaryItemIndexes returns the indexes in g.Items of the items that are not prizes.
func (g *Group) listOrdinaryItemIndexes() (indexes []int) {
	for i, item := range g.Items {
		if !item.Prize {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// findItemIndex returns the index in g.Items of the first item with id, or -1.
func (g *Group) findItemIndex(id string) int {
	return slices.IndexFunc(g.Items, func(item Item) bool { return item.ID == id })
}

// removeItem removes and returns the item at index.
func (g *Group) removeItem(index int) Item {
	item := g.Items[index]
	g.Items = slices.Concat(g.Items[:index], g.Items[index+1:])
	return item
}

// loseItem removes the item with ID target or, for content.TargetAny, a random ordinary item, if g has one.
func (t *transaction) loseItem(g *Group, target string) {
	index := g.findItemIndex(target)
	if indexes := g.listOrdinaryItemIndexes(); target == content.TargetAny && len(indexes) > 0 {
		index = pickRandom(t, indexes)
	}
	if index >= 0 {
		t.emitEvent(ItemLost{ItemName: g.removeItem(index).Name})
	}
}

// hasPrize reports whether g carries the prize of a rumour.
func (g *Group) hasPrize() bool {
	return slices.ContainsFunc(g.Items, func(item Item) bool { return item.Prize })
}

// removeNonMemberItems removes the items of g whose bearer is not a member.
func (c *Campaign) removeNonMemberItems(g *Group) {
	g.Items = filter(g.Items, func(item Item) bool { return c.findCharacter(item.Bearer).Group == g.ID })
}

// transferItems gives the items of the character formerID to the first member of g.
func (c *Campaign) transferItems(g *Group, formerID CharacterID) {
	g.Items = slices.Clone(g.Items)
	for i := range g.Items {
		if g.Items[i].Bearer == formerID {
			g.Items[i].Bearer = c.listMembers(g)[0].ID
		}
	}
}
