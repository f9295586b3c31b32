package command

import (
	"forestdeep/bot/discord"
	"forestdeep/bot/playerview"
	"forestdeep/rules"
	"forestdeep/store"
)

// resumeOrCheckStale reports whether the clicked button or submitted modal has expired.
// If it answers a confirmation, that confirmation is resumed first and its expiry applies.
func (e *execution) resumeOrCheckStale() (stale bool, err error) {
	r := e.request
	if r.Campaign == nil || r.CustomID == "" {
		return false, nil
	}
	if isFromReplacedCampaign(r) {
		return true, nil
	}
	if r.Has(playerview.ConfirmationOption) || r.Has(playerview.ApprovalOption) {
		if resumed, err := e.resumeConfirmation(); !resumed {
			return true, err
		}
	}
	return isExpired(r.Options, r.Campaign), nil
}

func isFromReplacedCampaign(r *Request) bool {
	changesCampaign := r.Definition.Permission != PermissionAnyone && !r.Definition.SkipsLock
	return changesCampaign && discord.IsOlderID(r.MessageID, string(r.Campaign.CreationActionID))
}

// isExpired reports whether options name a scene, fight, last action or journal length that is no longer current.
func isExpired(options Options, campaign *store.Campaign) bool {
	differs := func(option string, current rules.ActionID) bool {
		return options.Has(option) && options.String(option) != string(current)
	}
	return options.IntOr(playerview.EntryCountOption, campaign.EntryCount) != campaign.EntryCount ||
		differs(playerview.LastActionOption, campaign.LastActionID) ||
		differs(playerview.FightOption, campaign.FightID) ||
		differs(playerview.SceneOption, campaign.View().FindSceneID(options.GroupID()))
}
