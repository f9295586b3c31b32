package content

// Item is something that a character carries, with one use. Using it consumes it, unless it is a prize.
type Item struct {
	ID   string `yaml:"id"`
	Name string `yaml:"name"` // with its article: "a warm spyglass"
	// Rumour is the opening words of the rumour whose prize this is, if any. A prize can be used once a day.
	Rumour  string   `yaml:"rumour"`
	Use     ItemUse  `yaml:"use"`
	Effects []Effect `yaml:"effects"` // for UseEffects
	Text    string   `yaml:"text"`    // shown when it is used; {name} is its user
}

// ItemUse identifies the kind of effect applied when an Item is used.
type ItemUse string

// The uses.
const (
	UseEffects   ItemUse = "effects"    // applies the item's Effects
	UseHalveFog  ItemUse = "halve-fog"  // strikes out half of the Fog's wrong paths
	UseCalmNight ItemUse = "calm-night" // tonight costs no paranoia
	UsePassCheck ItemUse = "pass-check" // the group's next check passes
	UseOffering  ItemUse = "offering"   // an open encounter's reaction improves one step
	UseEndHunt   ItemUse = "end-hunt"   // today's hunt cannot find the group
	UseStrike    ItemUse = "strike"     // in a fight, a hit for 2d6
	UseRout      ItemUse = "rout"       // in a fight, the foes test morale at once, at a penalty
	UseEscape    ItemUse = "escape"     // in a fight, the group flees safely
)

// ItemUses lists every ItemUse.
var ItemUses = []ItemUse{
	UseEffects, UseHalveFog, UseCalmNight, UsePassCheck, UseOffering, UseEndHunt, UseStrike, UseRout, UseEscape,
}
