// The dialog that turns a few taps into an event. It needs no connection.

import { button, element, settle } from "./elements.js";

const dialog = document.getElementById("picker");
const words = dialog.dataset;

function show(title, ...content) {
  dialog.querySelector("h2").textContent = title;
  dialog.querySelector("[data-content]").replaceChildren(...content.filter(Boolean));
  settle();
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  dialog.querySelector("h2").focus();
}

const options = (...children) => element("div", { className: "options" }, ...children);
const label = (player) => `#${player.number} ${player.name}`;

function playerButtons(side, pick) {
  return side.players.map((player) => button("", () => pick(player, side), element("b", {}, player.number), player.name));
}

function bothSides(sides, pick) {
  return options(
    ...sides.map((side) => {
      const heading = element("h3", {}, side.name);
      heading.style.setProperty("--team", side.colour);
      return element("div", {}, heading, ...playerButtons(side, pick));
    }),
  );
}

const named = (pairs, pick) => options(...pairs.map(([key, text]) => button("", () => pick(key, text), text)));

function chip(text, pressed, onclick) {
  const made = button("chip", onclick, text);
  made.setAttribute("aria-pressed", pressed);
  return made;
}

function pickCasualty(state, name, done) {
  show(words.victim, bothSides(state.sides, (victim, side) => pickCause(victim, side, state.causes[0])));

  function pickCause(victim, side, cause) {
    const opponents = state.sides.find((each) => each !== side);
    const event = { kind: "casualty", victim: victim.id, cause: cause.key };
    if (cause.settles) return done(event, `${name}: ${label(victim)}`);
    const causes = state.causes.map((each) => chip(each.name, each === cause, () => pickCause(victim, side, each)));
    const next = (causer) => pickOutcome({ ...event, player: causer?.id }, victim, side);
    show(
      words.causer.replace("{player}", () => label(victim)),
      options(...playerButtons(opponents, next), button("", () => next(), words.nobody)),
      element("div", { className: "row" }, ...causes),
    );
  }

  function pickOutcome(event, victim, side) {
    const outcomes = [...state.outcomes, { name: words.roll, fields: {} }].filter(
      ({ fields }) => !fields.regenerated || (victim.regenerates && (state.treatsFirst || !event.apothecary)),
    );
    const toggle = () => pickOutcome({ ...event, apothecary: !event.apothecary }, victim, side);
    const finish = (outcome) => {
      const log = (more, ...names) => done({ ...event, ...outcome.fields, ...more }, [`${name}: ${label(victim)}`, outcome.name, ...names].join(", "));
      if (!victim.rollsTwice || !outcome.fields.result) return log({});
      const seconds = [...state.secondOutcomes, [undefined, words.roll]];
      show(words.second.replace("{player}", () => label(victim)), named(seconds, (key, text) => log({ second_result: key }, text)));
    };
    show(
      words.outcome.replace("{player}", () => label(victim)),
      side.apothecary && element("div", { className: "row" }, chip(words.apothecary, Boolean(event.apothecary), toggle)),
      options(...outcomes.map((outcome) => button("", () => finish(outcome), outcome.name))),
    );
  }
}

// Calls `log` with the event and a line that describes it.
export function pick(state, kind, name, log) {
  const done = (event, text) => {
    dialog.close();
    settle();
    log(event, text);
  };
  if (kind === "casualty") return pickCasualty(state, name, done);
  if (kind === "half_time") return done({ kind }, name);
  if (kind === "weather") return show(name, named(state.weathers, (weather) => done({ kind, weather }, `${name}: ${weather}`)));
  if (kind === "prayer") {
    const pickPrayer = (side, team) => show(team, named(state.prayers, (prayer) => done({ kind, side, prayer }, `${team}: ${prayer}`)));
    return show(name, named(state.sides.map((side) => [side.role, side.name]), pickPrayer));
  }
  show(name, bothSides(state.sides, (player) => done({ kind, player: player.id }, `${name}: ${label(player)}`)));
}
