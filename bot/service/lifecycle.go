package service

import (
	"time"

	"forestdeep/rules"
	"forestdeep/store"
)

// NewCampaign is the input of Create.
type NewCampaign struct {
	GuildID string
	Game    rules.Campaign
	Journal []store.Entry  // of an imported campaign
	Secrets []store.Secret // the undelivered secrets in Journal
	// EraseReplaced erases the channel's campaign, if any, instead of keeping it restorable.
	EraseReplaced bool
}

// Create replaces the channel's campaign, if any, with one whose GM is request.UserID, and applies request to it.
func (s *Session) Create(request ActionRequest, campaign NewCampaign) (*Result, error) {
	initial := &store.Campaign{
		Campaign: campaign.Game,
		CampaignMetadata: store.CampaignMetadata{
			Guild: campaign.GuildID, Channel: s.channelID, GMs: []string{request.UserID}, CreationActionID: request.ID,
			UndeliveredSecrets: campaign.Secrets,
		},
	}
	return s.applyAndCommit(initial, request, func(change store.Change) (*store.Campaign, error) {
		change.ReplacedAt = s.service.getDeletionTime(campaign.EraseReplaced)
		return s.service.store.CreateCampaign(change, campaign.Journal)
	})
}

// Delete removes the channel's campaign, if any, from guildID. It remains restorable unless erase is true.
func (s *Session) Delete(guildID string, erase bool) error {
	if err := s.service.store.DeleteCampaign(guildID, s.channelID, s.service.getDeletionTime(erase)); err != nil {
		return wrapSaveError(err)
	}
	s.Campaign = nil
	return nil
}

// Restore makes the deleted campaign deletedID of guildID that of the channel, and resumes its schedule without the
// dawns that it missed. Any campaign that it replaces remains restorable. Buttons older than actionID become stale.
func (s *Session) Restore(guildID, deletedID string, actionID rules.ActionID) error {
	now := s.service.Now()
	campaign, err := s.service.store.RestoreCampaign(store.Restoration{
		Guild: guildID, DeletedID: deletedID, Channel: s.channelID, Now: now, ReplacedAt: now,
		UpdateMetadata: func(metadata *store.CampaignMetadata) {
			metadata.CreationActionID = actionID
			metadata.NextTimerAt = time.Time{}
			if !metadata.NextDawnAt.IsZero() {
				metadata.NextDawnAt = metadata.Schedule.FindNextDawn(now, metadata.LastDawnDate)
			}
		},
	})
	if err != nil {
		return wrapSaveError(err)
	}
	s.Campaign = campaign
	s.service.OnReschedule()
	return nil
}

// EraseDeletedCampaign erases the deleted campaign deletedID of guildID.
func (s *Service) EraseDeletedCampaign(guildID, deletedID string) error {
	return wrapSaveError(s.store.EraseDeletedCampaign(guildID, deletedID))
}

// RecordThread records that campaign is played in threadID.
func (s *Service) RecordThread(campaign *store.Campaign, threadID string) error {
	return s.store.RecordThread(campaign, threadID)
}

// getDeletionTime returns the deletion time to store, which is zero for an immediate erasure.
func (s *Service) getDeletionTime(erase bool) time.Time {
	if erase {
		return time.Time{}
	}
	return s.Now()
}
