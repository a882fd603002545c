// The open chat's messages on screen. A redraw keeps the reader's focus and place.

import { byId, element } from "./dom.js";
import { formatted, refreshTimes, withSuits } from "./text.js";
import { address, visit, word } from "./visit.js";

const NEAR_END = 60;

export class Log {
  #list = byId("log");
  #scroller = byId("scroller");
  #articles = new Map();
  #actions;
  #following = true;

  constructor(actions) {
    this.#actions = actions;
    let lastTop = 0;
    this.#scroller.addEventListener("scroll", () => {
      const { scrollTop, scrollHeight, clientHeight } = this.#scroller;
      // Only the reader scrolling up stops the following; a message that grows does not.
      this.#following = scrollHeight - scrollTop - clientHeight < NEAR_END || (this.#following && scrollTop >= lastTop);
      lastTop = scrollTop;
      byId("to-end").hidden = this.#following;
    });
    const resizes = new ResizeObserver(() => this.#following && this.toEnd());
    resizes.observe(this.#list);
    resizes.observe(this.#scroller);
    byId("to-end").addEventListener("click", () => {
      this.toEnd();
      this.#list.lastElementChild?.focus({ preventScroll: true });
    });
    setInterval(() => refreshTimes(this.#list), 1000);
  }

  toEnd() {
    this.#following = true;
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
    byId("to-end").hidden = true;
  }

  /** @param {{key: number}} message */
  reveal(message) {
    this.#articles.get(message.key)?.focus();
  }

  reset(messages) {
    this.#articles.clear();
    this.#list.replaceChildren();
    messages.forEach((message) => this.show(message));
    this.toEnd();
  }

  show(message) {
    const article = this.#articles.get(message.key) ?? this.#add(message);
    const focused = article.contains(document.activeElement) ? document.activeElement : null;
    article.firstChild.replaceWith(bubble(message, this.#actions));
    // Unchanged buttons stay in place, so that a redraw cannot swallow a click in progress.
    if (article.lastChild.dataset.rows !== JSON.stringify(message.keyboard)) {
      article.lastChild.replaceWith(keyboard(message, this.#actions));
    }
    if (focused && !focused.isConnected) {
      // Never the button that took its place: Enter would play another card.
      const buttons = [...article.querySelectorAll(".keyboard button:enabled")];
      const same =
        buttons.find((button) => button.value && button.value === focused.value) ??
        buttons.find((button) => button.textContent === focused.textContent);
      (same ?? article).focus({ preventScroll: true });
    }
  }

  remove(message) {
    const article = this.#articles.get(message.key);
    const hadFocus = article?.contains(document.activeElement);
    article?.remove();
    this.#articles.delete(message.key);
    if (hadFocus) (this.#list.lastElementChild ?? byId("text")).focus({ preventScroll: true });
  }

  #add(message) {
    const article = element("article", { tabIndex: -1 }, element("div"), element("div"));
    article.ariaLabel = message.ephemeral ? `${message.sender}. ${word("onlyYou")}` : message.sender;
    article.dataset.key = message.key;
    article.dataset.from = message.addedBot || message.pinnedOne ? "service" : message.fromBot ? "bot" : message.own ? "you" : "other";
    article.toggleAttribute("data-ephemeral", message.ephemeral);
    this.#articles.set(message.key, article);
    this.#list.append(article);
    return article;
  }
}

function bubble(message, actions) {
  if (message.addedBot) return element("p", {}, word("addedBot").replace("{name}", message.sender));
  if (message.pinnedOne) return element("p", {}, word("pinnedOne").replace("{name}", message.sender));
  const clock = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
  return element(
    "div",
    { className: "bubble" },
    message.chat === "group" && !message.own && element("div", { className: "sender" }, message.sender),
    message.file && attachment(message),
    message.text && formatted(message, actions),
    element(
      "div",
      { className: "meta" },
      message.ephemeral && element("span", { className: "only-you" }, word("onlyYou")),
      element("span", {}, new Date(message.time * 1000).toLocaleTimeString(visit.lang, clock)),
    ),
  );
}

function attachment({ key, file }) {
  const href = address(`/demo/file/${key}`, { version: file.id });
  if (file.size) {
    const [width, height] = file.size;
    return element("a", { href, target: "_blank" }, element("img", { src: href, alt: word("picture"), width, height }));
  }
  const size = new Intl.NumberFormat(visit.lang, { style: "unit", unit: "kilobyte" }).format(Math.ceil(file.bytes / 1000));
  return element("a", { href, download: file.name, className: "document" }, element("b", {}, file.name), element("small", {}, size));
}

function keyboard(message, actions) {
  const rows = message.keyboard.map((row) => element("div", {}, ...row.map((button) => inlineButton(message, button, actions))));
  const node = element("div", { className: "keyboard" }, ...rows);
  node.dataset.rows = JSON.stringify(message.keyboard);
  return node;
}

/**
 * @param {object} message
 * @param {object} button One of the message's.
 * @param {object} actions What a button does.
 * @returns {HTMLButtonElement}
 */
export function inlineButton(message, button, actions) {
  const node = element("button", { type: "button", disabled: Boolean(button.disabled) }, ...withSuits(button.text));
  node.value = button.callback_data ?? "";
  if (button.style) node.dataset.style = button.style;
  const url = button.url ?? button.web_app?.url;
  node.classList.toggle("link", Boolean(url));
  node.addEventListener("click", async () => {
    if (button.web_app) return actions.launch(url);
    if (url) return actions.open(url);
    if (button.copy_text) return actions.copy(button.copy_text.text);
    node.ariaBusy = "true";
    await actions.tap(message, button.callback_data);
    node.ariaBusy = null;
  });
  return node;
}
