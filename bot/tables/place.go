package tables

import (
	"fmt"

	"go.yaml.in/yaml/v3"

	"forestdeep/rules/forest"
)

// A placeRecord is the schema of an entry in places.yaml.
type placeRecord struct {
	Row              forest.Row
	Text, Icon       string
	Hint, Glimpse    string
	Suits            []factionName
	Traits           []forest.Trait
	Variants         []forest.DescriptionVariant
	Floors, Canopies [6]string
}

func (p *placeRecord) toLandmark() forest.Landmark {
	l := forest.Landmark{
		Place: forest.Place{Row: p.Row, Text: p.Text, Glimpse: p.Glimpse, Icon: p.Icon, Traits: p.Traits},
		Hint:  p.Hint, Variants: p.Variants, Floors: p.Floors, Canopies: p.Canopies,
	}
	for _, f := range p.Suits {
		l.Factions = append(l.Factions, forest.Faction(f))
	}
	return l
}

// A factionName is a faction that YAML identifies by its name without the article.
type factionName forest.Faction

func (f *factionName) UnmarshalYAML(node *yaml.Node) error {
	for _, known := range forest.AllFactions {
		if known.String() == "the "+node.Value {
			*f = factionName(known)
			return nil
		}
	}
	return fmt.Errorf("line %d: unknown faction %q", node.Line, node.Value)
}
