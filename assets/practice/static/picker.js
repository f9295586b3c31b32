// The suggestion panel above the composer. The server renders its content.

import { requireElement, findElements } from "./dom.js";

const panel = requireElement("#picker", HTMLElement);
const input = requireElement("#command-input", HTMLInputElement);

/** @type {AbortController | undefined} */
let pendingRequest;
let latestLoad = Promise.resolve();

/**
 * @param {string} userPath
 * @param {string} line the text before the caret
 */
export function showSuggestions(userPath, line) {
  latestLoad = loadSuggestions(userPath, line);
}

export function isLoading() {
  return panel.ariaBusy !== null;
}

/** Resolves when the panel has the suggestions for the latest text, or is hidden. */
export async function waitUntilLoaded() {
  while (isLoading()) await latestLoad;
}

/**
 * @param {string} userPath
 * @param {string} line
 */
async function loadSuggestions(userPath, line) {
  pendingRequest?.abort();
  pendingRequest = new AbortController();
  const { signal } = pendingRequest;
  // Until the response arrives, the items are stale and must not be accepted.
  panel.ariaBusy = "true";
  highlightItem(undefined);
  try {
    const body = new URLSearchParams({ line });
    const response = await fetch(`${userPath}/suggestions`, { method: "POST", body, signal });
    const html = await response.text();
    if (signal.aborted) return;
    if (!response.ok) return hideSuggestions();
    panel.innerHTML = html;
    setOpen(true);
    highlightItem(getHighlightedItem());
  } catch {
    if (!signal.aborted) hideSuggestions();
  }
}

export function hideSuggestions() {
  pendingRequest?.abort();
  panel.replaceChildren();
  setOpen(false);
  highlightItem(undefined);
}

/** @param {boolean} isOpen */
function setOpen(isOpen) {
  panel.hidden = !isOpen;
  panel.ariaBusy = null;
  input.ariaExpanded = String(isOpen);
}

export function listItems() {
  return isLoading() ? [] : findElements("[role=option]", panel);
}

export function getHighlightedItem() {
  return listItems().find((item) => item.ariaSelected === "true");
}

/** @param {1 | -1} step */
export function moveHighlight(step) {
  const items = listItems();
  const index = items.findIndex((item) => item.ariaSelected === "true");
  highlightItem(items.at(index < 0 ? Math.min(step, 0) : (index + step) % items.length));
}

/** @param {HTMLElement | undefined} target */
function highlightItem(target) {
  for (const item of findElements("[role=option]", panel)) item.ariaSelected = String(item === target);
  if (!target) return input.removeAttribute("aria-activedescendant");
  input.setAttribute("aria-activedescendant", target.id);
  target.scrollIntoView({ block: "nearest" });
}
