// Requests that wait on the device until the server has answered them. Every page sends what waits.
// Each request has a key of its own in localStorage, so two tabs cannot overwrite each other's.
// Sending one twice does no harm, because an event carries an id that the server remembers.
// One that is saved stays until its report page has news of it, so that the page never shows a gap.

import { ask } from "./asking.js";
import { drawer } from "./drawer.js";

const RETRY_MS = 2000;
const MOST_RETRY_MS = 60000;
const SAVED_FOR_MS = 7 * 24 * 3600 * 1000;
const box = drawer("outbox");
let sending = false;
let notBefore = 0;

export const news = new EventTarget();
// With `held`, the site can be reached but has not taken the first request yet.
export const link = { online: true, signedIn: true, held: false };

export function all() {
  return box.entries().map(([key, request]) => ({ ...request, key })).sort((first, second) => first.order - second.order);
}

export const waiting = () => all().filter((request) => !request.savedAt);

function put(request) {
  box.set(request.key, request);
  news.dispatchEvent(new Event("change"));
}

export function drop(request) {
  box.remove(request.key);
  news.dispatchEvent(new Event("change"));
}

export function newId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function add(request) {
  const order = Math.max(Date.now(), ...all().map((each) => each.order + 1));
  put({ ...request, order, key: newId() });
  send();
}

// The answer to the server's question whether an event repeats one of the other phone's.
export function insist(request) {
  put({ ...request, body: { ...request.body, is_another: true }, refusal: undefined, isQuestion: false });
  send();
}

export function setLink(state) {
  Object.assign(link, state);
  news.dispatchEvent(new Event("change"));
}

// Gives false if the request has to wait, and the ones after it with it.
async function deliver(request) {
  const token = document.cookie.match(/csrftoken=([^;]+)/)?.[1] ?? "";
  const { status, ok, headers, text } = await ask(request.url, {
    method: request.method,
    headers: { "Content-Type": "application/json", "X-CSRFToken": token },
    body: request.body && JSON.stringify(request.body),
  });
  const isBusy = status === 429 || status >= 500;
  // A hotel's sign-in page can answer 200 too, so only the API's own answers count.
  const fault = isBusy || status === 204 ? undefined : JSON.parse(text).errors?.[0];
  const held = isBusy || status === 401 || fault?.code === "permission_denied";
  notBefore = Date.now() + Math.min(1000 * Number(headers.get("Retry-After")) || 0, MOST_RETRY_MS);
  setLink({ online: true, signedIn: status !== 401, held });
  if (held) return false;
  if (!waiting().some((each) => each.key === request.key)) return true;
  if (ok || fault?.code === "unknown_event") {
    put({ ...request, savedAt: Date.now() });
    news.dispatchEvent(new Event("saved"));
  } else {
    put({ ...request, refusal: fault?.message ?? String(status), isQuestion: fault?.code === "maybe_repeated" });
  }
  return true;
}

export async function send() {
  if (sending || Date.now() < notBefore) return;
  sending = true;
  try {
    for (let next; (next = waiting().find((request) => !request.refusal)); ) {
      if (!(await deliver(next))) break;
    }
  } catch (error) {
    setLink(error.name === "AbortError" ? { held: true } : { online: false });
  } finally {
    sending = false;
  }
}

function showWaiting() {
  const banner = document.getElementById("outbox-banner");
  const elsewhere = waiting().filter((request) => request.page !== location.pathname);
  const first = elsewhere.find((request) => request.refusal) ?? elsewhere[0];
  banner.hidden = !first;
  if (!first) return;
  // The match may have been confirmed meanwhile, and its report page gone, so a refusal shows here too.
  banner.querySelector("small").textContent = first.refusal ? `${first.text}. ${first.refusal}` : "";
  banner.querySelector("a").href = first.page;
  banner.querySelector(".row").hidden = !first.refusal;
  for (const button of banner.querySelectorAll("button")) {
    const { answer } = button.dataset;
    button.hidden = Boolean(answer) !== Boolean(first.isQuestion);
    button.onclick = () => (answer === "another" ? insist(first) : drop(first));
  }
}

all().filter((request) => Date.now() - request.savedAt > SAVED_FOR_MS).forEach(drop);
news.addEventListener("change", showWaiting);
addEventListener("storage", () => news.dispatchEvent(new Event("change")));
addEventListener("online", send);
document.addEventListener("visibilitychange", send);
setInterval(send, RETRY_MS);
showWaiting();
send();
