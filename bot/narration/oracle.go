package narration

import "forestdeep/rules"

// RenderOracleConsulted renders a question to the oracle and its answer. It needs no campaign.
func RenderOracleConsulted(e rules.OracleConsulted) []Line {
	question := newLine("❔", "%s asks the oracle: %s", e.Author, e.Question)
	return append(question.toSlice(), renderOracleAnswer(e.OracleAnswer)...)
}

func renderOracleAnswer(a rules.OracleAnswer) []Line {
	answer := selectIf(a.IsYes(), "Yes", "No")
	if qualifier := a.Qualifier(); qualifier != rules.Unqualified {
		answer += ", " + string(qualifier) + "…"
	}
	comparison := selectIf(a.IsYes(), "≤", ">")
	return []Line{
		newLine("🔮", "%s", answer).
			withCalculation("d20 %d %s %d · d6 %d", a.Roll, comparison, a.Threshold, a.QualifierRoll).withBold(),
		newLine("🍂", "The leaves spell two words: %s, %s.", a.Verb, a.Noun),
	}
}

func renderMossOracleAnswered(e rules.MossOracleAnswered) []Line {
	return append(newLine("🌿", "As for the question itself:").toSlice(), renderOracleAnswer(e.OracleAnswer)...)
}

func renderMossQuestionForwarded(e rules.MossQuestionForwarded) []Line {
	return newLine("❔", "%s asked something more, and the Forest is thinking it over.", e.Name).toSlice()
}
