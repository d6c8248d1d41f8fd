// The report page: logs events through the outbox, and keeps up with the other phone.

import { ask } from "./asking.js";
import { drawer } from "./drawer.js";
import { button, element, hasDialogs, settle } from "./elements.js";
import * as outbox from "./outbox.js";
import { pick } from "./picker.js";
import { pitchOf } from "./pitch.js";

const POLL_MS = 2000;
const KEPT_FOR_MS = 7 * 24 * 3600 * 1000;
const part = (id) => document.getElementById(id);
const words = part("report").dataset;
// The latest news of each report, since the copy of the page that loads with no connection is older.
const kept = drawer("news");
let state = JSON.parse(part("picker-state").textContent);
let lastUndone;

const own = () => outbox.all().filter((request) => request.page === location.pathname);
const unsaved = () => own().filter((request) => !request.savedAt);

function log(event, text) {
  lastUndone = undefined;
  const id = outbox.newId();
  const seen = pitchOf(state, own()).known(event.kind);
  outbox.add({ page: location.pathname, method: "POST", url: words.eventsUrl, body: { ...event, id, seen }, id, text });
}

// An event that still waits may have reached the server all the same, so its undoing is sent in any case.
function undo(id, text) {
  const event = state.events[id] ?? own().find((request) => request.id === id)?.body;
  settle(600);
  own().filter((request) => request.id === id).forEach(outbox.drop);
  lastUndone = event && { event, id, text };
  outbox.add({ page: location.pathname, method: "DELETE", url: `${words.eventsUrl}${id}/`, id, text: `${words.undoWord}: ${text}` });
}

function drawUndone(requests) {
  const request = requests.find(({ id }) => id === lastUndone?.id);
  if (request?.refusal) lastUndone = undefined;
  part("undone").hidden = !lastUndone;
  if (!lastUndone) return;
  const { event, text } = lastUndone;
  part("undone").querySelector("small").textContent = `${request && !request.savedAt ? words.undoing : words.undone} ${text}`;
  part("undone").querySelector("button").onclick = () => log(event, text);
}

function waitingRow(request) {
  const row = (status, ...tools) =>
    element("li", { className: "item task" }, element("div", { className: "grow" }, element("div", {}, request.text), status), ...tools);
  const answer = (action, text) => button("", () => (settle(), action(request)), text);
  if (request.isQuestion) return row(element("b", {}, request.refusal), answer(outbox.drop, words.same), answer(outbox.insist, words.another));
  if (request.refusal) {
    return row(element("small", { className: "bad" }, `${words.refused} ${request.refusal}`), button("quiet", () => outbox.drop(request), words.dismiss));
  }
  return row(
    element("small", { className: "muted" }, request.savedAt ? words.saved : words.waiting),
    request.method === "POST" && button("quiet", () => undo(request.id, request.text), words.undoWord),
  );
}

let drawn = "";
function drawWaiting(requests) {
  const isShownBelow = ({ method, id, savedAt }) => (method === "POST" ? id in state.events : savedAt);
  const shown = requests.filter((request) => !isShownBelow(request));
  part("timeline").classList.toggle("has-waiting", shown.length > 0);
  // Drawing the same again would pull a button from under a finger.
  if (drawn === JSON.stringify(shown)) return;
  const refusals = shown.filter((request) => request.refusal && !drawn.includes(JSON.stringify(request)));
  drawn = JSON.stringify(shown);
  part("waiting").replaceChildren(...shown.map(waitingRow));
  part("waiting").hidden = !shown.length;
  if (refusals.length) part("waiting").children[shown.indexOf(refusals[0])].scrollIntoView({ block: "center" });
}

function drawMatch(pitch) {
  const score = part("scoreboard").querySelector(".score");
  const touchdowns = state.sides.map((side) => side.touchdowns + pitch.unheard("touchdown", side)).join("–");
  // Screen readers say it again whenever it is written.
  if (score.textContent !== touchdowns) score.textContent = touchdowns;
  // Only the server knows which casualties count.
  part("scoreboard").querySelector(".casualties")?.toggleAttribute("hidden", state.sides.some((side) => pitch.unheard("casualty", side)));
  for (const undoer of part("timeline").querySelectorAll("[data-undo]")) {
    undoer.closest(".moment").hidden = pitch.isUndone(undoer.dataset.undo);
  }
}

function draw() {
  const requests = own();
  const { online, signedIn, held } = outbox.link;
  drawWaiting(requests);
  drawUndone(requests);
  drawMatch(pitchOf(state, requests));
  part("offline").hidden = online;
  part("signed-out").hidden = signedIn;
  part("busy").hidden = !(online && signedIn && held && unsaved().some((request) => !request.refusal));
}

function show(news) {
  state = news.picker;
  // These parts come from the server's own templates, which escape what users wrote.
  for (const [name, html] of Object.entries(news.parts)) part(name).innerHTML = html;
}

async function catchUp() {
  const { version } = state;
  const saved = own().filter((request) => request.savedAt);
  let response, news;
  try {
    response = await ask(`${words.newsUrl}?version=${version}`);
    news = response.status === 200 && !response.redirected && JSON.parse(response.text);
  } catch {
    return outbox.setLink({ online: false });
  }
  outbox.setLink({ online: true, signedIn: !response.redirected });
  part("out-of-date").hidden = response.status < 400;
  if (news.go) {
    kept.remove(location.pathname);
    if (!unsaved().length) location.assign(news.go);
  } else if (news && (state.version === version || news.picker.version > state.version)) {
    show(news);
    kept.set(location.pathname, { ...news, keptAt: Date.now() });
  }
  if (news || response.status === 204) saved.forEach(outbox.drop);
  draw();
}

part("report").addEventListener("click", (event) => {
  const logger = hasDialogs && event.target.closest("[data-kind]");
  const undoer = event.target.closest("[data-undo]");
  if (logger) pick(state, pitchOf(state, own()), logger.dataset.kind, logger.textContent.trim(), log);
  if (undoer) undo(undoer.dataset.undo, undoer.dataset.text);
  if (logger || undoer) event.preventDefault();
});

part("finish").addEventListener("click", async (event) => {
  if (!unsaved().length) return;
  event.preventDefault();
  for (let tries = 0; tries < 20 && outbox.link.online && unsaved().some((request) => !request.refusal); tries++) {
    await new Promise((resume) => setTimeout(resume, 150));
  }
  if (unsaved().length) alert(words.unfinished);
  else location.assign(event.target.href);
});

async function poll() {
  if (!document.hidden) await catchUp();
  setTimeout(poll, POLL_MS);
}

for (const [page, news] of kept.entries()) {
  if (Date.now() - news.keptAt > KEPT_FOR_MS) kept.remove(page);
  else if (page === location.pathname && news.picker.version > state.version) show(news);
}
outbox.news.addEventListener("saved", catchUp);
outbox.news.addEventListener("change", draw);
document.addEventListener("visibilitychange", () => document.hidden || catchUp());
draw();
poll();
