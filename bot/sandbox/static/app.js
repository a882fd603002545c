// Ties the page together: the live connection, the choice of person and chat, and what a click does.

import { AppSheet } from "./app-sheet.js";
import { setUpComposer } from "./composer.js";
import { byId } from "./dom.js";
import { Log } from "./log.js";
import { drawPinned } from "./pinned.js";
import { address, ask, visit, word } from "./visit.js";

const RECONNECT_MS = 1000;
const TOAST_MS = 3500;

const messages = new Map();
const unread = new Set();
let pins = [];
let socket, bot, toastTimer, appLink;

const actions = {
  async send(text) {
    log.toEnd();
    return ask("/demo/send", { text }).catch(() => toast(word("failed")));
  },

  command(name, argument = "") {
    return actions.send(`/${name}${visit.chat === "group" ? `@${bot.username}` : ""} ${argument}`);
  },

  async tap(message, data) {
    const tapper = visit.as;
    const answer = await ask(`/demo/tap/${message.key}`, { data }).catch((error) => ({
      text: word(error.status === 504 ? "noAnswer" : "failed"),
    }));
    // An answer may hold cards, and the tab may have become someone else meanwhile.
    if (visit.as !== tapper) return;
    if (answer.url) actions.open(answer.url);
    if (answer.text) (answer.alert ? showAlert : toast)(answer.text);
  },

  open(link) {
    const url = new URL(link.includes("://") ? link : `https://${link}`);
    if (`${url.host}${url.pathname}`.toLowerCase() !== `t.me/${bot.username}`.toLowerCase()) {
      return window.open(url, "_blank", "noopener,noreferrer");
    }
    if (url.searchParams.has("startapp")) return actions.launch(url.href);
    const toGroup = url.searchParams.has("startgroup");
    const payload = url.searchParams.get(toGroup ? "startgroup" : "start");
    go({ chat: toGroup ? "group" : "private" });
    byId("open-menu").focus();
    const rights = toGroup && url.searchParams.get("admin");
    if (rights) ask("/demo/promote", { rights }).then(() => toast(word("promoted")), () => toast(word("failed")));
    if (rights ? payload : payload !== null) actions.command("start", payload);
  },

  /** @param {string} link A `startapp` link, or the address of a `web_app` button. */
  async launch(link) {
    const opener = visit.as;
    const launch = await ask("/demo/launch", { link }).catch(() => toast(word("failed")));
    if (!launch || visit.as !== opener) return;
    appLink = link;
    appSheet.open(launch);
  },

  copy(text) {
    navigator.clipboard.writeText(text).then(
      () => toast(word("copied")),
      () => showAlert(text),
    );
  },
};

const log = new Log(actions);
const appSheet = new AppSheet();
const inOpenChat = () => [...messages.values()].filter((message) => message.chat === visit.chat);

function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), TOAST_MS);
}

function showAlert(text) {
  byId("alert-text").textContent = text;
  if (!byId("alert").open) byId("alert").showModal();
}

function connect() {
  socket?.close();
  const opened = (socket = new WebSocket(`ws://${location.host}${address("/demo/events")}`));
  opened.onmessage = (event) => socket === opened && receive(JSON.parse(event.data));
  opened.onclose = () => {
    if (socket !== opened) return;
    byId("offline").hidden = false;
    setTimeout(() => socket === opened && connect(), RECONNECT_MS);
  };
}

function receive(event) {
  if (event.kind === "snapshot") return load(event);
  if (event.kind === "pins") {
    pins = event.pins;
    return drawChats();
  }
  const { kind, message } = event;
  const here = message.chat === visit.chat;
  if (kind === "deleted") {
    messages.delete(message.key);
    unread.delete(message.key);
    if (here) log.remove(message);
  } else {
    messages.set(message.key, message);
    if (here) log.show(message);
    else if (kind === "sent" && !message.own) unread.add(message.key);
  }
  drawChats();
}

function load(snapshot) {
  bot = snapshot.bot;
  pins = snapshot.pins;
  messages.clear();
  unread.clear();
  snapshot.messages.forEach((message) => messages.set(message.key, message));
  byId("offline").hidden = true;
  byId("group-title").textContent = snapshot.title;
  byId("bot-name").textContent = bot.first_name;
  for (const link of byId("people").children) link.textContent = snapshot.names[link.dataset.seat];
  document.title = `${snapshot.names[visit.as]} · ${word("game")}, ${word("demo")}`;
  document.body.dataset.person = visit.as;
  draw();
}

function go(changes) {
  const before = { ...visit };
  Object.assign(visit, changes);
  history.replaceState(null, "", address("/"));
  if (visit.as !== before.as || visit.lang !== before.lang) {
    delete document.body.dataset.person;
    messages.clear();
    connect();
    // One person often plays every seat, so a group's table opens again for the next.
    const reopens = appSheet.isShowing && (visit.as === before.as || appLink.startsWith("https://t.me/"));
    appSheet.close();
    if (reopens) actions.launch(appLink);
  }
  byId("toast").replaceChildren();
  if (visit.chat !== before.chat) unread.clear();
  if (changes.chat) appSheet.minimise();
  draw();
}

function draw() {
  document.documentElement.lang = byId("language").value = visit.lang;
  for (const node of document.querySelectorAll("[data-word]")) node.textContent = word(node.dataset.word);
  for (const node of document.querySelectorAll("[data-label]")) node.ariaLabel = word(node.dataset.label);
  byId("text").placeholder = word("message");
  for (const link of document.querySelectorAll("nav a")) {
    link.href = address("/", destination(link));
    link.ariaCurrent = link.dataset.seat === visit.as || link.dataset.chat === visit.chat ? "true" : null;
  }
  log.reset(inOpenChat());
  drawChats();
}

function drawChats() {
  const pinned = pins.map((key) => messages.get(key)).findLast((message) => message?.chat === visit.chat);
  drawPinned(pinned, actions, () => log.reveal(pinned));
  for (const link of byId("chats").children) {
    const badge = link.querySelector(".unread");
    badge.textContent = unread.size;
    badge.hidden = link.dataset.chat === visit.chat || !unread.size;
  }
  const unstarted = "person" in document.body.dataset && visit.chat === "private" && !inOpenChat().length;
  byId("start").hidden = byId("description").hidden = !unstarted;
  if (unstarted) {
    ask("/demo/profile").then(({ description }) => (byId("description").textContent = description), console.warn);
  }
}

const destination = ({ dataset }) => (dataset.seat ? { as: dataset.seat } : { chat: dataset.chat });

for (const link of document.querySelectorAll("nav a")) {
  link.addEventListener("click", (event) => {
    // With a modifier key the browser opens the link in a new tab.
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(destination(link));
  });
}
byId("language").addEventListener("change", (event) => go({ lang: event.target.value }));
byId("close-alert").addEventListener("click", () => byId("alert").close());
byId("start").addEventListener("click", () => {
  byId("open-menu").focus();
  actions.command("start");
});
setUpComposer(actions);
connect();
draw();
