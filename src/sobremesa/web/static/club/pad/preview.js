// A score shows in its cell as soon as it is entered. Totals and the next round wait for the server.

/** A pad's view with an entry written in. @param {PadView} view @param {{entry: any}} body @returns {PadView} */
export function preview(view, { entry }) {
  if (!["score", "tally", "close"].includes(entry.do)) return view;
  const { round, score, player = entry.winner } = entry;
  const side = view.sides.find((seats) => seats.includes(player)) ?? [];
  const scores = [...view.scores];
  scores[round] = view.players.map((_player, seat) => {
    const now = view.scores[round]?.[seat] ?? null;
    if (entry.do === "score") return side.includes(seat) ? score : now;
    return (now ?? 0) + (side.includes(seat) ? score : 0);
  });
  return { ...view, scores, tallying: entry.do === "score" ? view.tallying : entry.do === "tally" };
}
