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

// Events can be logged late, so a casualty can still be picked, except to be hurt again.
function playerButton(pitch, player, pick, mustBeFit) {
  const out = pitch.out(player, words.out);
  const name = element("span", {}, player.name, out && element("small", {}, out));
  const made = button(out ? "out" : "", pick, element("b", {}, player.number), name);
  made.disabled = Boolean(out && mustBeFit);
  return made;
}

function bothSides(sides, pitch, pick, mustBeFit = false) {
  return options(
    ...sides.map((side) => {
      const heading = element("h3", {}, side.name);
      heading.style.setProperty("--team", side.colour);
      return element("div", {}, heading, ...side.players.map((player) => playerButton(pitch, player, () => pick(player, side), mustBeFit)));
    }),
  );
}

const named = (pairs, pick) => options(...pairs.map(([key, text]) => button("", () => pick(key, text), text)));

function chip(text, pressed, onclick) {
  const made = button("chip", onclick, text);
  made.setAttribute("aria-pressed", pressed);
  return made;
}

function pickCasualty(state, pitch, name, done) {
  show(words.victim, bothSides(state.sides, pitch, (victim, side) => pickCause(victim, side, state.causes[0]), true));

  function pickCause(victim, side, cause, wasTapped = false) {
    const opponents = state.sides.find((each) => each !== side);
    const event = { kind: "casualty", victim: victim.id, cause: cause.key };
    if (wasTapped && cause.settles) return done(event, `${name}: ${label(victim)}`);
    const causers = pitch.causers(opponents, cause);
    if (wasTapped && !causers.length) return pickOutcome(event, victim, side);
    const causes = state.causes.map((each) => chip(each.name, each === cause, () => pickCause(victim, side, each, true)));
    const next = (causer) => pickOutcome({ ...event, player: causer?.id }, victim, side);
    show(
      words.cause.replace("{player}", () => label(victim)),
      element("div", { className: "row causes" }, ...causes),
      element("h3", {}, words.causer),
      options(...causers.map((player) => playerButton(pitch, player, () => next(player))), button("", () => next(), words.nobody)),
    );
  }

  function pickOutcome(event, victim, side) {
    const outcomes = [...state.outcomes, { name: words.roll, fields: {} }].filter(
      ({ fields }) => !fields.regenerated || (pitch.canRegenerate(victim) && (state.treatsFirst || !event.apothecary)),
    );
    const toggle = () => pickOutcome({ ...event, apothecary: !event.apothecary }, victim, side);
    const finish = (outcome) => {
      const log = (more, ...names) => done({ ...event, ...outcome.fields, ...more }, [`${name}: ${label(victim)}`, outcome.name, ...names].join(", "));
      if (!victim.rollsTwice || !outcome.fields.result) return log({});
      const seconds = [...state.secondOutcomes, [undefined, words.roll]];
      show(words.second.replace("{player}", () => label(victim)), named(seconds, (key, text) => log({ second_result: key }, text)));
    };
    const treatment = chip(words.apothecary, Boolean(event.apothecary), toggle);
    treatment.disabled = !pitch.canTreat(victim, side);
    const outcomeButton = (outcome) =>
      Object.assign(button("", () => finish(outcome), outcome.name), { disabled: victim.voidInjuries.includes(outcome.fields.lasting) });
    show(
      words.outcome.replace("{player}", () => label(victim)),
      side.treatments > 0 && element("div", { className: "row" }, treatment, treatment.disabled && element("small", { className: "muted" }, words.untreated)),
      options(...outcomes.map(outcomeButton)),
    );
  }
}

// Calls `log` with the event and a line that describes it.
export function pick(state, pitch, kind, name, log) {
  const done = (event, text) => {
    dialog.close();
    settle();
    log(event, text);
  };
  if (kind === "casualty") return pickCasualty(state, pitch, name, done);
  if (kind === "half_time") return done({ kind }, name);
  if (kind === "weather") return show(name, named(state.weathers, (weather) => done({ kind, weather }, `${name}: ${weather}`)));
  if (kind === "prayer") {
    const pickPrayer = (side, team) => show(team, named(state.prayers, (prayer) => done({ kind, side, prayer }, `${team}: ${prayer}`)));
    return show(name, named(state.sides.map((side) => [side.role, side.name]), pickPrayer));
  }
  show(name, bothSides(state.sides, pitch, (player) => done({ kind, player: player.id }, `${name}: ${label(player)}`)));
}
