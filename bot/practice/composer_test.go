package practice_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestComposer_AcceptsAnyCaseAndRejectsMistypedOption(t *testing.T) {
	b := openFakeBotTab(t, phoneViewport)
	b.pressKeys("/Order drink what:tea Warm:True" + kb.Enter)
	b.waitForText(".message", "Poured what=tea warm=true.")

	b.pressKeys("/order drink what:milk wram:True" + kb.Enter)
	b.waitForText("#composer-error", `no option called wram: change it to "warm"`)
	b.waitForInputValue("/order drink what:milk wram:True")
	b.waitForCount(".message", 1)
	b.saveScreenshot("mistyped-option")
}

func TestComposer_CompletesPartialOptionNameOnEnter(t *testing.T) {
	b := openFakeBotTab(t, desktopViewport)
	// Enter is dispatched in the same task as the input event, so the suggestions cannot have loaded.
	b.evaluate(`{
		const input = document.querySelector("#command-input");
		input.focus();
		input.value = "/order drink what:tea Wa";
		input.dispatchEvent(new Event("input"));
		input.form.requestSubmit();
	}`)
	b.waitForInputValue("/order drink what:tea warm:")
	b.pressKeys(kb.Escape, kb.Enter)
	b.waitForText("#composer-error", `The option "warm" needs a value.`)
	b.pressKeys("true i", kb.Enter)
	b.waitForInputValue("/order drink what:tea warm:true in:")
	b.waitForCount(".message", 0)
}

func TestComposer_SendsSingleLetterValueOnEnter(t *testing.T) {
	b := openFakeBotTab(t, desktopViewport)
	b.pressKeys("/order drink f" + kb.Enter)
	b.waitForText(".message", "Poured what=f.")
	b.pressKeys("/order drink what:Brand W" + kb.Enter)
	b.waitForText(".message", "Poured what=Brand W.")
}

// attachFile writes content to a temporary file and selects it for the recipe option. It returns the file's path.
func (b *browserTab) attachFile(name, content string) string {
	b.Helper()
	path := filepath.Join(b.TempDir(), name)
	requireNoError(b.T, os.WriteFile(path, []byte(content), 0o600))
	b.pressKeys("/order drink what:tea recipe:")
	b.selectFile(path)
	return path
}

func (b *browserTab) selectFile(path string) {
	b.Helper()
	b.waitForText("#picker", "Choose a file")
	b.runActions(chromedp.SetUploadFiles(chromedp.CSS("#file-input"), []string{path}))
	b.waitForInputValue("/order drink what:tea recipe:" + filepath.Base(path) + " ")
}

func TestComposer_UploadsAttachment(t *testing.T) {
	b := openFakeBotTab(t, desktopViewport)
	b.attachFile("gran's brew.txt", "nettles")
	b.pressKeys(kb.Enter)
	b.waitForText(".message", "Poured what=tea by gran's brew.txt (7 bytes).")
}

func TestComposer_RequestsModifiedFileAgain(t *testing.T) {
	b := openFakeBotTab(t, phoneViewport)
	path := b.attachFile("brew.txt", "nettles")
	b.pressKeys(kb.Enter)
	b.waitForText(".message", "(7 bytes)")

	requireNoError(t, os.WriteFile(path, []byte("more nettles"), 0o600))
	requireNoError(t, os.Chtimes(path, time.Time{}, time.Now().Add(time.Hour)))
	b.pressKeys("/order drink what:tea recipe:brew.txt" + kb.Enter)
	b.waitForText("#composer-error", "brew.txt has changed since you chose it. Choose it again.")
	b.waitForInputValue("/order drink what:tea recipe:")
	b.saveScreenshot("modified-file")
	b.selectFile(path)
	b.pressKeys(kb.Enter)
	b.waitForText(".message", "(12 bytes)")
}

func TestUserShortcut_SwitchesUserAndKeepsOneDraftPerUser(t *testing.T) {
	b := openFakeBotTab(t, desktopViewport)
	switchUser := func(key, expectedName string) {
		b.Helper()
		b.runActions(chromedp.KeyEvent(key, chromedp.KeyModifiers(chromedp.ModifierAlt)))
		b.waitForUser(expectedName)
	}
	b.pressKeys("/order drink what:secret")
	switchUser(kb.ArrowDown, "Ash")
	b.waitForInputValue("")
	b.pressKeys("/led")
	switchUser(kb.ArrowUp, "GM")
	b.waitForInputValue("/order drink what:secret")
	switchUser(kb.ArrowUp, "Cole")
	b.waitForInputValue("")
	b.runActions(chromedp.Click(chromedp.CSS("[data-name=Ash]")))
	b.waitForInputValue("/led")
	b.saveScreenshot("draft")
}
