// The input in which slash commands are typed.

import { postAction, setComposerError } from "./actions.js";
import { findEventTarget, requireElement } from "./dom.js";
import { scrollToEnd } from "./feed.js";
import * as picker from "./picker.js";
import { startTapGuard } from "./tap_guard.js";

const form = requireElement("#composer", HTMLFormElement);
const input = requireElement("#command-input", HTMLInputElement);
const fileInput = requireElement("#file-input", HTMLInputElement);

/** @type {Map<string, File>} the selected files by name */
const files = new Map();
/** @type {Map<string, string>} the unsent text of the other users, by path */
const drafts = new Map();
let userPath = "";

/**
 * Saves the draft of the current user and restores that of the user at path.
 * @param {string} path
 * @param {string} name
 */
export function setComposerUser(path, name) {
  drafts.set(userPath, input.value);
  userPath = path;
  input.value = drafts.get(path) ?? "";
  picker.hideSuggestions();
  input.placeholder = `Type / for commands, as ${name}`;
  setComposerError("");
}

const getCaretOffset = () => input.selectionStart ?? input.value.length;

function updateSuggestions() {
  setComposerError("");
  const before = input.value.slice(0, getCaretOffset());
  if (before.trimStart().startsWith("/")) picker.showSuggestions(userPath, before);
  else picker.hideSuggestions();
}

/**
 * @param {string} before replaces the text before the caret
 * @param {string} [after]
 */
function setInputText(before, after = input.value.slice(getCaretOffset())) {
  input.value = before + after;
  input.focus();
  input.setSelectionRange(before.length, before.length);
  if (!after) input.scrollLeft = input.scrollWidth;
  updateSuggestions();
}

/** @param {HTMLElement} item */
function acceptSuggestion(item) {
  setInputText(item.dataset.line ?? "");
  if ("file" in item.dataset) fileInput.click();
}

function attachSelectedFile() {
  const file = fileInput.files?.[0];
  if (!file) return;
  files.set(file.name.trim(), file);
  fileInput.value = "";
  setInputText(`${input.value.slice(0, getCaretOffset())}${file.name} `);
}

/**
 * Removes the name of a file that can no longer be read from the input, and asks for the file again.
 * @param {string} name
 */
function requestFileAgain(name) {
  files.delete(name);
  const offset = input.value.lastIndexOf(name);
  if (offset >= 0) setInputText(input.value.slice(0, offset), input.value.slice(offset + name.length));
  setComposerError(`${name} has changed since you chose it. Choose it again.`);
}

/**
 * Restores a line that was not accepted, unless its user has started typing another.
 * @param {string} path
 * @param {string} line
 */
function restoreDraft(path, line) {
  if (path === userPath) input.value ||= line;
  else if (!drafts.get(path)) drafts.set(path, line);
}

/**
 * @param {string} path
 * @param {string} line
 */
async function postCommand(path, line) {
  const body = new FormData();
  body.set("line", line);
  for (const [name, file] of files) {
    if (!line.includes(name)) continue;
    // A browser refuses to read a file that was modified or deleted after it was selected.
    const content = await file.arrayBuffer().catch(() => undefined);
    if (!content) {
      restoreDraft(path, line);
      return requestFileAgain(name);
    }
    body.append("name", name);
    body.append("file", new Blob([content]));
  }
  if (!(await postAction(`${path}/command`, body))) restoreDraft(path, line);
}

async function sendCommand() {
  const line = input.value;
  if (!line.trim()) return;
  input.value = "";
  picker.hideSuggestions();
  scrollToEnd();
  form.ariaBusy = "true";
  await postCommand(userPath, line);
  form.ariaBusy = null;
}

/**
 * Waits for the suggestions for the current text, so that Enter and Tab do not depend on typing speed.
 * @returns {Promise<boolean>} false if the text or the user changed during the wait
 */
async function waitForSuggestions() {
  const [path, line] = [userPath, input.value];
  await picker.waitUntilLoaded();
  return path === userPath && line === input.value;
}

async function completeWithSuggestion() {
  if (!(await waitForSuggestions())) return;
  const item = picker.getHighlightedItem() ?? picker.listItems()[0];
  if (item) acceptSuggestion(item);
}

/** @param {KeyboardEvent} event */
function handlePickerKey(event) {
  if (event.isComposing || event.shiftKey) return;
  if (event.key === "Escape") picker.hideSuggestions();
  else if (event.key === "ArrowDown" && input.ariaExpanded === "false") updateSuggestions();
  else if (event.key === "ArrowDown") picker.moveHighlight(1);
  else if (event.key === "ArrowUp") picker.moveHighlight(-1);
  else if (event.key === "Tab" && (picker.isLoading() || picker.listItems().length > 0)) completeWithSuggestion();
  else return;
  event.preventDefault();
}

/**
 * Handles Enter. Virtual keyboards may not report key names, so keydown is unreliable for this.
 * @param {SubmitEvent} event
 */
async function handleSubmit(event) {
  event.preventDefault();
  if (!(await waitForSuggestions())) return;
  const item = picker.getHighlightedItem();
  if (item) acceptSuggestion(item);
  else sendCommand();
}

/**
 * Focuses the input when a slash is typed outside a modal, as Discord does.
 * @param {KeyboardEvent} event
 */
function focusInputOnSlash(event) {
  if (event.key === "/" && !findEventTarget(event, "dialog")) input.focus();
}

/** @param {MouseEvent} event */
function handleClick(event) {
  const item = findEventTarget(event, "#picker [role=option]");
  const mention = findEventTarget(event, "[data-command]");
  if (item) acceptSuggestion(item);
  else if (mention) setInputText(`${mention.dataset.command} `, "");
  else if (findEventTarget(event, "#browse")) setInputText("/", "");
  else if (findEventTarget(event, "#send")) sendCommand();
  if (!item && !mention) return;
  // The next list of suggestions appears under the pointer.
  startTapGuard();
  picker.waitUntilLoaded().then(startTapGuard);
}

export function registerComposerHandlers() {
  input.addEventListener("input", updateSuggestions);
  input.addEventListener("keydown", handlePickerKey);
  input.addEventListener("blur", picker.hideSuggestions);
  fileInput.addEventListener("change", attachSelectedFile);
  document.addEventListener("keydown", focusInputOnSlash);
  document.addEventListener("click", handleClick);
  // Keep the focus in the input when the picker or a composer button is pressed.
  form.addEventListener("mousedown", (event) => event.target === input || event.preventDefault());
  form.addEventListener("submit", handleSubmit);
}
