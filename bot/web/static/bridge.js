// The page's talk with Telegram's client. Telegram's own script is not loaded, because its host hangs for
// many of our players; tests hold these events to that script's.

import { listenToClient, postToClient } from "./bridge-transport.js";

/**
 * @typedef {{dark: boolean, colours: Record<string, string>}} Theme
 * @typedef {{top: number, right: number, bottom: number, left: number}} Insets
 * @typedef {{height: number | null, insets: Insets}} Viewport `height` is null until the client names one.
 * @typedef {keyof typeof HAPTICS} Haptic
 *
 * @typedef {object} Listeners
 * @property {(theme: Theme) => void} onTheme Called at once too.
 * @property {(viewport: Viewport) => void} onViewport
 * @property {(active: boolean) => void} onActive
 * @property {() => void} onBack
 *
 * @typedef {object} Bridge
 * @property {string} launch
 * @property {"ru" | "uk" | "en"} language A guess, until a view says.
 * @property {(kind: Haptic) => void} haptic
 * @property {(shown: boolean) => void} showBack
 * @property {(colour: string) => void} setHeader Takes `#rrggbb` or `rgb()`. It colours overscroll too.
 * @property {() => void} close
 */

/** The client version that brought each event. The others have always been there. */
const SINCE = new Map([
  ["web_app_setup_back_button", "6.1"],
  ["web_app_trigger_haptic_feedback", "6.1"],
  ["web_app_set_background_color", "6.1"],
  // Before this, the header could take only one of the theme's own colours.
  ["web_app_set_header_color", "6.9"],
  ["web_app_setup_swipe_behavior", "7.7"],
  ["web_app_request_safe_area", "8.0"],
  ["web_app_request_content_safe_area", "8.0"],
]);

const HAPTICS = {
  turn: { type: "impact", impact_style: "medium" },
  tap: { type: "selection_change" },
  refused: { type: "notification", notification_type: "error" },
  won: { type: "notification", notification_type: "success" },
  lost: { type: "notification", notification_type: "warning" },
};

// Android reports a height of a few dozen pixels while the app is minimised.
const LEAST_HEIGHT = 200;
const DARK_BELOW = 120;
const READS_RUSSIAN = ["ru", "be", "kk", "ky", "uz", "tg", "hy", "az"];

/**
 * @param {Listeners} listeners
 * @returns {Bridge}
 */
export function openBridge({ onTheme, onViewport, onActive, onBack }) {
  // The hash is left in place: a reload keeps it, and no request carries it.
  const address = new URLSearchParams(location.hash.slice(1));
  const launch = address.get("tgWebAppData") ?? "";
  const version = address.get("tgWebAppVersion") ?? "6.0";

  /** @type {typeof postToClient} */
  const post = (name, data) => {
    if (isAtLeast(version, SINCE.get(name) ?? "0")) postToClient(name, data);
  };

  let colours = coloursIn(parseObject(address.get("tgWebAppThemeParams")));
  /** @type {number | null} */
  let height = null;
  /** @type {Partial<Insets>} */
  let deviceInsets = {};
  /** @type {Partial<Insets>} */
  let clientInsets = {};

  const tellTheme = () => onTheme({ dark: isDark(colours.bg_color), colours });
  const tellViewport = () => onViewport({ height, insets: addInsets(deviceInsets, clientInsets) });

  listenToClient((name, data) => {
    switch (name) {
      case "theme_changed":
        colours = { ...colours, ...coloursIn(data.theme_params ?? {}) };
        return tellTheme();
      case "viewport_changed":
        if (!(data.is_state_stable && data.height >= LEAST_HEIGHT)) return;
        height = data.height;
        return tellViewport();
      case "safe_area_changed":
        deviceInsets = { ...deviceInsets, ...data };
        return tellViewport();
      case "content_safe_area_changed":
        clientInsets = { ...clientInsets, ...data };
        return tellViewport();
      case "visibility_changed":
        return onActive(Boolean(data.is_visible));
      case "back_button_pressed":
        return onBack();
    }
  });

  tellTheme();
  post("web_app_expand");
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
  // After a reload, the theme in the hash may be out of date.
  post("web_app_request_theme");
  post("web_app_request_viewport");
  post("web_app_request_safe_area");
  post("web_app_request_content_safe_area");
  post("web_app_ready");

  return {
    launch,
    language: languageOf(launch),
    haptic: (kind) => post("web_app_trigger_haptic_feedback", HAPTICS[kind]),
    showBack: onChange((shown) => post("web_app_setup_back_button", { is_visible: shown })),
    setHeader: onChange((colour) => {
      const color = toHex(colour);
      if (!color) return;
      post("web_app_set_header_color", { color });
      post("web_app_set_background_color", { color });
    }),
    close: () => post("web_app_close", {}),
  };
}

/**
 * @template T
 * @param {(value: T) => void} apply
 * @returns {(value: T) => void} It skips a value that is the same as the last.
 */
function onChange(apply) {
  /** @type {T | undefined} */
  let last;
  return (value) => {
    if (value !== last) apply(value);
    last = value;
  };
}

/**
 * @param {string} version
 * @param {string} least
 */
function isAtLeast(version, least) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  const [leastMajor = 0, leastMinor = 0] = least.split(".").map(Number);
  return major === leastMajor ? minor >= leastMinor : major > leastMajor;
}

/**
 * @param {string | null} json
 * @returns {Record<string, unknown>}
 */
function parseObject(json) {
  try {
    return JSON.parse(json ?? "") ?? {};
  } catch {
    return {};
  }
}

/**
 * The same choice as the bot's `language_for`.
 * @param {string} launch
 */
function languageOf(launch) {
  const user = parseObject(new URLSearchParams(launch).get("user"));
  const [code = ""] = String(user.language_code ?? navigator.language)
    .toLowerCase()
    .split("-");
  if (code === "uk") return "uk";
  return READS_RUSSIAN.includes(code) ? "ru" : "en";
}

/** @param {Record<string, unknown>} parameters */
function coloursIn(parameters) {
  /** @type {Record<string, string>} */
  const colours = {};
  for (const [name, value] of Object.entries(parameters)) {
    const colour = toHex(String(value));
    if (colour) colours[name] = colour;
  }
  return colours;
}

/** @param {string} colour */
function toHex(colour) {
  const text = colour.trim().toLowerCase();
  if (/^#[\da-f]{6}$/.test(text)) return text;
  if (/^#[\da-f]{3}$/.test(text)) return text.replace(/[\da-f]/g, "$&$&");
  const channels = /^rgba?\((\d+),\s*(\d+),\s*(\d+)/.exec(text)?.slice(1);
  return channels && `#${channels.map((level) => Number(level).toString(16).padStart(2, "0")).join("")}`;
}

/**
 * By perceived brightness, with the threshold that Telegram uses.
 * @param {string | undefined} background
 */
function isDark(background) {
  if (!background) return matchMedia("(prefers-color-scheme: dark)").matches;
  /** @param {number} at */
  const squared = (at) => Number.parseInt(background.slice(at, at + 2), 16) ** 2;
  return Math.sqrt(0.299 * squared(1) + 0.587 * squared(3) + 0.114 * squared(5)) < DARK_BELOW;
}

/**
 * The client's own controls lie inside the device's safe area, so the two add up.
 * @param {Partial<Insets>} device
 * @param {Partial<Insets>} client
 * @returns {Insets}
 */
function addInsets(device, client) {
  /** @param {keyof Insets} edge */
  const at = (edge) => (device[edge] ?? 0) + (client[edge] ?? 0);
  return { top: at("top"), right: at("right"), bottom: at("bottom"), left: at("left") };
}
