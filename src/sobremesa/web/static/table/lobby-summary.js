// What a lobby says of how its table is set up, so that nothing carried over from another game is a surprise.

import { request } from "../shared/api.js";
import { latestOnly } from "../shared/async.js";
import { h } from "../shared/dom.js";
import { _, listed } from "../shared/words.js";

const latest = latestOnly();

/** Ask what a lobby's rules come to, whenever that may have changed. @param {Session} session @param {Snapshot} snapshot @param {Snapshot | null} earlier */
export function loadRules({ info, state, connection, update }, snapshot, earlier) {
  /** A crowd's rules are the same at any size. @param {Snapshot | null} each */
  const rulesOf = (each) =>
    JSON.stringify([each?.rulebook, each?.wishes, each?.wording, info.is_crowd || each?.seats.length]);
  if (snapshot.view || (state.rules && rulesOf(snapshot) === rulesOf(earlier))) return;
  const answer = request("GET", `${connection.path}/house-rules`).catch(() => null);
  latest(answer, (rules) => update({ rules }));
}

/** A line for each rule that is not the rulebook's, and for whatever else a guest has no switch to see. @param {Session} session @param {Snapshot} snapshot */
export function summary({ state: { rules }, info, host }, snapshot) {
  const { face_up, pace, call_every, talk_off, phrases_only, locked, rated, seats } = snapshot;
  const changes = Object.values(rules ?? {}).map(([question, answers]) => [
    question.endsWith("?") ? `${question} ` : `${question}: `, // a twist has only a title
    h("b", {}, listed(answers)),
  ]);
  const bots = seats.some(({ kind }) => kind !== "person");
  const forGuests = [
    face_up && h("b", {}, _("Everybody plays with hands face up")),
    info.caller && call_every > 0 && _("A card every {seconds} seconds", { seconds: call_every }),
    talk_off ? _("Chat is off") : phrases_only && !rated && _("Quick phrases only"),
    locked && _("The table is locked"),
  ];
  const lines = [
    ...changes,
    bots && pace === "slow" && _("The computer plays slowly"),
    bots && pace === "quick" && _("The computer plays quickly"),
    ...(host === undefined ? forGuests : []),
  ].filter(Boolean);
  return (
    lines.length > 0 &&
    h(
      "ul.set-up",
      {},
      lines.map((line) => h("li", {}, line)),
    )
  );
}
