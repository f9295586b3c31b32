package practice_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// stepTimeout only keeps a broken test from hanging.
const stepTimeout = time.Minute

// browserTab is a Chromium tab that displays the practice page.
type browserTab struct {
	*testing.T
	ctx context.Context
	bot *fakeBot // nil if the game bot is connected
}

func findBrowser(t *testing.T) string {
	t.Helper()
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("FORESTDEEP_REQUIRE_BROWSER") != "" {
		t.Fatal("FORESTDEEP_REQUIRE_BROWSER is set, but there is no Chromium on PATH")
	}
	t.Skip("skipping browser test: there is no Chromium on PATH")
	return ""
}

func openFakeBotTab(t *testing.T, viewport chromedp.Action[chromedp.Void]) *browserTab {
	t.Helper()
	bot := startWithFakeBot(t)
	b := startBrowser(t, bot.pageURL, viewport)
	b.bot = bot
	return b
}

func startBrowser(t *testing.T, pageURL string, viewport chromedp.Action[chromedp.Void]) *browserTab {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(findBrowser(t)),
		chromedp.DisableGPU,
		chromedp.WSURLReadTimeout(stepTimeout),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	)
	b := &browserTab{T: t}

	ctx, cancelTimeout := context.WithTimeout(context.Background(), 5*time.Minute)
	ctx, closeBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	b.ctx = ctx

	console, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for message, err := range console {
			if err == nil && (message.IsException() || message.Source == "security") {
				t.Errorf("got console error %v, expected none", message)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		closeBrowser()
		cancelTimeout()
		<-done
	})
	b.runActions(viewport)
	b.openPage(pageURL)
	return b
}

// openPage navigates to pageURL and waits for the first feed update.
func (b *browserTab) openPage(pageURL string) {
	b.Helper()
	b.runActions(chromedp.Navigate(pageURL))
	b.waitUntil(`document.querySelector("#users :checked")`)
}

func (b *browserTab) evaluate(script string) {
	b.Helper()
	b.runActions(chromedp.Evaluate[chromedp.Void](script))
}

func (b *browserTab) runActions(actions ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	requireNoError(b.T, chromedp.Do(b.ctx, actions...))
}

// waitUntil waits until the formatted JavaScript expression is truthy and no request is pending.
func (b *browserTab) waitUntil(format string, args ...any) {
	b.Helper()
	expression := fmt.Sprintf(format, args...)
	condition := `!document.querySelector("[aria-busy]") && !!(` + expression + `)`
	// The default polling uses animation frames, which a background tab does not get.
	poll := chromedp.Poll[bool](condition,
		chromedp.WithPollingInterval(20*time.Millisecond), chromedp.WithPollingTimeout(stepTimeout))
	if _, err := chromedp.Run(b.ctx, poll); err != nil {
		page, _ := chromedp.Run(b.ctx, chromedp.Evaluate[string]("document.body.innerText"))
		b.Fatalf("wait until %s: %v\npage text:\n%s", expression, err, page)
	}
}

func (b *browserTab) waitForText(selector, text string) {
	b.Helper()
	b.waitUntil(`[...document.querySelectorAll(%q)].some(e => e.innerText.includes(%q))`, selector, text)
}

func (b *browserTab) waitForAbsence(selector string) {
	b.Helper()
	b.waitForCount(selector, 0)
}

func (b *browserTab) waitForCount(selector string, count int) {
	b.Helper()
	b.waitUntil(`document.querySelectorAll(%q).length === %d`, selector, count)
}

func (b *browserTab) waitForUser(name string) {
	b.Helper()
	b.waitUntil(`document.querySelector("#users :checked").dataset.name === %q`, name)
}

func (b *browserTab) waitForInputValue(line string) {
	b.Helper()
	b.waitUntil(`document.querySelector("#command-input").value === %q`, line)
}

// pressKeys sends each of sequences to the focused element, and waits for pending requests after each.
func (b *browserTab) pressKeys(sequences ...string) {
	b.Helper()
	for _, keys := range sequences {
		b.runActions(chromedp.KeyEvent(keys))
		b.waitUntil("true")
	}
}

// tapElements taps the element that matches each of selectors in turn.
func (b *browserTab) tapElements(selectors ...string) {
	b.Helper()
	for _, selector := range selectors {
		for !b.tryTap(selector) {
			b.Logf("the layout changed before the tap on %s; retrying", selector)
		}
	}
}

// tryTap taps the element that matches selector once the tap guard has expired. It returns false
// if a concurrent update made the tap miss or restarted the guard, in which case the tap has no effect.
func (b *browserTab) tryTap(selector string) bool {
	b.Helper()
	b.waitUntil(`document.querySelector(%q) && !document.body.hasAttribute("data-tap-guard")`, selector)
	b.evaluate(fmt.Sprintf(`
		window.tapResult = undefined;
		addEventListener("click", (event) => {
			window.tapResult = !!event.target.closest(%q) && !document.body.hasAttribute("data-tap-guard");
			if (window.tapResult) return;
			event.preventDefault();
			event.stopPropagation();
		}, { capture: true, once: true });`, selector))
	b.runActions(chromedp.Tap(chromedp.CSS(selector), chromedp.NodeVisible))
	b.waitUntil("tapResult !== undefined")
	accepted, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("tapResult"))
	requireNoError(b.T, err)
	return accepted
}

// saveScreenshot writes name.png to the test's artifact directory, which `go test -artifacts` retains.
func (b *browserTab) saveScreenshot(name string) {
	b.Helper()
	screenshot, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	requireNoError(b.T, err)
	requireNoError(b.T, os.WriteFile(filepath.Join(b.ArtifactDir(), name+".png"), screenshot, 0o600))
}
