package command

import (
	"slices"

	"forestdeep/bot/discord"
	"forestdeep/bot/outbox"
	"forestdeep/bot/playerview"
	"forestdeep/store"
)

// finalizeReply adds what else the user is due, and arranges for the public messages that
// the reply does not deliver to go through the outbox.
func (e *execution) finalizeReply(reply discord.Reply, err error) discord.Reply {
	r := e.request
	if r.Campaign == nil || r.Kind == discord.KindAutocomplete {
		return reply
	}
	cannotAnnounce := reply.Modal != nil || err != nil && e.actionCommitted
	if cannotAnnounce && len(e.outboxRecords) > 0 {
		e.router.dispatcher.Enqueue(r.Campaign.Channel, outbox.Delivery{Records: e.outboxRecords})
		e.dawnMessages, e.outboxRecords = nil, nil
	}
	if reply.Modal != nil {
		return reply
	}

	secrets, lastSecretNumber := e.renderSecrets()
	recap := e.renderRecap()
	messages := slices.Concat(
		hideSecretOptions(r, slices.Concat(e.dawnMessages, reply.Messages)),
		e.retryBlockedOutbox(),
		e.renderRecoveryNotice(),
		recap,
		secrets,
	)
	if len(messages) == 0 {
		messages = append(messages,
			playerview.NewEphemeralMessage("Nothing speaks to you just now. What you were told before is in your /journal."))
	}
	reply.Messages = messages
	reply.OnSent = func(deliveredCount int, _ error) {
		e.enqueueOrAcknowledgeOutbox(messages[deliveredCount:])
		if deliveredCount == len(messages) && lastSecretNumber > 0 {
			e.markSecretsDelivered(lastSecretNumber)
		}
		if deliveredCount == len(messages) && len(recap) > 0 {
			e.markRecapDelivered()
		}
	}
	return reply
}

// hideSecretOptions puts an ephemeral message first if needed, because Discord shows a slash command's options to
// everyone who sees its first response.
func hideSecretOptions(r *Request, messages []discord.Message) []discord.Message {
	hasSecret := slices.ContainsFunc(r.Definition.Options, func(option Option) bool {
		return option.isSecret != nil && r.Has(option.Name) && option.isSecret(r)
	})
	if !hasSecret || r.Kind != discord.KindCommand || len(messages) == 0 || messages[0].Ephemeral {
		return messages
	}
	return slices.Insert(messages, 0,
		playerview.NewEphemeralMessage("Done. This reply is private, so that nobody else sees the options that you typed."))
}

// retryBlockedOutbox restarts the campaign's blocked queue if possible, and returns a warning for a GM's first request.
func (e *execution) retryBlockedOutbox() []discord.Message {
	r := e.request
	canPost := len(r.ListMissingPermissions(r.Campaign.Channel)) == 0
	if !e.router.dispatcher.RetryBlockedQueue(r.Campaign.Channel, canPost, r.IsGM()) {
		return nil
	}
	advice := discord.Text("It is trying again now.")
	if fix := r.DescribePostingFix(); fix != "" {
		advice = fix + "; what it missed then follows by itself."
	}
	return []discord.Message{playerview.NewEphemeralMessage(discord.Textf(
		"⚠️ The bot was not allowed to post in %s, so some cards have waited. %s",
		discord.MentionChannel(r.Campaign.Channel), advice))}
}

// renderRecoveryNotice returns a warning if the campaign was loaded without a corrupt record.
func (e *execution) renderRecoveryNotice() []discord.Message {
	if !e.campaignRecovered {
		return nil
	}
	return []discord.Message{playerview.NewEphemeralMessage("⚠️ " + store.RecoveredText)}
}

// enqueueOrAcknowledgeOutbox queues the public messages among undelivered or, if there are none, acknowledges the
// outbox records.
func (e *execution) enqueueOrAcknowledgeOutbox(undelivered []discord.Message) {
	public := slices.DeleteFunc(slices.Clone(undelivered), func(m discord.Message) bool { return m.Nonce == "" })
	if len(public) == 0 {
		e.router.dispatcher.Acknowledge(e.outboxRecords)
		return
	}
	e.router.dispatcher.Enqueue(e.request.Campaign.Channel,
		outbox.Delivery{ChannelID: e.request.ChannelID, Records: e.outboxRecords, Messages: public})
}
