// Telegram's side of the talk with a Mini App in a frame: JSON strings by postMessage, as its web client does.

/**
 * @typedef {{url: string, launch: string}} Launch The app's address, and its signed launch data.
 *
 * @typedef {object} Sheet What the app may ask of the sheet around it.
 * @property {() => void} expand
 * @property {() => boolean} isExpanded
 * @property {(shown: boolean) => void} showBack
 * @property {(colour: string) => void} colourHeader
 * @property {() => void} close
 */

const VERSION = "8.0";
const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };
const THEMES = {
  light: {
    bg_color: "#ffffff",
    secondary_bg_color: "#eef3f0",
    text_color: "#17221e",
    hint_color: "#5b6b65",
    link_color: "#1765ad",
    button_color: "#176e51",
    button_text_color: "#ffffff",
    destructive_text_color: "#cf2e2e",
  },
  dark: {
    bg_color: "#172120",
    secondary_bg_color: "#0f1c19",
    text_color: "#eaf1ee",
    hint_color: "#9aaca6",
    link_color: "#7cbcf5",
    button_color: "#5fd0a4",
    button_text_color: "#0a211a",
    destructive_text_color: "#ff7b72",
  },
};

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const theme = () => (prefersDark.matches ? THEMES.dark : THEMES.light);

/**
 * Makes the frame. `stop` removes it.
 * @param {Launch} launch
 * @param {Sheet} sheet
 */
export function runApp({ url, launch }, sheet) {
  const { origin } = new URL(url);
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts", "allow-same-origin");
  frame.src = `${url}#${hashFor(launch)}`;
  let isListening = false;

  /** @type {(eventType: string, eventData?: object) => void} */
  const tell = (eventType, eventData) => {
    if (isListening) frame.contentWindow?.postMessage(JSON.stringify({ eventType, eventData }), origin);
  };
  const tellTheme = () => tell("theme_changed", { theme_params: theme() });
  const tellViewport = () =>
    tell("viewport_changed", {
      height: frame.clientHeight,
      is_expanded: sheet.isExpanded(),
      is_state_stable: true,
    });

  /** @param {MessageEvent<string>} message */
  function hear(message) {
    if (message.source !== frame.contentWindow || message.origin !== origin) return;
    const { eventType, eventData } = JSON.parse(message.data);
    isListening = true;
    switch (eventType) {
      case "web_app_expand":
        return sheet.expand();
      case "web_app_close":
        return sheet.close();
      case "web_app_setup_back_button":
        return sheet.showBack(eventData.is_visible);
      case "web_app_set_header_color":
        return sheet.colourHeader(eventData.color ?? theme().bg_color);
      case "web_app_request_theme":
        return tellTheme();
      case "web_app_request_viewport":
        return tellViewport();
      case "web_app_request_safe_area":
        return tell("safe_area_changed", NO_INSETS);
      case "web_app_request_content_safe_area":
        return tell("content_safe_area_changed", NO_INSETS);
    }
  }

  const resizes = new ResizeObserver(tellViewport);
  resizes.observe(frame);
  window.addEventListener("message", hear);
  prefersDark.addEventListener("change", tellTheme);

  return {
    frame,
    pressBack: () => tell("back_button_pressed"),
    /** @param {boolean} active */
    setActive: (active) => tell("visibility_changed", { is_visible: active }),
    stop() {
      resizes.disconnect();
      window.removeEventListener("message", hear);
      prefersDark.removeEventListener("change", tellTheme);
      frame.remove();
    },
  };
}

/** @param {string} launch */
function hashFor(launch) {
  return new URLSearchParams({
    tgWebAppData: launch,
    tgWebAppVersion: VERSION,
    tgWebAppPlatform: "web",
    tgWebAppThemeParams: JSON.stringify(theme()),
  });
}
