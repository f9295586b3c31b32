// Submits the HTML forms that implement the bot's buttons, select menus and modals.

import { findEventTarget, requireElement } from "./dom.js";
import { startTapGuard } from "./tap_guard.js";

const modal = requireElement("#modal", HTMLDialogElement);
const composerError = requireElement("#composer-error", HTMLElement);

/**
 * Posts body to path, and opens the modal that the bot responds with, if any.
 * @param {string} path
 * @param {FormData} body
 * @returns {Promise<boolean>} whether the action succeeded; on failure the error is displayed
 */
export async function postAction(path, body) {
  const isModalSubmit = modal.open;
  const errorElement = isModalSubmit ? requireElement(".error", HTMLElement, modal) : composerError;
  errorElement.textContent = "";
  try {
    const response = await fetch(path, { method: "POST", body });
    const text = await response.text();
    if (!response.ok) errorElement.textContent = text;
    else if (text || isModalSubmit) showModal(text);
    return response.ok;
  } catch {
    errorElement.textContent = "The practice table has stopped.";
    return false;
  }
}

/** @param {string} html the content of the modal, or "" to close it */
function showModal(html) {
  modal.close();
  modal.innerHTML = html;
  if (html) modal.showModal();
  startTapGuard();
}

/** @param {string} message displayed above the composer; "" clears it */
export function setComposerError(message) {
  composerError.textContent = message;
}

/** @param {() => void} onSubmit called before each form is posted */
export function registerFormHandlers(onSubmit) {
  document.addEventListener("submit", async (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement) || !form.hasAttribute("action")) return;
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    startTapGuard();
    onSubmit();
    await postAction(form.action, new FormData(form, event.submitter));
    form.ariaBusy = null;
  });
  modal.addEventListener("click", (event) => {
    if (findEventTarget(event, "[data-cancel]")) showModal("");
  });
}
