// The match as it stands on this phone: what the server knows, and what still waits to be sent.

export function pitchOf(state, requests) {
  const waiting = requests.filter((request) => !request.refusal);
  const undone = new Set(waiting.filter((request) => request.method === "DELETE").map((request) => request.id));
  const unsent = waiting.filter((request) => request.method === "POST" && !(request.id in state.events));
  const events = [...Object.values(state.events), ...unsent.map((request) => request.body)].filter(({ id }) => !undone.has(id));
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
    // What put the player out of the match, if anything has.
    out: (player, unknown) =>
      casualties.filter((event) => event.victim === player.id).map((event) => stateAfter(event, player, unknown)).find(Boolean),

    canTreat(player, side) {
      const patients = casualties.filter((event) => event.apothecary).flatMap((event) => side.players.filter(({ id }) => id === event.victim));
      const hasHiredCare = patients.filter((each) => each.needsHiredCare).length < side.hiredTreatments;
      return player.isTreated && patients.length < side.treatments && (hasHiredCare || !player.needsHiredCare);
    },

    canRegenerate(player) {
      const weather = events.findLast((event) => event.kind === "weather")?.weather ?? state.weather;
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
