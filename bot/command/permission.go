package command

import (
	"slices"

	"forestdeep/bot/discord"
	"forestdeep/bot/playerview"
	"forestdeep/rules/normalize"
	"forestdeep/rules/ruleerror"
)

// Permission says who may use a command.
type Permission int

// The permissions.
const (
	PermissionPlayer Permission = iota // anyone, in a channel that has a campaign
	PermissionGM                       // the campaign's GMs
	PermissionAnyone                   // anyone, with or without a campaign
	// PermissionCreateCampaign is anyone in a channel without a campaign, otherwise its GMs.
	PermissionCreateCampaign
	// PermissionRestoreCampaign is anyone; the handler authorizes the user for each campaign.
	PermissionRestoreCampaign
)

// installsCampaign reports whether a command with permission p may give the channel or thread a campaign of its own.
func (p Permission) installsCampaign() bool {
	return p == PermissionCreateCampaign || p == PermissionRestoreCampaign
}

func checkPermission(r *Request) error {
	permission := r.Definition.Permission
	if r.Campaign == nil {
		if permission == PermissionPlayer || permission == PermissionGM || r.Has(playerview.ConfirmationOption) {
			return ruleerror.New(CodeNoCampaign)
		}
		return nil
	}
	switch {
	case permission == PermissionGM && !r.IsGM():
		return ruleerror.New(CodeGMOnly, "gm", r.MentionGM())
	case permission == PermissionCreateCampaign && !r.IsGM():
		return r.NewReplacementError()
	}
	return nil
}

// NewReplacementError returns the error for a user who may not displace the campaign.
func (r *Request) NewReplacementError() error {
	if r.UsesParentCampaign() {
		return ruleerror.New(CodeThreadGMOnly, "channel", discord.MentionChannel(r.Campaign.Channel), "gm", r.MentionGM())
	}
	return ruleerror.New(CodeReplaceGMOnly, "gm", r.MentionGM())
}

// IsGM reports whether the user is a GM of the campaign.
func (r *Request) IsGM() bool { return r.Campaign != nil && slices.Contains(r.Campaign.GMs, r.UserID) }

// MentionGM names whom to ask for a GM's action. A campaign has no GM if all of them had their data erased.
func (r *Request) MentionGM() discord.Text {
	if len(r.Campaign.GMs) == 0 {
		return "a member with Manage Channels to name one with /forest gm"
	}
	return discord.MentionUser(r.Campaign.GMs[0])
}

// DescribePostingFix returns an instruction that would let the bot post in the campaign's channel,
// or "" if nothing is known to prevent it.
func (r *Request) DescribePostingFix() discord.Text {
	if missing := r.ListMissingPermissions(r.Campaign.Channel); len(missing) > 0 {
		return discord.Textf("Allow it **%s** in %s",
			normalize.JoinList(missing, "and"), discord.MentionChannel(r.Campaign.Channel))
	}
	if r.Campaign.Channel == r.ChannelID && r.IsExcludedFromThread() {
		return "This thread is private. Add the bot to it by @mentioning the bot here"
	}
	return ""
}
