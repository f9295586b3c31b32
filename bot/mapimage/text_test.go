package mapimage

import (
	"testing"

	"forestdeep/bot/mapimage/raster"
)

func TestRemoveUnsupportedSymbols_KeepsLetters(t *testing.T) {
	for text, expected := range map[string]string{
		"Wolf Den 🐺":                "Wolf Den",
		"Old 👩\u200d🌾 Farm ❤\ufe0f": "Old Farm",
		"Cafe\u0301's End":          "Café's End",
		"Den 狼":                     "Den 狼",
		"???":                       "???",
		"🐺!":                        "",
	} {
		if got := removeUnsupportedSymbols(text, raster.Bold); got != expected {
			t.Errorf("%q: got %q, expected %q", text, got, expected)
		}
	}
}

func TestLayoutUserText_OmitsEmojiFromTitle(t *testing.T) {
	got := layoutUserText("Wolf Wood 🐺", "The Forest Deep", 20, raster.Antique, raster.Bold)
	if expected, _ := raster.Antique.LayoutText("Wolf Wood"); got.Width != expected.Width {
		t.Errorf("got width %g, expected %g", got.Width, expected.Width)
	}
}
