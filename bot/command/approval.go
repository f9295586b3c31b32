package command

import (
	"fmt"
	"slices"
	"strconv"

	"forestdeep/bot/discord"
	"forestdeep/bot/narration"
	"forestdeep/bot/playerview"
	"forestdeep/rules"
	"forestdeep/store"
)

// proposedActionOption holds the fingerprint of a stored proposal's action.
const proposedActionOption = "proposed"

func fingerprintAction(action rules.Action) string { return fmt.Sprintf("%#v", action) }

// approveOrPropose approves the group's pending proposal if the request makes the same choice, and otherwise
// replaces it with a proposal of its own.
func (e *execution) approveOrPropose(
	actor rules.CharacterView, proposal rules.ApprovalRequiredError,
) (discord.Reply, error) {
	r, key := e.request, formatProposalKey(proposal.Group)
	pending, err := r.Store.LoadConfirmation(r.Campaign.Channel, key)
	if err != nil {
		return discord.Reply{}, err
	}
	if !slices.Contains(pending.ApproverIDs, r.UserID) || isExpired(Options{pending.Options}, r.Campaign) {
		return e.requestApproval(actor, proposal)
	}
	asProposer := *r
	asProposer.Options, asProposer.approved = r.with(ActorOption, pending.Options[ActorOption]), true
	outcome, err := r.Definition.Handle(&asProposer)
	apply, isAction := outcome.(Apply)
	if err != nil || !isAction || fingerprintAction(apply.Action) != pending.Options[proposedActionOption] {
		return e.requestApproval(actor, proposal)
	}
	r.approved, e.confirmationKey = true, key
	return apply.execute(e)
}

// requestApproval asks the other players of actor's group to approve the action.
func (e *execution) requestApproval(
	actor rules.CharacterView, proposal rules.ApprovalRequiredError,
) (discord.Reply, error) {
	r := e.request
	description := narration.DescribeProposal(proposal.Action, func(to rules.Destination) string {
		return r.Campaign.Forest.Pith(to.Pith).Name
	})
	customID := playerview.EncodeCustomID(r.Command,
		playerview.ApprovalOption, r.ID, playerview.GroupOption, strconv.Itoa(int(proposal.Group)))
	message := playerview.RenderProposal(proposal.ProposerName, description, discord.Button{CustomID: customID})
	approverIDs := make([]string, len(proposal.Approvers))
	for i, approver := range proposal.Approvers {
		approverIDs[i], _ = approver.PlayerID()
	}
	options := bindToScene(r.Options, r.Campaign, proposal.Group).
		with(ActorOption, playerview.FormatIDOption(actor.ID)).
		with(proposedActionOption, fingerprintAction(proposal.Action))
	err := e.saveConfirmation(formatProposalKey(proposal.Group), store.PendingConfirmation{
		Options:     options.values,
		Warning:     e.acceptedWarning,
		ApproverIDs: approverIDs,
	})
	if err != nil {
		return discord.Reply{}, err
	}
	message.PingUserIDs, err = e.session.RecordProposal(proposal.Group, approverIDs)
	return discord.Reply{Messages: []discord.Message{message}}, err
}

// formatProposalKey returns the confirmation key of a group's proposal. A user's own key is their ID.
func formatProposalKey(groupID rules.GroupID) string { return "group " + strconv.Itoa(int(groupID)) }
