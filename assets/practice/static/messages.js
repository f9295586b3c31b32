// Client-side behaviour of messages: revealing spoilers, and opening and navigating select menus.

import { findEventTarget, requireElement, findElements } from "./dom.js";

/** @param {Event} event */
function revealSpoiler(event) {
  const spoiler = findEventTarget(event, ".spoiler[role]");
  if (!spoiler) return;
  event.preventDefault();
  spoiler.removeAttribute("role");
  spoiler.removeAttribute("aria-label");
  requireElement("[inert]", HTMLElement, spoiler).inert = false;
}

/** @param {HTMLElement} menu */
function closeMenu(menu) {
  if (menu.contains(document.activeElement)) requireElement("summary", HTMLElement, menu).focus();
  menu.removeAttribute("open");
}

/** @param {KeyboardEvent} event */
function handleMenuKey(event) {
  const menu = findEventTarget(event, ".menu[open]");
  if (!menu) return;
  if (event.key === "Escape") closeMenu(menu);
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const controls = findElements("summary, button, input", menu);
  controls.at((controls.findIndex((control) => control === event.target) + step) % controls.length)?.focus();
}

export function registerMessageHandlers() {
  document.addEventListener("click", (event) => {
    revealSpoiler(event);
    for (const menu of findElements(".menu[open]")) {
      if (menu !== findEventTarget(event, ".menu") || findEventTarget(event, "button")) closeMenu(menu);
    }
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Enter" || event.key === " ") revealSpoiler(event);
    handleMenuKey(event);
  });
}
