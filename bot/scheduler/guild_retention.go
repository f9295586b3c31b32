package scheduler

import (
	"errors"
	"slices"
	"time"
)

// guildRetention is how long a guild's campaigns are kept after the bot is removed from it.
const guildRetention = 30 * 24 * time.Hour

// OnGuildAvailable cancels the pending deletion of guildID, if any.
func (s *Scheduler) OnGuildAvailable(guildID string) {
	s.confirmedRemovals.Delete(guildID)
	s.setGuildRemovedAt(guildID, time.Time{})
}

// OnGuildRemoved starts the retention period of guildID.
func (s *Scheduler) OnGuildRemoved(guildID string) {
	s.confirmedRemovals.Store(guildID, true)
	s.setGuildRemovedAt(guildID, s.service.Now())
}

// ReconcileGuilds compares one shard's guildIDs with the store, to find the removals and invitations missed offline.
func (s *Scheduler) ReconcileGuilds(guildIDs []string, isInShard func(guildID string) bool) {
	storedIDs, err := s.store.ListGuilds()
	if err != nil {
		s.log.Error().Err(err).Msg("listing stored guilds failed")
	}
	slices.Sort(guildIDs)
	for _, guildID := range storedIDs {
		if _, available := slices.BinarySearch(guildIDs, guildID); available {
			s.OnGuildAvailable(guildID)
		} else if isInShard(guildID) {
			s.OnGuildRemoved(guildID)
		}
	}
	s.Wake()
}

func (s *Scheduler) setGuildRemovedAt(guildID string, removedAt time.Time) {
	if err := s.store.SetGuildRemovedAt(guildID, removedAt); err != nil {
		s.log.Error().Err(err).Str("guild", guildID).Msg("saving guild membership failed")
	}
}

// deleteExpiredGuilds deletes the campaigns of guilds past guildRetention whose removal Discord has confirmed.
func (s *Scheduler) deleteExpiredGuilds() error {
	removals, err := s.store.ListGuildRemovals()
	for guildID, removedAt := range removals {
		_, confirmed := s.confirmedRemovals.Load(guildID)
		if confirmed && s.service.Now().Sub(removedAt) >= guildRetention {
			err = errors.Join(err, s.deleteGuildCampaigns(guildID))
		}
	}
	return err
}

func (s *Scheduler) deleteGuildCampaigns(guildID string) error {
	channelIDs, err := s.store.ListChannels(guildID)
	for _, channelID := range channelIDs {
		unlock := s.store.LockCampaign(channelID)
		err = errors.Join(err, s.store.DeleteCampaign(guildID, channelID, time.Time{}))
		unlock()
	}
	if err != nil {
		return err
	}
	s.log.Info().Str("guild", guildID).Int("campaigns", len(channelIDs)).Msg("deleted the campaigns of a removed guild")
	s.OnGuildAvailable(guildID)
	return nil
}
