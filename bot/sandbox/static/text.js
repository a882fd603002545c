// A message's text and entities as DOM nodes. JavaScript's strings count UTF-16 units, as entities do.

import { element } from "./dom.js";
import { visit } from "./visit.js";

const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
};
const BLOCKS = ["pre", "blockquote", "expandable_blockquote"];
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];

// Entities come sorted, an outer one before those inside it.
export function formatted({ text, entities }, actions) {
  const waiting = [...entities];
  function fill(parent, start, end) {
    let position = start;
    while (waiting.length && waiting[0].offset < end) {
      const entity = waiting.shift();
      const stop = Math.min(entity.offset + entity.length, end);
      const node = fill(wrapper(entity, text.slice(entity.offset, stop), actions), entity.offset, stop);
      parent.append(...withSuits(text.slice(position, entity.offset)), node);
      // A block already ends its line.
      position = BLOCKS.includes(entity.type) && text[stop] === "\n" ? stop + 1 : stop;
    }
    parent.append(...withSuits(text.slice(position, end)));
    return parent;
  }
  const node = fill(element("div", { className: "text" }), 0, text.length);
  refreshTimes(node);
  return node;
}

// Telegram's apps draw suit signs in colour, and a browser's text font does not.
export function withSuits(text) {
  const sign = (part) => element("span", { className: "♥♦".includes(part) ? "suit red" : "suit" }, part);
  return text.split(/([♠♥♦♣])/).map((part, index) => (index % 2 ? sign(part) : part));
}

export function refreshTimes(root) {
  for (const node of root.querySelectorAll("time[data-format]")) {
    const shown = timeText(new Date(node.dateTime), node.dataset.format);
    if (node.textContent !== shown) node.textContent = shown;
  }
}

function wrapper(entity, covered, actions) {
  switch (entity.type) {
    case "bot_command":
      return link("#", () => actions.send(covered));
    case "text_link":
      return link(entity.url, () => actions.open(entity.url));
    case "text_mention":
      return element("span", { className: "mention" });
    case "spoiler":
      return element("span", { className: "spoiler", tabIndex: 0 });
    case "expandable_blockquote":
      return element("blockquote", { className: "folded", tabIndex: 0 });
    case "date_time": {
      const node = element("time", { dateTime: new Date(entity.unix_time * 1000).toJSON(), ariaLive: "off" });
      if (entity.date_time_format) node.dataset.format = entity.date_time_format;
      return node;
    }
    default:
      return element(TAGS[entity.type] ?? "span");
  }
}

function link(href, follow) {
  const node = element("a", { href });
  node.addEventListener("click", (event) => {
    event.preventDefault();
    follow();
  });
  return node;
}

function timeText(date, format) {
  if (format === "r") {
    const seconds = Math.round((date - Date.now()) / 1000);
    const [unit, size] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? UNITS.at(-1);
    return new Intl.RelativeTimeFormat(visit.lang).format(Math.trunc(seconds / size), unit);
  }
  return date.toLocaleString(visit.lang, {
    ...(format.includes("w") && { weekday: "short" }),
    ...(format.includes("d") && { day: "2-digit", month: "2-digit", year: "2-digit" }),
    ...(format.includes("D") && { day: "numeric", month: "long", year: "numeric" }),
    ...(/t/i.test(format) && { hour: "2-digit", minute: "2-digit", hourCycle: "h23" }),
    ...(format.includes("T") && { second: "2-digit" }),
  });
}
