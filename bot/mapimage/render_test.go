package mapimage

import (
	"bytes"
	"image/png"
	"slices"
	"strings"
	"sync"
	"testing"

	"forestdeep/rules"
	"forestdeep/rules/forest"
)

// assertValidImage asserts that result is a PNG of the reported size, with alt text of a valid length.
func assertValidImage(t *testing.T, result Image) {
	t.Helper()
	decoded, err := png.Decode(bytes.NewReader(result.PNG))
	if err != nil {
		t.Fatal(err)
	}
	if size := decoded.Bounds().Size(); size.X != result.Width || size.Y != result.Height {
		t.Errorf("got size %v, expected (%d,%d)", size, result.Width, result.Height)
	}
	if result.Alt == "" || len(result.Alt) > maxAltTextLength {
		t.Errorf("got %d bytes of alt text, expected 1 to %d", len(result.Alt), maxAltTextLength)
	}
}

func TestRender_FilesAreUnderOneMegabyte(t *testing.T) {
	for seed, size := range forest.Sizes {
		campaign := addExploringGroup(newCampaign(size, seed), 9)
		for _, result := range []Image{
			must(RenderMap(campaign.BuildAtlas(), Options{})),
			must(RenderMap(campaign.View().BuildMap(), Options{})),
			must(RenderRegion(campaign.Forest)),
		} {
			assertValidImage(t, result)
			if len(result.PNG) >= 1e6 {
				t.Errorf("got %d bytes, expected under 1 MB: %s", len(result.PNG), result.Alt)
			}
		}
	}
}

func TestRenderMap_IsDeterministic(t *testing.T) {
	view := addExploringGroup(addExploringGroup(newCampaign(forest.Small, 7), 4), 8).View().BuildMap()
	var results [4]Image
	var renders sync.WaitGroup
	for i := range results {
		renders.Go(func() { results[i] = must(RenderMap(view, Options{})) })
	}
	renders.Wait()
	for _, result := range results[1:] {
		if !bytes.Equal(result.PNG, results[0].PNG) || result.Alt != results[0].Alt {
			t.Error("got different images of one view, expected identical images")
		}
	}
}

func TestRenderMap_PlayerMapIsIndependentOfUnseenPiths(t *testing.T) {
	campaign := addExploringGroup(newCampaign(forest.Medium, 3), 6)
	before := must(RenderMap(campaign.View().BuildMap(), Options{}))

	leadsToVisited := func(exit forest.Exit) bool { return slices.Contains(campaign.Visited, exit.To) }
	for i := range campaign.Forest.Piths {
		pith := &campaign.Forest.Piths[i]
		if slices.Contains(campaign.Visited, pith.ID) {
			continue
		}
		pith.Floor, pith.Canopy = 7-pith.Floor, 7-pith.Canopy
		pith.Place, pith.Faction, pith.Rootway = 0, forest.Ants, !pith.Rootway
		if !pith.Entrance && !slices.ContainsFunc(campaign.Forest.ListExits(pith.ID), leadsToVisited) {
			pith.Name, pith.X, pith.Y = "Elsewhere", 3*pith.Y, 3*pith.X
		}
	}
	after := must(RenderMap(campaign.View().BuildMap(), Options{}))
	if !bytes.Equal(before.PNG, after.PNG) || before.Alt != after.Alt {
		t.Error("got a different image after editing unseen piths, expected an identical image")
	}
}

func TestRenderMap_ReportsUnlabelledPiths(t *testing.T) {
	tooLong := strings.Repeat("W", forest.MaxNameLength)
	for name, expectLabel := range map[string]bool{
		"Тёмный Бор": true, "Δρυάδες": true, "<b>**Ash**": true, "The Old Mill by the Weir Pool": true,
		"Wolf Den 🐺": true, "Z\u0351\u036balgo": true, "???": true,
		"黒い森": false, "Den 狼": false, "غابة": false, "🐺": false, "🐺!": false, tooLong: false,
	} {
		pith := rules.MapPith{PithSummary: rules.PithSummary{ID: 1, Name: name, Entrance: true}}
		result := must(RenderMap(rules.MapView{Title: name, Piths: []rules.MapPith{pith}}, Options{}))
		if hasLabel := len(result.Unlabelled) == 0; hasLabel != expectLabel {
			t.Errorf("%q: got label %t, expected %t", name, hasLabel, expectLabel)
		}
		if !strings.Contains(result.Alt, name) {
			t.Errorf("got alt text %q, expected it to contain %q", result.Alt, name)
		}
	}
}

func TestShouldCrop_IsFalseForSmallForest(t *testing.T) {
	campaign := newCampaign(forest.Small, 1)
	if ShouldCrop(campaign.BuildAtlas()) || ShouldCrop(campaign.View().BuildMap()) {
		t.Error("got true, expected false")
	}
}

func TestRenderMap_CropsLargeViewAroundPith(t *testing.T) {
	campaign := addExploringGroup(newCampaign(forest.Massive, 1), 120)
	view, center := campaign.View().BuildMap(), campaign.Groups[0].Pith
	if !ShouldCrop(view) {
		t.Error("ShouldCrop: got false, expected true")
	}
	result := must(RenderMap(view, Options{CropAround: center}))
	if len(result.PithPositions) > 50 || !strings.HasPrefix(result.Alt, "Map of part") {
		t.Errorf("got %d piths and alt text %q, expected a partial map of at most 50", len(result.PithPositions), result.Alt)
	}
	for _, exit := range campaign.Forest.ListExits(center) {
		if _, isVisible := result.PithPositions[exit.To]; !isVisible && slices.Contains(campaign.Visited, exit.To) {
			t.Errorf("adjacent pith %d is outside the viewport", exit.To)
		}
	}
}

func TestRenderMap_HandlesDegenerateViews(t *testing.T) {
	distant := newCampaign(forest.Small, 1).BuildAtlas()
	distant.Piths[0].X, distant.Piths[1].X, distant.Piths[2].Y = 120, -120, 120
	coincident := newCampaign(forest.Small, 1).BuildAtlas()
	for i := range coincident.Piths {
		coincident.Piths[i].X, coincident.Piths[i].Y = float64(i)*1e-9, 0
	}
	for name, view := range map[string]rules.MapView{
		"empty": {}, "edited": newEditedAtlas(), "distant": distant, "coincident": coincident,
	} {
		t.Run(name, func(t *testing.T) {
			assertValidImage(t, must(RenderMap(view, Options{CropAround: 999})))
			assertValidImage(t, must(RenderMap(view, Options{CropAround: 1})))
			assertLabelsUnobstructed(t, newLayout(view, Options{}))
		})
	}
}
