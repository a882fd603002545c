// How an event travels between the page and Telegram's client: through an object that a phone or Desktop puts
// on the window, through `external.notify` in an old Windows view, or as a message to the web client's frame.

/**
 * @typedef {object} ClientGlobals
 * @property {{postEvent(name: string, json: string): void}} [TelegramWebviewProxy]
 * @property {{notify?(json: string): void}} [external]
 * @property {object} [Telegram]
 */

const globals = /** @type {ClientGlobals} */ (/** @type {unknown} */ (window));
const isFramed = window.parent !== window;

/**
 * @param {string} eventType
 * @param {object | ""} [eventData]
 */
export function postToClient(eventType, eventData = "") {
  if (globals.TelegramWebviewProxy) {
    globals.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  } else if (globals.external && "notify" in globals.external) {
    globals.external.notify?.(JSON.stringify({ eventType, eventData }));
  } else if (isFramed) {
    postToParent(eventType, eventData);
  }
}

/** @param {(name: string, data: Record<string, any>) => void} onEvent */
export function listenToClient(onEvent) {
  /** @type {(name: string, data?: object | null) => void} */
  const receiveEvent = (name, data) => onEvent(name, data ?? {});
  Object.assign(window, {
    Telegram: { ...globals.Telegram, WebView: { receiveEvent } },
    TelegramGameProxy: { receiveEvent },
    TelegramGameProxy_receiveEvent: receiveEvent,
  });
  if (!isFramed) return;

  window.addEventListener("message", ({ source, data }) => {
    const event = source === window.parent ? parseEvent(data) : null;
    if (event?.eventType === "reload_iframe") {
      postToParent("iframe_will_reload");
      location.reload();
    } else if (event?.eventType) {
      receiveEvent(event.eventType, event.eventData);
    }
  });
  postToParent("iframe_ready", { reload_supported: true });
}

/**
 * Any origin will do: no event holds a secret, and the server says who may frame the page.
 * @param {string} eventType
 * @param {object | ""} [eventData]
 */
function postToParent(eventType, eventData) {
  window.parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
}

/**
 * @param {string} json
 * @returns {{eventType?: string, eventData?: object} | null}
 */
function parseEvent(json) {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}
