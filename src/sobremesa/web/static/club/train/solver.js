// Keeps the train in step with the hand. One request is out at a time, however fast the taps come.

import { messageOf, request, withRetry } from "../../shared/api.js";

const TRIES = 3;

/** Ask the server for the best train for the page's hand. @param {import("../../shared/store.js").Store<import("./types").State>} page */
export async function solve(page) {
  const { draft, busy } = page.state;
  const { from, tiles, goal, blank_side, double_blank, doubles_twice } = draft;
  if (from === null || !tiles.length) return page.update({ answer: null, error: "" });
  if (busy) return;
  page.update({ busy: true });
  const hand = { from, tiles, goal, blank_side, double_blank, doubles_twice };
  const outcome = await withRetry(() => request("POST", "/api/trains", hand), TRIES).then(
    (built) => ({ answer: { ...hand, ...built }, error: "" }),
    (error) => ({ answer: null, error: messageOf(error) }),
  );
  page.batch(() => {
    page.update({ busy: false });
    if (page.state.draft === draft) page.update(outcome);
    else solve(page);
  });
}
