// Requests that wait on the device until the server has answered them. Every page sends what waits.
// Each request has a key of its own in localStorage, so two tabs cannot overwrite each other's.
// Sending one twice does no harm, because an event carries an id that the server remembers.

const PREFIX = `torshov-outbox/${document.body.dataset.user}/`;
const RETRY_MS = 3000;
const TIMEOUT_MS = 10000;
// For a browser that refuses storage: such requests last as long as the page does.
const inMemory = new Map();
let sending = false;

export const news = new EventTarget();
export const link = { online: true, signedIn: true };

function stored() {
  try {
    return Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

export function waiting() {
  const requests = [...stored(), ...inMemory].map(([key, text]) => ({ ...JSON.parse(text), key }));
  return requests.sort((first, second) => first.order - second.order);
}

function put(request) {
  try {
    localStorage.setItem(request.key, JSON.stringify(request));
  } catch {
    inMemory.set(request.key, JSON.stringify(request));
  }
  news.dispatchEvent(new Event("change"));
}

export function drop(request) {
  if (!inMemory.delete(request.key)) localStorage.removeItem(request.key);
  news.dispatchEvent(new Event("change"));
}

export function newId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function add(request) {
  const order = Math.max(Date.now(), ...waiting().map((each) => each.order + 1));
  put({ ...request, order, key: PREFIX + newId() });
  send();
}

export function setLink(state) {
  Object.assign(link, state);
  news.dispatchEvent(new Event("change"));
}

// Gives false if the request has to wait, and the ones after it with it.
async function deliver(request) {
  const token = document.cookie.match(/csrftoken=([^;]+)/)?.[1] ?? "";
  const response = await fetch(request.url, {
    method: request.method,
    headers: { "Content-Type": "application/json", "X-CSRFToken": token },
    body: request.body && JSON.stringify(request.body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  // A hotel's sign-in page can answer 200 too, so only the API's own answers count.
  const answer = response.status === 204 ? {} : await response.json();
  const fault = answer.errors?.[0];
  setLink({ online: true, signedIn: response.status !== 401 });
  if (response.status === 401 || response.status === 429 || response.status >= 500) return false;
  if (fault?.code === "permission_denied") return false;
  if (response.ok || fault?.code === "unknown_event") {
    await Promise.all(deliveries.map((notify) => notify()));
    drop(request);
  } else if (waiting().some((each) => each.key === request.key)) {
    put({ ...request, refusal: fault?.message ?? String(response.status) });
  }
  return true;
}

// What to await between a delivery and its leaving the outbox, so that a page never shows a gap.
export const deliveries = [];

export async function send() {
  if (sending) return;
  sending = true;
  try {
    for (let next; (next = waiting().find((request) => !request.refusal)); ) {
      if (!(await deliver(next))) break;
    }
  } catch {
    setLink({ online: false });
  } finally {
    sending = false;
  }
}

function showWaiting() {
  const banner = document.getElementById("outbox-banner");
  const first = waiting().find((request) => request.page !== location.pathname);
  banner.hidden = !first;
  if (!first) return;
  // The match may have been confirmed meanwhile, and its report page gone, so a refusal shows here too.
  banner.querySelector("small").textContent = first.refusal ? `${first.text}. ${first.refusal}` : "";
  banner.querySelector("a").href = first.page;
  Object.assign(banner.querySelector("button"), { hidden: !first.refusal, onclick: () => drop(first) });
}

news.addEventListener("change", showWaiting);
addEventListener("storage", () => news.dispatchEvent(new Event("change")));
addEventListener("online", send);
document.addEventListener("visibilitychange", send);
setInterval(send, RETRY_MS);
showWaiting();
send();
