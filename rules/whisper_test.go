package rules_test

import (
	"testing"

	"forestdeep/rules"
)

func TestWhisper_IsDeliveredOnScheduledDay(t *testing.T) {
	fx := newFixture(t, mortal).mustApply(rules.Whisper{To: ash, Text: "Hush.", Day: 3})
	fx.assertEqual("audience", findAudience[rules.WhisperScheduled](fx), rules.GM)
	fx.mustApply(callDawn).assertEqual("whispers", len(listEvents[rules.WhisperDelivered](fx)), 0)
	fx.mustApply(callDawn)
	fx.assertEqual("audience", findAudience[rules.WhisperDelivered](fx), rules.NewPlayerAudience("Ash"))
	fx.mustApply(callDawn).assertEqual("whispers", len(listEvents[rules.WhisperDelivered](fx)), 0)
}
