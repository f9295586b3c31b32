package service

import (
	"slices"
	"time"

	"forestdeep/rules"
	"forestdeep/store"
)

const (
	// voteClosingLead is how long before a scheduled dawn the open votes close.
	voteClosingLead = time.Hour
	// minReminderDelay is the shortest time from a ping to its reminder. With less time left there is no reminder.
	minReminderDelay = time.Hour
)

func computeVoteDeadline(metadata *store.CampaignMetadata) time.Time {
	return metadata.NextDawnAt.Add(-voteClosingLead)
}

// scheduleReminder sets a reminder for userID halfway to the vote deadline. proposalSceneID is empty unless a
// proposal awaits them.
func (t userTracker) scheduleReminder(userID string, proposalSceneID rules.ActionID) {
	if t.campaign.NextDawnAt.IsZero() {
		return
	}
	delay := computeVoteDeadline(&t.campaign.CampaignMetadata).Sub(t.now) / 2
	if delay >= minReminderDelay {
		user, _ := t.campaign.FindUser(userID)
		user.RemindAt, user.ProposalSceneID = t.now.Add(delay).Unix(), proposalSceneID
		t.campaign.PutUser(user)
	}
}

// updateTimers cancels each reminder that is past, or whose user is neither in awaitedIDs nor asked to approve an open
// proposal. It then sets NextTimerAt.
func (t userTracker) updateTimers(awaitedIDs []string) {
	c := t.campaign
	c.NextTimerAt = time.Time{}
	if deadline := computeVoteDeadline(&c.CampaignMetadata); c.HasOpenVote() && deadline.After(t.now) {
		c.NextTimerAt = deadline
	}
	for _, user := range c.Users {
		if user.RemindAt == 0 {
			continue
		}
		remindAt := time.Unix(user.RemindAt, 0).UTC()
		hasProposal := user.ProposalSceneID != "" &&
			slices.ContainsFunc(c.Groups, func(g *rules.Group) bool { return g.SceneID == user.ProposalSceneID })
		if !remindAt.After(t.now) || c.NextDawnAt.IsZero() || !hasProposal && !slices.Contains(awaitedIDs, user.UserID) {
			user.RemindAt, user.ProposalSceneID = 0, ""
			c.PutUser(user)
		} else if c.NextTimerAt.IsZero() || remindAt.Before(c.NextTimerAt) {
			c.NextTimerAt = remindAt
		}
	}
}

// applyDueTimer closes the open votes if their deadline has passed, and otherwise sends the due reminders.
// It returns nil if there is nothing to announce.
func (s *Session) applyDueTimer() (*Result, error) {
	c, now := s.Campaign, s.service.Now()
	if c.HasOpenVote() && !computeVoteDeadline(&c.CampaignMetadata).After(now) {
		return s.Apply(newScheduledRequest(rules.CloseVotes{}))
	}
	probe := userTracker{new(*c), now}
	var reminder rules.PlayersReminded
	var pingedIDs []string
	for _, character := range c.View().LivingCharacters() {
		user, _ := c.FindUser(character.Player)
		isDue := user.RemindAt != 0 && user.RemindAt <= now.Unix()
		if isDue && !slices.Contains(pingedIDs, user.UserID) && probe.recordPing(user.UserID, true) {
			reminder.Names, pingedIDs = append(reminder.Names, character.Name), append(pingedIDs, user.UserID)
		}
	}
	if len(pingedIDs) == 0 {
		return nil, s.updateMetadata(func(userTracker) {})
	}
	request := newScheduledRequest(rules.JournalAction{Event: reminder})
	request.UpdateMetadata = func(metadata *store.CampaignMetadata) { metadata.Users = probe.campaign.Users }
	request.pingedIDs = pingedIDs
	return s.Apply(request)
}
