// The bar at the top of a chat, with its newest pinned message.

import { byId, element } from "./dom.js";
import { inlineButton } from "./log.js";
import { word } from "./visit.js";

/**
 * As in Telegram's apps, the bar has the message's button only when there is exactly one.
 * @param {object | undefined} message The pinned message, if there is one.
 * @param {object} actions What a button does.
 * @param {() => void} reveal Scrolls to the message.
 * @returns {void}
 */
export function drawPinned(message, actions, reveal) {
  const bar = byId("pinned");
  const shown = JSON.stringify([word("pinned"), message?.key, message?.text, message?.keyboard]);
  bar.hidden = !message;
  // An unchanged bar stays in place, so that a redraw cannot swallow a click in progress.
  if (bar.dataset.shown === shown) return;
  bar.dataset.shown = shown;
  if (!message) return bar.replaceChildren();
  const buttons = message.keyboard.flat();
  bar.replaceChildren(
    element(
      "button",
      { type: "button", className: "names", onclick: reveal },
      element("b", {}, word("pinned")),
      element("span", {}, message.text),
    ),
    ...(buttons.length === 1 ? [inlineButton(message, buttons[0], actions)] : []),
  );
}
