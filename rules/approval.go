package rules

import "slices"

// An ApprovalRequiredError means that Action must be resubmitted with ActionRequest.Approved, once another player
// has agreed to it.
type ApprovalRequiredError struct {
	ProposerName string
	ProposerID   CharacterID
	Group        GroupID
	Action       Action
	Approvers    []Audience // approval by any one is sufficient
}

func (ApprovalRequiredError) Error() string { return "action requires approval by another player" }

// requireApproval records that the action needs approval, unless the house rule AnyoneActs is set, if affected
// includes a character whose player is present and is not actor's. A vote that carries counts as approval.
func (t *transaction) requireApproval(actor *Character, affected []*Character) {
	if t.HasHouseRule(AnyoneActs) {
		return
	}
	approvers := copyWithout(listPlayers(filter(affected, (*Character).isPresent)), NewPlayerAudience(actor.Player))
	if len(approvers) > 0 {
		t.pendingApproval = &ApprovalRequiredError{
			ProposerName: actor.Name, ProposerID: actor.ID, Group: actor.Group, Approvers: approvers,
		}
	}
}

// markProposerPresent counts a proposal that approver has approved as an action of its proposer too.
func (t *transaction) markProposerPresent(approver string) {
	if proposal := t.pendingApproval; proposal != nil && slices.Contains(proposal.Approvers, NewPlayerAudience(approver)) {
		t.markPresent(t.findCharacter(proposal.ProposerID).Player)
	}
}

// beginGroupDecision performs the steps common to every action that actor takes on behalf of all of g.
func (t *transaction) beginGroupDecision(g *Group, actor *Character) {
	t.requireApproval(actor, t.listMembers(g))
	t.denyLeaving(g)
	t.startScene(g)
}
