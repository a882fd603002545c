// The menu, and the dialogs that it leads to.

import { h } from "../dom.js";
import { word } from "../words.js";
import { values } from "./aids.js";
import { actionButton, icon, paragraphs, suit } from "./pieces.js";
import { openScore } from "./sheets.js";

/**
 * @import {Dialog} from "../dialogs.js"
 * @import {Child} from "../dom.js"
 * @import {Page} from "../page.js"
 * @import {Action, Settings, View} from "../protocol.js"
 * @import {Icon} from "./pieces.js"
 */

/** @type {Dialog} */
export function menu(view, page) {
  const body = [
    entry("settings", "settings", word("settings"), () => page.dialogs.open(settings)),
    view.deal && entry("deals", "sheet", word("score"), () => openScore(page)),
    entry("card-values", "values", word("values"), () => page.dialogs.open(values)),
    view.menu.length > 0 &&
      h(
        "div.actions",
        {},
        view.menu.map((action) => actionButton(action, page)),
      ),
    h("h3", {}, view.title),
    rules(view),
  ];
  return { title: word("menu"), body };
}

/** @param {View} view */
export const rules = (view) =>
  h(
    "ul.rules",
    {},
    view.rules.map((rule) => h("li", {}, rule)),
  );

/**
 * @param {Action} action
 * @returns {Dialog}
 */
export function confirmation(action) {
  return (_, page) => {
    const cancel = h(
      "button.button",
      { "data-do": "cancel", onclick: () => page.dialogs.close() },
      word("cancel"),
    );
    const agree = actionButton({ ...action, style: action.style ?? "primary", confirm: null }, page);
    return {
      title: word("sure"),
      body: [paragraphs(action.confirm ?? ""), h("div.actions", {}, cancel, agree)],
    };
  };
}

/** @type {Dialog} */
function settings({ settings: chosen }, page) {
  const body = [
    toggle(
      "four_colours",
      word("four-colours"),
      h("span.sample", { "aria-hidden": "true" }, [..."SHDC"].map(suit)),
      chosen,
      page,
    ),
    toggle("tap_twice", word("tap-twice"), h("small", {}, word("tap-twice-why")), chosen, page),
    choice("card_order", word("order"), chosen, page, [
      ["high", word("order-high")],
      ["low", word("order-low")],
      ["runs", word("order-runs")],
    ]),
    choice("language", word("language"), chosen, page, [
      [null, word("language-auto")],
      ["ru", "Рус"],
      ["uk", "Укр"],
      ["en", "Eng"],
    ]),
  ];
  return { title: word("settings"), body };
}

/**
 * @param {string} name
 * @param {Icon} sign
 * @param {string} label
 * @param {() => void} onclick
 */
function entry(name, sign, label, onclick) {
  return h(
    "button.entry",
    { "data-do": name, onclick },
    icon(sign),
    h("span.grows", {}, label),
    icon("right"),
  );
}

/**
 * @param {keyof Settings} name
 * @param {string} label
 * @param {Child} detail
 * @param {Settings} chosen
 * @param {Page} page
 */
function toggle(name, label, detail, chosen, page) {
  const onclick = () => page.ask({ type: "set", name, value: !chosen[name] });
  return h(
    "button.entry",
    { role: "switch", "aria-checked": String(chosen[name]), "data-setting": name, onclick },
    h("span.grows", {}, label, detail),
    h("span.switch"),
  );
}

/**
 * @param {keyof Settings} name
 * @param {string} title
 * @param {Settings} chosen
 * @param {Page} page
 * @param {[string | null, string][]} options
 */
function choice(name, title, chosen, page, options) {
  const buttons = options.map(([value, label]) => {
    const props = { "aria-pressed": String(chosen[name] === value), "data-setting": `${name} ${value}` };
    return h("button", { ...props, onclick: () => page.ask({ type: "set", name, value }) }, label);
  });
  return [h("h3", {}, title), h("div.choice", { role: "group", "aria-label": title }, buttons)];
}
