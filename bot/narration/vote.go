package narration

import "forestdeep/rules"

// DescribeMotion returns a verb phrase for what a vote proposes.
func DescribeMotion(proposal rules.Proposal) string {
	return DescribeProposal(proposal.Action, func(rules.Destination) string { return proposal.Destination })
}

func renderVoteCast(e rules.VoteCast) []Line {
	return newLine("🗳️", "%s votes to %s.", e.Name, DescribeMotion(e.Proposal)).toSlice()
}

func renderVoteClosed(e rules.VoteClosed) []Line {
	return newLine("🗳️", "Dawn is near, and the vote closes: %s.", DescribeMotion(e.Proposal)).
		withCalculation("%s", FormatCount(e.VoteCount, "vote")).toSlice()
}

func renderOrdersSet(e rules.OrdersSet) []Line {
	return newLine("📜", "%s has new standing orders.", e.Name).toSlice()
}

func renderOrdersFollowed(e rules.OrdersFollowed) []Line {
	return newLine("📜", "No word from %s. Standing orders answer.", joinNames(e.Names)).toSlice()
}

func renderPlayersReminded(e rules.PlayersReminded) []Line {
	return newLine("⏳", "Play still waits for %s.", joinNames(e.Names)).toSlice()
}
