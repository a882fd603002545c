// The sheet that holds a Mini App: at full height, at half, or minimised to its title bar.

import { runApp } from "./app-client.js";

/** @typedef {"full" | "half" | "minimised"} Size */

const DARK_BELOW = 140;

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export class AppSheet {
  constructor() {
    this.node = part("app");
    /** @type {ReturnType<typeof runApp> | null} */
    this.app = null;
    part("app-back").addEventListener("click", () => this.app?.pressBack());
    part("app-close").addEventListener("click", () => this.close());
    part("app-minimise").addEventListener("click", () => this.minimise());
    part("app-halve").addEventListener("click", () => this.resize("half"));
    part("app-expand").addEventListener("click", () => this.resize("full"));
  }

  get isShowing() {
    return this.app !== null && this.node.dataset.size !== "minimised";
  }

  /** @param {import("./app-client.js").Launch} launch */
  open(launch) {
    this.close();
    this.app = runApp(launch, {
      expand: () => this.isShowing && this.resize("full"),
      isExpanded: () => this.node.dataset.size === "full",
      showBack: (shown) => this.showBack(shown),
      colourHeader: (colour) => this.colourHeader(colour),
      close: () => this.close(),
    });
    this.app.frame.title = part("app-title").textContent ?? "";
    this.node.append(this.app.frame);
    this.node.dataset.size = "full";
    this.node.hidden = false;
    this.app.frame.focus();
  }

  close() {
    const hadFocus = this.node.contains(document.activeElement);
    this.app?.stop();
    this.app = null;
    this.node.hidden = true;
    this.node.removeAttribute("style");
    delete this.node.dataset.size;
    this.showBack(false);
    if (hadFocus) part("open-menu").focus();
  }

  minimise() {
    if (this.isShowing) this.resize("minimised");
  }

  /** @param {Size} size */
  resize(size) {
    const wasShowing = this.isShowing;
    const wasPressed = this.node.querySelector("button:focus") !== null;
    this.node.dataset.size = size;
    if (this.isShowing !== wasShowing) this.app?.setActive(this.isShowing);
    // The button that was pressed is hidden now.
    if (wasPressed) part(size === "full" ? "app-halve" : "app-expand").focus();
  }

  /** @param {boolean} shown */
  showBack(shown) {
    part("app-back").hidden = !shown;
    part("app-close").hidden = shown;
  }

  /** @param {string} colour As `#rrggbb`. */
  colourHeader(colour) {
    const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
    this.node.style.background = colour;
    this.node.style.color = 0.299 * red + 0.587 * green + 0.114 * blue < DARK_BELOW ? "#fff" : "#000";
  }
}
