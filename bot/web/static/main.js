// Joins Telegram's client, the socket and the page.

import { applyTheme, applyViewport, backdropColour, fitTableCards } from "./appearance.js";
import { openBridge } from "./bridge.js";
import { connect } from "./connection.js";
import { byId } from "./dom.js";
import { listenToKeys } from "./keys.js";
import { Page } from "./page.js";
import { speak } from "./words.js";

// Clocks count down and notices expire by being redrawn.
const TICK = 500;

/** @type {Page | undefined} The bridge and the socket may call before there is one. */
let page;
/** @type {boolean | undefined} Only the first greeting may open the replay. */
let replayWanted;

const bridge = openBridge({
  onTheme(theme) {
    applyTheme(theme);
    page?.bridge.setHeader(backdropColour());
  },
  onViewport: fitViewport,
  onActive: (active) => page?.link.setActive(active),
  onBack: () => page?.back(),
});

const link = connect({
  path: document.body.dataset.socket ?? "",
  build: document.body.dataset.build ?? "",
  launch: bridge.launch,
  table: new URLSearchParams(location.search).get("table") ?? undefined,
  onWelcome(welcome) {
    replayWanted = replayWanted ?? welcome.replay;
  },
  onView(view) {
    page?.receive(view);
    if (replayWanted && view.final?.may_replay) page?.replay.open();
    replayWanted = false;
  },
  onState(state) {
    if (!page || state === "connecting") return;
    page.offline = state === "offline";
    page.redraw();
  },
  onBye(bye) {
    if (!page) return;
    page.bye = bye;
    page.redraw();
  },
});

page = new Page(bridge, link);
speak(bridge.language);
bridge.setHeader(backdropColour());
applyViewport();
addEventListener("resize", () => fitViewport());
fitTableCards(byId("middle"));
listenToKeys(page);
byId("unstarted").remove();
page.redraw();
setInterval(() => document.hidden || page?.redraw(), TICK);

/**
 * How much of a sheet is shown depends on the height.
 * @param {import("./bridge.js").Viewport} [viewport]
 */
function fitViewport(viewport) {
  applyViewport(viewport);
  page?.redraw();
}
