package forest

// Probabilities in percent.
var (
	homePercentByMode      = map[FactionMode]int{Sparse: 20, Lively: 50, Territories: 20}
	claimPercentByDistance = [...]int{50, 25} // at distances 1 and 2 from a home
)

// assignFactions sets each pith's Faction, and returns the IDs of the factions' home piths.
func (g *generator) assignFactions() []PithID {
	g.Pith(g.centre).Faction = Wolves
	homes := []PithID{g.centre}
	unassigned := shuffleCopy(g.dice, []Faction{Ants, Ettercaps, AesSidhe, EotenMoot, WealdenCourt, Bolemen, Elves})
	for _, i := range g.dice.Perm(len(g.Piths)) {
		p := &g.Piths[i]
		if p.ID == g.centre || len(unassigned) == 0 || !g.rollPercent(homePercentByMode[g.Factions]) {
			continue
		}
		if g.Factions == Territories {
			p.Faction, unassigned = unassigned[0], unassigned[1:]
		} else {
			p.Faction = Faction(g.dice.Roll(8))
		}
		homes = append(homes, p.ID)
	}
	if g.Factions == Territories {
		g.claimTerritories(homes)
	}
	return homes
}

// claimTerritories extends each home's faction to unassigned piths: all homes at distance 1, then all at distance 2.
func (g *generator) claimTerritories(homes []PithID) {
	for i, percent := range claimPercentByDistance {
		for _, home := range homes {
			distances := g.pathGraph.computeDistances(home)
			for _, id := range g.filterPithIDs(func(p *Pith) bool { return distances[p.ID] == i+1 && p.Faction == NoFaction }) {
				if g.rollPercent(percent) {
					g.Pith(id).Faction = g.Pith(home).Faction
				}
			}
		}
	}
}
