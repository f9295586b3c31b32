package store

import bolt "go.etcd.io/bbolt"

// LoadCards returns the saved cards of campaign. A missing or corrupt record yields none, so new cards are posted.
func (s *Store) LoadCards(campaign *Campaign) (cards Cards) {
	key := cardTable.buildKey(campaign.StorageID)
	err := s.view(func(tx *bolt.Tx) (err error) {
		cards, err = cardTable.Decode(key, cardTable.getRecord(tx, key))
		return err
	})
	if err != nil || cards.CreationActionID != campaign.CreationActionID {
		return Cards{CreationActionID: campaign.CreationActionID}
	}
	return cards
}

// QueueCards saves cards for the campaign with storageID in the next commit, like AcknowledgeOutbox.
func (s *Store) QueueCards(storageID string, cards Cards) {
	put := cardTable.newPut(cardTable.buildKey(storageID), cards)
	s.pendingAcks.addAcks(acknowledgements{cardPuts: map[string]mutation{storageID: put}}, ackFlushInterval)
}

// filterCardPuts returns those of puts whose campaign has not been erased since they were queued.
func filterCardPuts(tx *bolt.Tx, puts map[string]mutation) (kept []mutation) {
	for storageID, put := range puts {
		for range scanPrefix(tx.Bucket(playBucket), snapshotTable.buildKey(storageID)) {
			kept = append(kept, put)
			break
		}
	}
	return kept
}
