package rules

import (
	"slices"

	"forestdeep/rules/content"
	"forestdeep/rules/dice"
	"forestdeep/rules/ruleerror"
)

// CodeLikelihoodUnknown is the error code for a Likelihood that is not in Likelihoods.
const CodeLikelihoodUnknown ruleerror.Code = "oracle_odds_unknown"

// A Likelihood is the prior probability that the oracle answers yes.
type Likelihood string

// EvenOdds is the default Likelihood.
const EvenOdds Likelihood = "even"

// Likelihoods lists every Likelihood, in ascending order.
var Likelihoods = []Likelihood{"very-unlikely", "unlikely", EvenOdds, "likely", "very-likely"}

// yesThresholds holds the highest d20 roll that means yes, for each of Likelihoods.
var yesThresholds = []int{2, 5, 10, 15, 18}

// A Qualifier strengthens or weakens the oracle's answer.
type Qualifier string

// The values of Qualifier.
const (
	Unqualified  Qualifier = ""
	QualifiedAnd Qualifier = "and"
	QualifiedBut Qualifier = "but"
)

// qualifiersByRoll is indexed by a d6 roll minus 1.
var qualifiersByRoll = []Qualifier{QualifiedBut, QualifiedBut, Unqualified, Unqualified, QualifiedAnd, QualifiedAnd}

// An OracleAnswer is yes if Roll ≤ Threshold.
type OracleAnswer struct {
	Roll, Threshold int
	QualifierRoll   int
	Verb, Noun      string
}

// OracleConsulted reports a question that a user put to the oracle.
type OracleConsulted struct {
	Author, Question string
	OracleAnswer
}

func (OracleConsulted) category() Category { return CategoryStory }

// RollOracle returns an answer at likelihood. It needs no campaign; a JournalAction records it in one.
func RollOracle(likelihood Likelihood, words content.OracleWords, roller dice.Roller) (OracleAnswer, error) {
	index := slices.Index(Likelihoods, likelihood)
	if index < 0 {
		return OracleAnswer{}, ruleerror.New(CodeLikelihoodUnknown)
	}
	return OracleAnswer{
		Roll:          roller.Roll(20),
		Threshold:     yesThresholds[index],
		QualifierRoll: roller.Roll(len(qualifiersByRoll)),
		Verb:          words.Verbs[roller.Roll(len(words.Verbs))-1],
		Noun:          words.Nouns[roller.Roll(len(words.Nouns))-1],
	}, nil
}

// IsYes reports whether the answer is yes.
func (a OracleAnswer) IsYes() bool { return a.Roll <= a.Threshold }

// Qualifier returns the Qualifier for a.QualifierRoll.
func (a OracleAnswer) Qualifier() Qualifier { return qualifiersByRoll[a.QualifierRoll-1] }

// ListRolls returns the dice that determined the answer, without those that selected its words.
func (a OracleAnswer) ListRolls() []dice.Roll {
	return []dice.Roll{{Sides: 20, Face: a.Roll}, {Sides: len(qualifiersByRoll), Face: a.QualifierRoll}}
}
