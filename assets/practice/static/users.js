// Selects the user that the page acts as.

import { setComposerUser } from "./composer.js";
import { findElements, findEventTarget } from "./dom.js";
import { connectFeed } from "./feed.js";

// The port changes between runs. Unlike localStorage, a cookie is shared by all the ports of a host.
const COOKIE_NAME = "forestdeep-practice-user";
const COOKIE_MAX_AGE_SECONDS = 365 * 24 * 60 * 60;

const radios = findElements("#users input").filter((element) => element instanceof HTMLInputElement);

/** @param {HTMLInputElement} radio */
const encodeUserName = (radio) => encodeURIComponent(radio.dataset.name ?? "");

/**
 * Switches to the user of radio. Stores its name in the URL fragment for a reload, and in a cookie for the next run.
 * @param {HTMLInputElement} radio
 */
function activateUser(radio) {
  radio.checked = true;
  history.replaceState(null, "", `#${encodeUserName(radio)}`);
  document.cookie = `${COOKIE_NAME}=${encodeUserName(radio)}; path=/; max-age=${COOKIE_MAX_AGE_SECONDS}; samesite=lax`;
  setComposerUser(radio.value, radio.dataset.name ?? "");
  connectFeed(radio.value);
}

/**
 * Switches to the previous or next user on Alt+ArrowUp or Alt+ArrowDown, unless a modal is open.
 * @param {KeyboardEvent} event
 */
function handleUserShortcut(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || !event.altKey || findEventTarget(event, "dialog")) return;
  event.preventDefault();
  event.stopPropagation();
  const index = radios.findIndex((radio) => radio.checked);
  activateUser(radios[(index + step + radios.length) % radios.length]);
}

function findInitialUser() {
  const cookies = document.cookie.split("; ");
  return (
    radios.find((radio) => location.hash === `#${encodeUserName(radio)}`) ??
    radios.find((radio) => cookies.includes(`${COOKIE_NAME}=${encodeUserName(radio)}`)) ??
    radios[0]
  );
}

export function initializeUserSelector() {
  for (const radio of radios) radio.addEventListener("change", () => activateUser(radio));
  document.addEventListener("keydown", handleUserShortcut, { capture: true });
  activateUser(findInitialUser());
}
