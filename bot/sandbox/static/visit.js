// Who this tab is, in which chat and language. The address holds it, so tabs differ and a reload keeps it.

import { WORDS } from "./words.js";

const CHOICES = {
  as: ["north", "east", "south", "west"],
  chat: ["group", "private"],
  lang: Object.keys(WORDS),
};

function fromAddress() {
  const asked = new URLSearchParams(location.search);
  const spoken = navigator.languages.map((code) => code.slice(0, 2)).find((code) => CHOICES.lang.includes(code));
  const pick = (name, fallback) => (CHOICES[name].includes(asked.get(name)) ? asked.get(name) : fallback);
  return { as: pick("as", "north"), chat: pick("chat", "group"), lang: pick("lang", spoken ?? "en") };
}

export const visit = fromAddress();

export const word = (name) => WORDS[visit.lang][name];

export const address = (path, changes = {}) => `${path}?${new URLSearchParams({ ...visit, ...changes })}`;

// A GET, or with a body a POST. A refusal throws an error that carries the status.
export async function ask(path, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(address(path), body && post);
  if (!response.ok) throw Object.assign(new Error(await response.text()), { status: response.status });
  return response.json();
}
