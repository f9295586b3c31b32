package store

import (
	bolt "go.etcd.io/bbolt"

	"forestdeep/store/format"
)

// The keys of a campaign's journal and revisions start with its storage ID, which never changes. A binding maps a
// channel, or the ID of a deleted campaign, to a storage ID, so deleting and restoring copy no records.
// A channel without a binding uses its own ID as the storage ID.

// noStorageID has no records. It is bound to a channel whose own ID is the storage ID of a campaign that has left it.
const noStorageID = ""

// readStorageID returns the storage ID that channel is bound to. With an error, it returns noStorageID.
func readStorageID(tx *bolt.Tx, channel string) (string, error) {
	record := tx.Bucket(bindingBucket).Get([]byte(channel))
	if record == nil {
		return channel, nil
	}
	return format.StorageIDCodec.Decode([]byte(channel), record)
}

// newBinding returns the mutation that binds channel to storageID.
func newBinding(channel, storageID string) mutation {
	key := []byte(channel)
	if storageID == channel {
		return newDeletion(bindingBucket, key)
	}
	return mutation{bindingBucket, key, format.StorageIDCodec.Encode(key, storageID)}
}

// isStorageIDInUse reports whether any record has storageID.
func isStorageIDInUse(tx *bolt.Tx, storageID string) bool {
	for _, keys := range storageKeyspaces {
		for range scanPrefix(tx.Bucket(keys.bucket), keys.buildKey(storageID)) {
			return true
		}
	}
	return false
}

// unbindChannel leaves channel without a campaign. It deletes none of the campaign's records.
func unbindChannel(tx *bolt.Tx, channel string) error {
	storageID := channel
	if isStorageIDInUse(tx, channel) {
		storageID = noStorageID
	}
	return applyMutations(tx, []mutation{newBinding(channel, storageID)})
}

// resolveKey is buildKey for the campaign that is bound to channel.
// If the binding is corrupt, the key matches no record; readCampaign reports that error.
func (k keyspace) resolveKey(tx *bolt.Tx, channel string, numbers ...int) []byte {
	if !k.usesStorageID {
		return k.buildKey(channel, numbers...)
	}
	storageID, _ := readStorageID(tx, channel)
	return k.buildKey(storageID, numbers...)
}
