// Play by keyboard: arrows, Escape, and a focus that is neither lost nor let out of a dialog.

import { all } from "./dom.js";

/** @import {Page} from "./page.js" */

const ACROSS = new Map([
  ["ArrowLeft", -1],
  ["ArrowRight", 1],
]);

let byKeyboard = false;

/** @param {Page} page */
export function listenToKeys(page) {
  addEventListener("pointerdown", () => {
    byKeyboard = false;
  });
  addEventListener("keydown", (event) => {
    byKeyboard = true;
    if (!event.altKey && !event.ctrlKey && !event.metaKey && press(event, page)) event.preventDefault();
  });
}

/**
 * When a redraw removes the focused element, the focus goes to what can be done next.
 * @param {() => void} redraw
 */
export function keepFocus(redraw) {
  const focused = document.activeElement;
  const offered = all("[data-move]").length > 0;
  redraw();
  const [move] = all("[data-move]");
  const lost = focused !== document.body && document.activeElement === document.body;
  const waitsInHand = byKeyboard && !offered && move && focused?.matches("[data-card]:not([data-move])");
  if (!lost && !waitsInHand) return;
  const [next] = [...all("[role=dialog], .final"), move, ...all("[data-card], [data-do=next-trick]")].filter(
    Boolean,
  );
  (lost && focused instanceof HTMLElement && focused.isConnected ? focused : next)?.focus({
    preventScroll: true,
  });
}

/**
 * @param {KeyboardEvent} event
 * @param {Page} page
 * @returns {boolean} Whether the key has been dealt with.
 */
function press({ key, shiftKey, repeat }, page) {
  const across = ACROSS.get(key);
  const [dialog] = all("[role=dialog]");
  if (key === "Escape") return page.back();
  // A key that is held down would play card after card.
  if (key === "Enter") return repeat;
  if (dialog) return key === "Tab" && moveFocus(all("button", dialog), shiftKey ? -1 : 1);
  if (page.replay.isOpen && across) {
    if (shiftKey) page.replay.byMove(across);
    else page.replay.byTrick(across);
    return true;
  }
  const [cards, buttons] = [all("[data-card]"), all("#ask [data-move]")];
  if (across) return moveFocus(buttons.some(isFocused) ? buttons : cards, across);
  if (key === "ArrowUp") return focus(buttons[0]);
  if (key === "ArrowDown" || key === "Home") return focus(cards[0]);
  return key === "End" && focus(cards[cards.length - 1]);
}

/**
 * @param {HTMLElement[]} row
 * @param {number} by
 */
function moveFocus(row, by) {
  const at = row.findIndex(isFocused);
  return focus(row[at < 0 && by < 0 ? row.length - 1 : (at + by + row.length) % row.length]);
}

/** @param {HTMLElement | undefined} element */
function focus(element) {
  element?.focus();
  return element !== undefined;
}

/** @param {Element} element */
const isFocused = (element) => element === document.activeElement;
