package rules

// Boons are the temporary advantages of a group in Living mode.
type Boons struct {
	Shelter   bool // tonight, at this location, costs no paranoia or enmity and has no encounter
	CalmNight bool // tonight costs no paranoia
	PassCheck bool // the next check passes
	ClueSteps int  // the number of piths at which the rumour's trail still shows
}

// ShelterOffered reports a Shelter effect. Refused is set if the pith has already given shelter in this expedition.
type ShelterOffered struct{ Refused bool }

// SleptSafely reports a night that cost no paranoia because of Boons.
type SleptSafely struct {
	Group     GroupName
	InShelter bool
}

func (SleptSafely) category() Category    { return CategoryStory }
func (ShelterOffered) category() Category { return CategoryStory }

func mergeBoons(a, b Boons) Boons {
	return Boons{
		a.Shelter || b.Shelter, a.CalmNight || b.CalmNight, a.PassCheck || b.PassCheck, max(a.ClueSteps, b.ClueSteps),
	}
}

// giveShelter shelters g tonight. Each pith does so once per expedition.
func (t *transaction) giveShelter(g *Group) {
	if !g.isInDeep() || g.Boons.Shelter {
		return
	}
	g.Boons.Shelter = !containsSorted(t.UsedShelters, g.Pith)
	if g.isAtPith() {
		t.UsedShelters = insertSorted(t.UsedShelters, g.Pith)
	}
	t.emitEvent(ShelterOffered{Refused: !g.Boons.Shelter})
}
