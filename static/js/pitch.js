// The match as it stands on this phone: what the server knows, and what still waits to be sent.

export function pitchOf(state, requests) {
  const waiting = requests.filter((request) => !request.refusal);
  const undone = new Set(waiting.filter((request) => request.method === "DELETE").map((request) => request.id));
  const unsent = waiting.filter((request) => request.method === "POST" && !(request.id in state.events));
  const logged = [...Object.values(state.events), ...unsent.map((request) => request.body)];
  const events = logged.filter(({ id }) => !undone.has(id));
  const hasPlayer = (side, id) => side.players.some((player) => player.id === id);
  // A casualty counts against its victim's side.
  const isFor = (side, event) => (event.side ? event.side === side.role : event.victim ? !hasPlayer(side, event.victim) : hasPlayer(side, event.player));
  const count = (among, kind, side) => among.filter((event) => event.kind === kind && isFor(side, event)).length;
  const casualties = events.filter((event) => event.kind === "casualty");

  // Nothing where the server's dice may yet bring the player back.
  function stateAfter(event, victim, unknown) {
    if (event.id in state.events) return state.out[event.id];
    const settled = state.causes.find((cause) => cause.key === event.cause)?.settles;
    const outcome = state.outcomes.find(({ fields }) => (event.lasting ? fields.lasting === event.lasting : event.result && fields.result === event.result));
    if (settled || event.regenerated) return settled;
    if (outcome) return (outcome.marks || !event.apothecary) && outcome.name;
    return !event.apothecary && !victim.regenerates && unknown;
  }

  return {
    isUndone: (id) => undone.has(id),

    // The ids of this kind's events that the coach has had before their eyes.
    known: (kind) => logged.filter((event) => event.kind === kind).map(({ id }) => id),

    // How many more this phone has than the server's last news had.
    unheard: (kind, side) => count(events, kind, side) - count(Object.values(state.events), kind, side),

    // What put the player out of the match, if anything has.
    out: (player, unknown) =>
      casualties.filter((event) => event.victim === player.id).map((event) => stateAfter(event, player, unknown)).find(Boolean),

    canTreat(player, side) {
      const patients = casualties.filter((event) => event.apothecary).flatMap((event) => side.players.filter(({ id }) => id === event.victim));
      const hasHiredCare = patients.filter((each) => each.needsHiredCare).length < side.hiredTreatments;
      return player.isTreated && patients.length < side.treatments && (hasHiredCare || !player.needsHiredCare);
    },

    canRegenerate(player) {
      const weather = events.filter((event) => event.kind === "weather").pop()?.weather ?? state.weather;
      return player.regenerates && (!weather || !state.regenerationWeathers.length || state.regenerationWeathers.includes(weather));
    },

    // The players of this side who are worth asking about, for a casualty of this cause.
    causers(side, cause) {
      const gained = events.filter((event) => event.kind === "prayer" && event.side === side.role).map((event) => event.prayer);
      const isPrayed = [...side.prayers, ...gained].some((prayer) => cause.creditingPrayers.includes(prayer));
      return side.players.filter((player) => isPrayed || player.creditedFor.includes(cause.key));
    },
  };
}
