package rules

// InitializeCampaign is the first action of a new or imported campaign. It clears the schedule, and makes every
// earlier button stale.
type InitializeCampaign struct{ Imported bool }

// CampaignInitialized reports the result of InitializeCampaign.
type CampaignInitialized struct {
	Forest   string
	Imported bool
}

func (CampaignInitialized) category() Category { return CategoryStory | CategorySceneChange }

func (a InitializeCampaign) applyTo(t *transaction) error {
	t.DawnSchedule = DawnScheduleState{}
	t.addMissingFactions()
	t.markAllPresent()
	t.invalidateAllScenes()
	t.emitEvent(CampaignInitialized{t.Forest.Name, a.Imported})
	return t.updateLevelsForMode()
}
