package mapimage

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"forestdeep/bot/mapimage/raster"
)

// drawCenteredText draws text in the bold font, which must have all of its glyphs.
func drawCenteredText(painter raster.Painter, text string, center point, style raster.TextStyle) {
	line, _ := raster.Bold.LayoutText(text)
	painter.DrawText(line, center, raster.AlignCenter, style)
}

// removeUnsupportedSymbols returns text without the emoji, other symbols and combining marks that font cannot draw.
// Unsupported letters and digits are kept, so that layout fails instead of producing a different name. It returns ""
// if something was removed and no letter or digit remains.
func removeUnsupportedSymbols(text string, font raster.Font) string {
	if _, ok := font.LayoutText(text); ok {
		return text
	}
	text = strings.Map(func(r rune) rune {
		if _, ok := font.LayoutText(string(r)); ok || isAlphanumeric(r) || unicode.IsSpace(r) {
			return r
		}
		return -1
	}, norm.NFC.String(text))
	if !strings.ContainsFunc(text, isAlphanumeric) {
		return ""
	}
	return strings.Join(strings.Fields(text), " ")
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// layoutUserText lays out text in the first of fonts that has all of its letters, without unsupported symbols and
// truncated to maxWidth ems. If there is no such font, it lays out fallback in fonts[0].
func layoutUserText(text, fallback string, maxWidth float64, fonts ...raster.Font) raster.TextLine {
	text = removeUnsupportedSymbols(text, raster.Bold)
	for _, font := range fonts {
		line, ok := font.LayoutText(text)
		for runes := []rune(text); ok && line.Width > maxWidth; {
			runes = runes[:len(runes)-1]
			line, _ = font.LayoutText(strings.TrimSpace(string(runes)) + "…")
		}
		if ok && line.Width > 0 {
			return line
		}
	}
	line, _ := fonts[0].LayoutText(fallback)
	return line
}
