package practice_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// scheduleSecondTap clicks the element that matches selector 200 ms after it appears, as a pointer would.
// It uses a page timer, which fires before the tap guard's timer regardless of the machine's load.
func (b *browserTab) scheduleSecondTap(selector string) {
	b.Helper()
	b.evaluate(fmt.Sprintf(`
		window.secondTapSent = false;
		new MutationObserver((_, observer) => {
			const control = document.querySelector(%q);
			if (!control) return;
			observer.disconnect();
			setTimeout(() => {
				control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
				window.secondTapSent = true;
			}, 200);
		}).observe(document.body, { childList: true, subtree: true });`, selector))
}

func TestTapGuard_IgnoresTapOnControlThatJustAppeared(t *testing.T) {
	b := openFakeBotTab(t, phoneViewport)
	b.scheduleSecondTap("[value=leave]")
	b.tapElements("#first-command button")
	b.waitUntil("secondTapSent")

	b.scheduleSecondTap("#modal [data-cancel]")
	b.tapElements("[value=sign]")
	b.waitUntil("secondTapSent")
	b.waitForCount("#modal[open]", 1)
	b.tapElements("#modal [data-cancel]")

	b.scheduleSecondTap(`[data-line$="what:"]`)
	b.tapElements("[data-command]")
	b.waitUntil("secondTapSent")
	b.waitForInputValue("/order drink ")
	b.waitForAbsence(".edited")
}

func TestMenu_RetainsSelectionPerUserUntilMessageIsEdited(t *testing.T) {
	const menu, option = "[value=room] + .menu summary", "button[value=loft]"
	b := openFakeBotTab(t, phoneViewport)
	b.tapElements("#first-command button", menu, option)
	b.waitForCount(".message", 2)
	b.waitForText(menu, "The loft")
	b.tapElements(menu)
	b.saveScreenshot("retained-selection")
	b.tapElements(option, "[value=fire]")
	b.waitForText(".message", "chose fire")
	b.waitForCount(".message", 3)
	b.waitForAbsence(".error:not(:empty)")

	b.tapElements("[data-name=Ash]")
	b.waitForText(menu, "Take a room")
	// The bot responds to the cellar with a type 7 update.
	b.tapElements(menu, "button[value=cellar]")
	b.waitForText(".message:has(.edited) .content", "Cellar visit 1")
	b.tapElements(menu, "button[value=cellar]")
	b.waitForText(".message:has(.edited) .content", "Cellar visit 2")
	b.tapElements("[data-name=GM]")
	b.waitForText(menu, "Take a room")
	b.saveScreenshot("updated")
}

func TestModal_SubmitsSelectMenus(t *testing.T) {
	b := openFakeBotTab(t, phoneViewport)
	b.pressKeys("/book" + kb.Enter)
	b.waitForText("#modal small", "Where you will sleep.")
	b.waitForCount("#modal select:invalid", 1)
	b.waitUntil(`["html", "#modal"].every(s => document.querySelector(s).scrollWidth <= 390)`)
	b.saveScreenshot("modal-menus")
	b.runActions(chromedp.Focus(chromedp.CSS("#modal select:invalid")))
	b.pressKeys(kb.ArrowDown)
	b.evaluate(`for (const option of document.querySelectorAll("#modal [multiple] option")) option.selected = true`)
	b.tapElements("#modal .style-1")
	b.waitForText(".content", "Booked guest=Wren room=[loft] meal=[stew] extras=[bath candle] pet=[].")
}
