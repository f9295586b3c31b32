package bot

// FirstCommand returns the command to suggest to a newcomer in channelID.
func (b *Bot) FirstCommand(channelID string) string {
	if campaign, err := b.store.LoadCampaign(channelID); campaign == nil && err == nil {
		return "/forest create"
	}
	return "/look"
}
