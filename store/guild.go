package store

import (
	"slices"
	"time"

	bolt "go.etcd.io/bbolt"

	"forestdeep/store/format"
)

// ListChannels returns the channels of guild that have a campaign.
func (s *Store) ListChannels(guild string) (channels []string, err error) {
	err = s.view(func(tx *bolt.Tx) error {
		for key := range scanPrefix(tx.Bucket(guildIndexBucket), joinKey(guild, "")) {
			_, channel := splitKey(key)
			channels = append(channels, channel)
		}
		return nil
	})
	return channels, err
}

// ListGuilds returns the guilds that have a campaign.
func (s *Store) ListGuilds() (guilds []string, err error) {
	err = s.view(func(tx *bolt.Tx) error {
		for key := range scanPrefix(tx.Bucket(guildIndexBucket), nil) {
			guild, _ := splitKey(key)
			guilds = append(guilds, guild)
		}
		return nil
	})
	return slices.Compact(guilds), err
}

// ListGuildRemovals maps each guild that has removed the bot to the time of the removal.
// It skips corrupt records, so that a corrupt time cannot cause a deletion.
func (s *Store) ListGuildRemovals() (map[string]time.Time, error) {
	removals := map[string]time.Time{}
	err := s.view(func(tx *bolt.Tx) error {
		for guild, record := range scanPrefix(tx.Bucket(removalBucket), nil) {
			if removedAt, err := format.TimeCodec.Decode(guild, record); err == nil {
				removals[string(guild)] = removedAt
			}
		}
		return nil
	})
	return removals, err
}

// SetGuildRemovedAt records that guild removed the bot at removedAt, unless a removal is already recorded.
// A zero removedAt deletes the record.
func (s *Store) SetGuildRemovedAt(guild string, removedAt time.Time) error {
	key := []byte(guild)
	var isRecorded bool
	err := s.view(func(tx *bolt.Tx) error {
		isRecorded = tx.Bucket(removalBucket).Get(key) != nil
		return nil
	})
	switch {
	case err != nil:
		return err
	case isRecorded && removedAt.IsZero():
		return s.commitMutations(newDeletion(removalBucket, key))
	case !isRecorded && !removedAt.IsZero():
		return s.commitMutations(mutation{removalBucket, key, format.TimeCodec.Encode(key, removedAt)})
	}
	return nil
}
