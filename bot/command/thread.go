package command

import (
	"forestdeep/bot/discord"
	"forestdeep/store"
)

// UsesParentCampaign reports whether the request is in a thread and Campaign is that of the thread's parent channel.
func (r *Request) UsesParentCampaign() bool {
	return r.Campaign != nil && r.Campaign.Channel != r.ChannelID
}

// loadParentCampaign returns the campaign that a thread without its own inherits, or nil. A command that installs a
// campaign inherits it only if it has been played in the thread; a command that needs one records that it has.
func (e *execution) loadParentCampaign() (*store.Campaign, error) {
	r := e.request
	campaign, err := r.Store.LoadCampaign(r.ParentChannelID)
	if r.Definition.Permission.installsCampaign() {
		if campaign == nil {
			return nil, nil // an unreadable parent cannot be played, so it does not reserve the thread
		}
		if isPlayed, err := r.Store.IsPlayedInThread(campaign, r.ChannelID); !isPlayed {
			return nil, err
		}
		return campaign, nil
	}
	if campaign != nil && r.Definition.Permission != PermissionAnyone && r.Kind != discord.KindAutocomplete {
		if err := e.router.service.RecordThread(campaign, r.ChannelID); err != nil {
			e.router.log.Error().Err(err).Str("channel", r.ChannelID).Msg("recording a campaign's thread failed")
		}
	}
	return campaign, err
}

// lockOwnChannel moves the session from the parent channel to the thread, if the request uses the parent's campaign.
func (e *execution) lockOwnChannel() error {
	if e.session.ChannelID() == e.request.ChannelID {
		return nil
	}
	if err := e.session.DeleteConfirmation(e.confirmationKey); err != nil {
		return err
	}
	e.session.Unlock()
	e.session = e.router.service.Lock(e.request.ChannelID)
	return nil
}
