// The stack of dialogs that the reader has opened. Only the top one shows.

import { all } from "./dom.js";

/**
 * @import {Child} from "./dom.js"
 * @import {Page} from "./page.js"
 * @import {View} from "./protocol.js"
 * @typedef {(view: View, page: Page) => {title: string, body: Child}} Dialog Drawn anew from each view.
 */

export class Dialogs {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    /** @type {{dialog: Dialog, opener: Element | null}[]} */
    this.stack = [];
  }

  get top() {
    return this.stack[this.stack.length - 1]?.dialog;
  }

  /** @param {Dialog} dialog */
  open(dialog) {
    if (dialog === this.top) return;
    this.stack.push({ dialog, opener: document.activeElement });
    this.settle(null);
  }

  close() {
    this.settle(this.stack.pop()?.opener);
  }

  closeAll() {
    this.settle(this.stack.splice(0)[0]?.opener);
  }

  /** @param {Element | null | undefined} opener */
  settle(opener) {
    this.page.redraw();
    const target = all("[role=dialog]")[0] ?? opener;
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  }
}
