package rules

// Odds forecasts tonight for one group. It assumes that every other group uses its chosen or default camp, and that
// no groups merge.
type Odds struct {
	Fire, NoFire    NightForecast
	ExpectedEscapes float64 // the mean number of escapes that a lost group still needs
}

// A NightForecast is the expected result of one CampKind.
type NightForecast struct {
	Enmity      int // at the hunt roll
	HuntChance  float64
	FoundChance float64 // the probability that a hunt finds a group that is not hidden
	Characters  []CharacterForecast
}

// A CharacterForecast is the expected effect of the night on one character's paranoia.
type CharacterForecast struct {
	Name                    string
	Paranoia                int
	MeanLoss, BolemanChance float64
}

// ComputeOdds returns the odds for group id, which must be in GroupIDs.
func (v View) ComputeOdds(id GroupID) Odds {
	odds := Odds{Fire: v.campaign.forecastNight(id, Fire), NoFire: v.campaign.forecastNight(id, NoFire)}
	if g := v.campaign.findGroup(id); g.isLost() {
		odds.ExpectedEscapes = computeExpectedEscapes(g.LostClock)
	}
	return odds
}

// forecastNight sets the camp of group id to kind in a copy of c, and runs the dawnPhases marked inForecast.
func (c *Campaign) forecastNight(id GroupID, kind CampKind) NightForecast {
	t := &transaction{Campaign: c.clone()}
	g := t.findGroup(id)
	g.Camp = kind
	for _, phase := range dawnPhases {
		if phase.inForecast {
			phase.run(t)
		}
	}
	allAbsentChance := 1.0 // there is no hunt roll if no group is in the Deep at dawn
	for _, other := range t.listGroupsInDeep() {
		allAbsentChance *= t.computeAbsenceChance(other)
	}
	forecast := NightForecast{
		Enmity:     t.Enmity,
		HuntChance: (1 - allAbsentChance) * float64(min(t.Enmity, HuntThreshold-1)) / 20,
		Characters: t.forecastCharacters(g),
	}
	if t.isProtectedOn(t.Day + 1) {
		forecast.HuntChance = 0
	}
	if !t.HasHouseRule(FoundByGM) && !t.isInRootways(g) {
		forecast.FoundChance = float64(computeTrackingThreshold(t.Enmity)) / 6
	}
	return forecast
}

func (c *Campaign) forecastCharacters(g *Group) []CharacterForecast {
	var forecasts []CharacterForecast
	for _, member := range c.listMembers(g) {
		forecast := CharacterForecast{Name: member.Name, Paranoia: member.Paranoia}
		if c.isColdNight(g, g.Camp) {
			for face := 1; face <= NightDie; face++ {
				forecast.MeanLoss += float64(min(face*c.computeLossMultiplier(member), member.Paranoia)) / NightDie
			}
		}
		for _, risk := range c.listNightRisks(g, []*Character{member}, g.Camp) {
			forecast.BolemanChance = float64(risk.Faces) / float64(risk.Sides)
		}
		forecasts = append(forecasts, forecast)
	}
	return forecasts
}

// computeAbsenceChance returns the probability that g is no longer in the Deep at dawn, because its campfire escape
// puts it outside or because every member becomes a boleman.
func (c *Campaign) computeAbsenceChance(g *Group) float64 {
	if c.canEscapeByCampfire(g) {
		return float64(max(7-g.LostClock, 0)) / 6 * maxExitRoll / 6
	}
	chance := 1.0
	for _, forecast := range c.forecastCharacters(g) {
		chance *= forecast.BolemanChance
	}
	return chance
}

// computeExpectedEscapes returns the mean number of d6 rolls whose sum first reaches clock.
func computeExpectedEscapes(clock int) float64 {
	var expected [MaxLostClock + 1]float64
	for remaining := 1; remaining <= clock; remaining++ {
		expected[remaining] = 1
		for face := 1; face <= 6; face++ {
			expected[remaining] += expected[max(remaining-face, 0)] / 6
		}
	}
	return expected[clock]
}
