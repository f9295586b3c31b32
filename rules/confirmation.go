package rules

import "slices"

// A ConfirmationRequiredError lists the consequences of an action that must be resubmitted with
// ActionRequest.Confirmed.
type ConfirmationRequiredError struct {
	Deed                Deed
	From, To            int // enmity before and after Deed
	Risks               []Risk
	InterruptsWolfFight bool
}

func (ConfirmationRequiredError) Error() string { return "action requires confirmation" }

// Equal reports whether e and other describe the same consequences.
func (e ConfirmationRequiredError) Equal(other ConfirmationRequiredError) bool {
	return e.Deed == other.Deed && e.From == other.From && e.To == other.To &&
		e.InterruptsWolfFight == other.InterruptsWolfFight && slices.Equal(e.Risks, other.Risks)
}

// requireConfirmation returns consequences as an error, unless the request is already confirmed.
func (t *transaction) requireConfirmation(consequences ConfirmationRequiredError) error {
	if t.confirmed {
		return nil
	}
	return consequences
}

// confirmRisks requires confirmation if risks is not empty.
func (t *transaction) confirmRisks(risks []Risk) error {
	if len(risks) == 0 {
		return nil
	}
	return t.requireConfirmation(ConfirmationRequiredError{Risks: risks})
}

// confirmDeed requires confirmation if deed is severe.
func (t *transaction) confirmDeed(deed Deed) error {
	if !deed.isSevere() {
		return nil
	}
	return t.requireConfirmation(ConfirmationRequiredError{Deed: deed, From: t.Enmity, To: t.ComputeEnmityAfter(deed)})
}
