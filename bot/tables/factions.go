package tables

import (
	"fmt"

	"forestdeep/rules/content"
	"forestdeep/rules/forest"
)

// decodeFactionContent adds the profiles, the wants and the sequels to library, and returns their situations.
// library.Factions must be set.
func (d *libraryDecoder) decodeFactionContent(
	library *content.Library, forestTables forest.Tables,
) (situations []*content.Situation) {
	d.decodeFile("living/sequels.yaml", &library.Sequels)
	library.Profiles = map[content.FactionID]*content.FactionProfile{}
	for _, profile := range decodeLists[content.FactionProfile](d, "factions/*.yaml") {
		if library.Profiles[profile.ID] != nil {
			d.failures = append(d.failures, fmt.Errorf("profile %q is duplicated", profile.ID))
		}
		library.Profiles[profile.ID] = profile
		for _, situation := range profile.ListSituations() {
			situation.Faction = profile.ID
			situations = append(situations, situation)
		}
	}
	library.WantByFoundText = map[string]*content.WantOffer{}
	for _, offer := range decodeLists[content.WantOffer](d, "wants.yaml") {
		want := findByPrefix(d, forestTables.Wants, offer.Want, func(o forest.Objective) string { return o.Text })
		library.WantByFoundText[want.Found] = offer
		situations = append(situations, &offer.Situation)
	}
	return situations
}
