// Synchronizes the message list with the messages that are visible to one user.

import { requireElement, findElements } from "./dom.js";
import { startTapGuard } from "./tap_guard.js";
import { formatTimestamps } from "./timestamps.js";

/** @typedef {{order: string[], html: Record<string, string>}} FeedUpdate */

const RECONNECT_DELAY_MS = 3000;

const messageList = requireElement("#messages", HTMLElement);
const scrollContainer = requireElement("#scroll-container", HTMLElement);
const connectionStatus = requireElement("#connection-status", HTMLElement);

/** @type {Map<string, HTMLElement>} */
const elementsByID = new Map();
/** @type {WebSocket | undefined} */
let socket;
let reconnectTimerID = 0;
let isAutoScrolling = true;
let lastScrollTop = 0;

/**
 * Displays the messages of the user at userPath, and keeps them up to date.
 * @param {string} userPath
 */
export function connectFeed(userPath) {
  messageList.ariaBusy = "true";
  scrollToEnd();
  openSocket(userPath);
}

/**
 * Replaces the current connection. A WebSocket does not count towards the browser's limit
 * of 6 HTTP connections per host, which all tabs share.
 * @param {string} userPath
 */
function openSocket(userPath) {
  clearTimeout(reconnectTimerID);
  if (socket) socket.onclose = null;
  socket?.close();
  socket = new WebSocket(new URL(`${userPath}/feed`, location.href).href.replace(/^http/, "ws"));
  socket.onmessage = (event) => {
    applyUpdate(JSON.parse(event.data));
    connectionStatus.textContent = "";
    messageList.ariaBusy = null;
  };
  socket.onclose = () => {
    connectionStatus.textContent = "Stopped. Start the table again and open its new link.";
    reconnectTimerID = setTimeout(() => openSocket(userPath), RECONNECT_DELAY_MS);
  };
}

/** Scrolls to the newest message and enables automatic scrolling. */
export function scrollToEnd() {
  isAutoScrolling = true;
  scrollContainer.scrollTop = scrollContainer.scrollHeight;
  lastScrollTop = scrollContainer.scrollTop; // an edit that shortens a message must not count as scrolling up
}

/** @param {FeedUpdate} update */
function applyUpdate({ order, html }) {
  const focusedID = [...elementsByID].find(([, element]) => element.contains(document.activeElement))?.[0];
  const focusedCustomID = document.activeElement?.getAttribute("data-custom-id");
  const currentIDs = new Set(order);
  for (const [id, element] of elementsByID) {
    if (currentIDs.has(id) && !(id in html)) continue;
    element.remove();
    elementsByID.delete(id);
  }
  /** @type {HTMLElement | undefined} */
  let previous;
  for (const id of order) {
    const element = elementsByID.get(id) ?? createElementFromHTML(html[id]);
    const next = previous ? previous.nextSibling : messageList.firstChild;
    if (!elementsByID.has(id)) messageList.insertBefore(element, next);
    elementsByID.set(id, element);
    previous = element;
  }
  if (isAutoScrolling) scrollToEnd();
  startTapGuard();
  // Restore the keyboard focus if the focused message was replaced or removed.
  if (!focusedID || document.activeElement !== document.body) return;
  const replacement = elementsByID.get(focusedID);
  const controls = replacement ? findElements("[data-custom-id]:not(:disabled)", replacement) : [];
  const control = controls.find((element) => element.dataset.customId === focusedCustomID);
  (control ?? replacement ?? previous)?.focus({ preventScroll: true });
}

/** @param {string} html escaped by the server's templates */
function createElementFromHTML(html) {
  const container = document.createElement("div");
  container.innerHTML = html;
  formatTimestamps(container);
  // The Content-Security-Policy forbids style attributes.
  for (const embed of findElements("[data-color]", container)) embed.style.borderLeftColor = embed.dataset.color ?? "";
  return requireElement("*", HTMLElement, container);
}

scrollContainer.addEventListener("scroll", () => {
  const atEnd = scrollContainer.scrollHeight - scrollContainer.scrollTop - scrollContainer.clientHeight < 40;
  isAutoScrolling = atEnd || (isAutoScrolling && scrollContainer.scrollTop >= lastScrollTop);
  lastScrollTop = scrollContainer.scrollTop;
});

// Images load after their messages, and a virtual keyboard shrinks the viewport.
const resizeObserver = new ResizeObserver(() => {
  startTapGuard();
  if (isAutoScrolling) scrollToEnd();
});
resizeObserver.observe(messageList);
resizeObserver.observe(scrollContainer);

setInterval(() => formatTimestamps(messageList), 60_000);
