// The report page: logs events through the outbox, and keeps up with the other phone.

import { button, element, settle } from "./elements.js";
import * as outbox from "./outbox.js";
import { pick } from "./picker.js";
import { pitchOf } from "./pitch.js";

const POLL_MS = 2000;
const page = document.getElementById("report");
const words = page.dataset;
let state = JSON.parse(document.getElementById("picker-state").textContent);

const own = () => outbox.waiting().filter((request) => request.page === location.pathname);

function log(event, text) {
  document.getElementById("undone").hidden = true;
  const id = outbox.newId();
  outbox.add({ page: location.pathname, method: "POST", url: words.eventsUrl, body: { ...event, id }, id, text });
}

// An event that still waits may have reached the server all the same, so its undoing is sent in any case.
function undo(id, text) {
  const event = state.events[id] ?? own().find((request) => request.id === id)?.body;
  offerToPutBack(event, text);
  settle(600);
  own().filter((request) => request.id === id).forEach(outbox.drop);
  outbox.add({ page: location.pathname, method: "DELETE", url: `${words.eventsUrl}${id}/`, id, text: `${words.undoWord}: ${text}` });
}

function offerToPutBack(event, text) {
  const row = document.getElementById("undone");
  row.hidden = !event;
  row.querySelector("span").textContent = text;
  row.querySelector("button").onclick = () => log(event, text);
}

function waitingRow(request) {
  const status = request.refusal
    ? element("small", { className: "bad" }, `${words.refused} ${request.refusal}`)
    : element("small", { className: "muted" }, words.waiting);
  const tool = request.refusal
    ? button("quiet", () => outbox.drop(request), words.dismiss)
    : request.method === "POST" && button("quiet", () => undo(request.id, request.text), words.undoWord);
  return element("li", { className: "item" }, element("div", { className: "grow" }, element("div", {}, request.text), status), tool);
}

let drawn = "";
function draw() {
  const requests = own();
  const shown = requests.filter((request) => request.method !== "POST" || !(request.id in state.events));
  const list = document.getElementById("waiting");
  // Drawing the same again would pull a button from under a finger.
  if (drawn !== JSON.stringify(shown)) {
    drawn = JSON.stringify(shown);
    list.replaceChildren(...shown.map(waitingRow));
    list.hidden = !shown.length;
    if (shown.at(-1)?.refusal) list.scrollIntoView({ block: "center" });
  }
  document.getElementById("offline").hidden = outbox.link.online;
  document.getElementById("signed-out").hidden = outbox.link.signedIn;
}

async function catchUp() {
  let response;
  try {
    response = await fetch(`${words.newsUrl}?version=${state.version}`, { signal: AbortSignal.timeout(8000) });
  } catch {
    return outbox.setLink({ online: false });
  }
  outbox.setLink({ online: response.status < 500, signedIn: !response.redirected });
  const answer = response.status === 200 && !response.redirected && (await response.json().catch(() => null));
  if (answer?.go && !own().length) return location.assign(answer.go);
  if (!answer?.picker || answer.picker.version <= state.version) return;
  state = answer.picker;
  // These parts come from the server's own templates, which escape what users wrote.
  for (const [name, html] of Object.entries(answer.parts)) document.getElementById(name).innerHTML = html;
  draw();
}

page.addEventListener("click", (event) => {
  const logger = event.target.closest("[data-kind]");
  const undoer = event.target.closest("[data-undo]");
  if (logger) pick(state, pitchOf(state, own()), logger.dataset.kind, logger.textContent.trim(), log);
  if (undoer) undo(undoer.dataset.undo, undoer.dataset.text);
  if (logger || undoer) event.preventDefault();
});

document.getElementById("finish").addEventListener("click", async (event) => {
  if (!own().length) return;
  event.preventDefault();
  for (let tries = 0; tries < 20 && outbox.link.online && own().some((request) => !request.refusal); tries++) {
    await new Promise((resume) => setTimeout(resume, 150));
  }
  if (own().length) alert(words.unsent);
  else location.assign(event.target.href);
});

async function poll() {
  if (!document.hidden) await catchUp();
  setTimeout(poll, POLL_MS);
}

outbox.deliveries.push(catchUp);
outbox.news.addEventListener("change", draw);
document.addEventListener("visibilitychange", () => document.hidden || catchUp());
draw();
poll();
