package mapimage

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"forestdeep/bot/tables"
	"forestdeep/rules"
	"forestdeep/rules/forest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func selectFactionMode(seed int) forest.FactionMode {
	return forest.FactionModes[seed%len(forest.FactionModes)]
}

func newCampaign(size forest.Size, seed int) rules.Campaign {
	options := forest.Options{Size: size, Seed: fmt.Sprint(seed), Factions: selectFactionMode(seed)}
	return rules.NewCampaign(must(forest.Generate(options, tables.LoadBuiltIn())), "")
}

// addExploringGroup adds a group that takes a random walk from the first entrance, preferring unvisited piths, until
// the campaign has visitedCount visited piths.
func addExploringGroup(campaign rules.Campaign, visitedCount int) rules.Campaign {
	random := rand.New(rand.NewPCG(uint64(visitedCount), 0))
	location := rules.NewLocation(campaign.Forest.ListEntrances()[0])
	group := &rules.Group{ID: rules.GroupID(len(campaign.Groups) + 1), Location: location}
	for {
		if !slices.Contains(campaign.Visited, group.Pith) {
			campaign.Visited = append(campaign.Visited, group.Pith)
		}
		if len(campaign.Visited) >= visitedCount {
			break
		}
		exits := campaign.Forest.ListExits(group.Pith)
		next := exits[random.IntN(len(exits))].To
		index := slices.IndexFunc(exits, func(exit forest.Exit) bool { return !slices.Contains(campaign.Visited, exit.To) })
		if index >= 0 {
			next = exits[index].To
		}
		group.Trail = append(group.Trail[max(0, len(group.Trail)-5):], group.Pith)
		group.Pith = next
	}
	slices.Sort(campaign.Visited)
	campaign.Groups = append(campaign.Groups, group)
	campaign.Characters = append(campaign.Characters, &rules.Character{
		ID:    rules.CharacterID(group.ID),
		Sheet: rules.Sheet{Name: fmt.Sprint("Wren ", group.ID)},
		Fate:  rules.Alive,
		Group: group.ID,
	})
	return campaign
}

// newEditedAtlas returns a GM's map with long added paths and links, and the maximum number of groups at one pith.
func newEditedAtlas() rules.MapView {
	view := newCampaign(forest.Medium, 5).BuildAtlas()
	for i, pathType := range []forest.PathType{forest.Rootway, forest.CanopyWay, forest.Road, forest.Stream} {
		view.Paths = append(view.Paths, forest.Path{From: view.Piths[i].ID, To: view.Piths[20+i].ID, Type: pathType})
	}
	for i := range rules.MaxLivingCharacters {
		name := rules.GroupName{FirstMember: fmt.Sprint("Wren ", i)}
		group := rules.GroupMarker{Name: name, Pith: view.Piths[0].ID, Trail: []forest.PithID{999}}
		view.GroupMarkers = append(view.GroupMarkers, group)
	}
	return view
}

// newCampaignWithLevels returns a campaign whose forest has the canopy and the rootways.
func newCampaignWithLevels(size forest.Size, seed int) rules.Campaign {
	campaign := newCampaign(size, seed)
	campaign.Forest = must(campaign.Forest.WithLevels(tables.LoadBuiltIn()))
	return campaign
}

// addGroupOnLevel adds a group that has taken the first way to level, and then at most moveCount paths on it.
func addGroupOnLevel(campaign rules.Campaign, level forest.Level, moveCount int) rules.Campaign {
	campaign = addExploringGroup(campaign, 1)
	f, group := campaign.Forest, campaign.Groups[len(campaign.Groups)-1]
	way := f.Levels.Get(level).Ways[0]
	group.Pith, campaign.Visited = way.To, append(campaign.Visited, way.From, way.To)
	for range moveCount {
		exits := f.ListExits(group.Pith)
		index := slices.IndexFunc(exits, func(exit forest.Exit) bool {
			return f.GetLevel(exit.To) == level && !slices.Contains(campaign.Visited, exit.To)
		})
		if index >= 0 {
			group.Trail, group.Pith = append(group.Trail, group.Pith), exits[index].To
			campaign.Visited = append(campaign.Visited, group.Pith)
		}
	}
	slices.Sort(campaign.Visited)
	campaign.Visited = slices.Compact(campaign.Visited)
	return campaign
}
