package store

import bolt "go.etcd.io/bbolt"

func buildThreadKey(campaign *Campaign, thread string) []byte {
	return append(threadIndex.buildKey(campaign.StorageID), thread...)
}

// IsPlayedInThread reports whether RecordThread has been called for campaign and thread.
func (s *Store) IsPlayedInThread(campaign *Campaign, thread string) (isPlayed bool, err error) {
	err = s.view(func(tx *bolt.Tx) error {
		isPlayed = threadIndex.getRecord(tx, buildThreadKey(campaign, thread)) != nil
		return nil
	})
	return isPlayed, err
}

// RecordThread records that campaign is played in thread. It does not need the campaign lock.
func (s *Store) RecordThread(campaign *Campaign, thread string) error {
	if isPlayed, err := s.IsPlayedInThread(campaign, thread); isPlayed || err != nil {
		return err
	}
	return s.commit(func(tx *bolt.Tx) error {
		storageID, _ := readStorageID(tx, campaign.Channel)
		if storageID != campaign.StorageID || !hasCampaign(tx, campaign.Guild, campaign.Channel) {
			return nil // the campaign has been deleted since it was loaded
		}
		return applyMutations(tx, []mutation{newIndexEntry(threadIndex.bucket, buildThreadKey(campaign, thread))})
	})
}
