package mapimage

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"forestdeep/bot/tables"
	"forestdeep/rules/forest"
)

func TestRenderMap_DrawsEachLevelWithEveryLabel(t *testing.T) {
	for seed, size := range forest.Sizes {
		campaign := newCampaignWithLevels(size, seed)
		for _, level := range forest.ExtraLevels {
			view := campaign.BuildLevelAtlas(level)
			assertLabelsUnobstructed(t, newLayout(view, Options{}))
			result := must(RenderMap(view, Options{}))
			assertValidImage(t, result)
			if len(result.PNG) >= 1e6 || len(result.Unlabelled) > 0 {
				t.Errorf("%s %s: got %d bytes and unlabelled piths %v, expected under 1 MB and none",
					size, level, len(result.PNG), result.Unlabelled)
			}
			if expected := fmt.Sprintf("Map of the %s of ", level); !strings.HasPrefix(result.Alt, expected) {
				t.Errorf("got alt text %q, expected prefix %q", result.Alt, expected)
			}
		}
	}
}

func TestRenderMap_PlayerLevelMapIsIndependentOfUnseenPiths(t *testing.T) {
	for _, level := range forest.ExtraLevels {
		campaign := addGroupOnLevel(newCampaignWithLevels(forest.Large, 3), level, 2)
		before := must(RenderMap(campaign.View().BuildLevelMap(level), Options{}))

		leadsToVisited := func(exit forest.Exit) bool { return slices.Contains(campaign.Visited, exit.To) }
		for _, pith := range campaign.Forest.ListAllPiths() {
			if slices.Contains(campaign.Visited, pith.ID) {
				continue
			}
			pith.Name, pith.Place = "Elsewhere", 0
			if !slices.ContainsFunc(campaign.Forest.ListExits(pith.ID), leadsToVisited) {
				pith.X, pith.Y = 3*pith.Y, 3*pith.X
			}
		}
		after := must(RenderMap(campaign.View().BuildLevelMap(level), Options{}))
		if !bytes.Equal(before.PNG, after.PNG) || before.Alt != after.Alt {
			t.Errorf("%s: got a different image after editing unseen piths, expected an identical image", level)
		}
	}
}

func TestLayoutLevelExits_MarksBothEndsOfEachWay(t *testing.T) {
	campaign := newCampaignWithLevels(forest.Medium, 2)
	for level, arrows := range map[forest.Level][2]string{
		forest.CanopyLevel: {"arrow-up", "arrow-down"}, forest.RootwaysLevel: {"arrow-down", "arrow-up"},
	} {
		levelLayout := newLayout(campaign.BuildLevelAtlas(level), Options{})
		for _, way := range campaign.Forest.Levels.Get(level).Ways {
			index := slices.IndexFunc(campaign.Forest.ListExits(way.From), func(e forest.Exit) bool { return e.To == way.To })
			floorLayout := newLayout(campaign.BuildAtlas(), Options{LetterExitsOf: way.From})
			assertHasBadge(t, floorLayout, arrows[0], string(rune('A'+index)))
			assertHasBadge(t, levelLayout, arrows[1], fmt.Sprint(way.From))
		}
	}
}

func assertHasBadge(t *testing.T, l *layout, symbol, text string) {
	t.Helper()
	if !slices.ContainsFunc(l.badges, func(b positionedBadge) bool { return b.symbol.Name == symbol && b.text == text }) {
		t.Errorf("%s: got no %s badge with text %q, expected one", l.Level, symbol, text)
	}
}

func TestSelectLevelIcon_IsUniquePerBuiltInPlace(t *testing.T) {
	for _, level := range forest.ExtraLevels {
		usedIcons := map[string]bool{levelStyles[level].fallbackIcon: true}
		for _, place := range tables.LoadBuiltIn().LevelPlaces[level] {
			name := selectLevelIcon(forest.Place{Icon: place.Icon}, level).Name
			if usedIcons[name] {
				t.Errorf("%s: got icon %q, expected a unique icon in %s.svg", place.Glimpse, name, level)
			}
			usedIcons[name] = true
		}
	}
}
