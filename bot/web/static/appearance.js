// Follows Telegram's theme and viewport. At half height the window stays tall and only a part of it shows,
// so the layout is chosen here and not by media queries.

const root = document.documentElement;
const THEME = { bg_color: "--surface", secondary_bg_color: "--backdrop", text_color: "--text" };
const SHORT_BELOW = 500;
const CRAMPED_BELOW = 600;
const LOW_BELOW = 680;
const CARD_HEIGHT = 1.4;

/** @import {Theme, Viewport} from "./bridge.js" */

/** @type {Viewport} */
let viewport = { height: null, insets: { top: 0, right: 0, bottom: 0, left: 0 } };

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
export const isStill = () => stillness.matches;
export const isCramped = () => root.classList.contains("cramped");

/** @param {Theme} theme */
export function applyTheme({ dark, colours }) {
  root.classList.toggle("dark", dark);
  for (const [name, property] of Object.entries(THEME)) root.style.setProperty(property, colours[name] ?? "");
}

export const backdropColour = () => getComputedStyle(root).getPropertyValue("--backdrop").trim();

/** @param {Viewport} latest */
export function applyViewport(latest = viewport) {
  viewport = latest;
  const { insets } = viewport;
  const whole = Math.min(viewport.height ?? innerHeight, innerHeight);
  const height = whole - insets.top - insets.bottom;
  const width = innerWidth - insets.left - insets.right;
  const short = height < SHORT_BELOW;
  root.classList.toggle("short", short);
  root.classList.toggle("cramped", height < CRAMPED_BELOW);
  root.classList.toggle("low", height < LOW_BELOW);
  root.classList.toggle("wide", width >= 620);
  setPixels("height", whole);
  for (const [edge, inset] of Object.entries(insets)) setPixels(`inset-${edge}`, inset);
  setPixels("hand-card", Math.min(width * 0.225, height * (short ? 0.2 : 0.125), 112));
}

/**
 * Keeps the cards on the table as large as the room between the seats allows.
 * @param {Element} middle
 */
export function fitTableCards(middle) {
  new ResizeObserver(() => {
    const fitting = Math.min(middle.clientWidth / 2.55, middle.clientHeight / (CARD_HEIGHT * 2.02));
    setPixels("table-card", Math.max(32, Math.min(fitting, 100)));
  }).observe(middle);
}

/**
 * @param {string} name
 * @param {number} pixels
 */
function setPixels(name, pixels) {
  root.style.setProperty(`--${name}`, `${Math.round(pixels)}px`);
}
