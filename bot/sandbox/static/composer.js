// The message field and the command menu above it.

import { byId, element } from "./dom.js";
import { ask, word } from "./visit.js";

export function setUpComposer(actions) {
  const [field, menu, opener] = ["text", "menu", "open-menu"].map(byId);
  let latestRequest = 0;

  function close() {
    latestRequest++;
    menu.hidden = true;
    opener.ariaExpanded = "false";
  }

  // The menu is fetched each time: the bot may set it after the page has opened.
  async function open(prefix) {
    const request = ++latestRequest;
    const { commands } = await ask("/demo/profile").catch(() => ({ commands: [] }));
    if (request !== latestRequest) return;
    const items = commands.filter(({ command }) => command.startsWith(prefix)).map(item);
    if (prefix && !items.length) return close();
    menu.replaceChildren(...(items.length ? items : [element("p", {}, word("noCommands"))]));
    menu.hidden = false;
    opener.ariaExpanded = "true";
  }

  function item({ command, description }) {
    const node = element("button", { type: "button", role: "menuitem", tabIndex: -1 });
    node.append(element("b", {}, `/${command}`), " ", element("span", {}, description));
    node.addEventListener("click", () => {
      close();
      field.value = "";
      opener.focus();
      actions.command(command);
    });
    return node;
  }

  opener.addEventListener("click", async () => {
    if (!menu.hidden) return close();
    await open("");
    menu.querySelector("button")?.focus();
  });

  field.addEventListener("input", () => (/^\/\w*$/.test(field.value) ? open(field.value.slice(1)) : close()));

  byId("composer").addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = field.value;
    if (!text.trim()) return;
    close();
    field.value = "";
    if (!(await actions.send(text))) field.value ||= text;
  });

  document.addEventListener("keydown", (event) => {
    if (menu.hidden) return;
    const items = [...menu.querySelectorAll("button")];
    const at = items.indexOf(document.activeElement);
    if (event.key === "Escape" || event.key === "Tab") {
      if (at >= 0) opener.focus();
      close();
    } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      items.at(event.key === "ArrowDown" ? (at + 1) % items.length : Math.max(at, 0) - 1)?.focus();
    }
  });

  document.addEventListener("click", (event) => event.target.closest("#menu, #composer") || close());
}
