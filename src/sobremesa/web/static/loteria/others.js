// The other players, in a row under the caller. Lengths are in pixels.

import { h } from "../shared/dom.js";
import { within } from "../shared/numbers.js";
import { portrait } from "../shared/portrait.js";
import { _ } from "../shared/words.js";
import { plateName } from "../table/plate-name.js";
import { sizes } from "./sizes.js";

const ROW = 42;
const NARROWEST_NAME = 98;
const BOOTH_SHARE = 0.4;
const LEAST_HEIGHT = 400;
/** The row is left out unless the cards keep this much of their width. */
const SHARE_KEPT = 0.9;

/** The row, if there is room for it, and the room that it leaves. @param {LoteriaScene} scene @param {Size} room */
export function otherPlayers({ view, players, table }, room) {
  const seats = view.sides.flat().filter((seat) => {
    const chair = table?.seats[seat];
    return chair && seat !== view.seat && !chair.empty && (!chair.host || table.host_plays);
  });
  const { beside, columns, lengths } = sizes(room, view.boards.length);
  const left = beside ? room : { ...room, height: room.height - ROW };
  const after = sizes(left, view.boards.length);
  const fits =
    room.height >= LEAST_HEIGHT && after.beside === beside && after.lengths.width >= SHARE_KEPT * lengths.width;
  if (!seats.length || !fits) return { row: null, left: room };

  const boards = columns * (4 * lengths.width + 2 * lengths.frame + lengths.gap) + 2 * lengths.margin;
  const width = beside ? within(lengths.least, room.width - boards, BOOTH_SHARE * room.width) : room.width;
  const named = seats.length * (NARROWEST_NAME + (beside ? 0 : ROW)) <= width;
  const places = Math.floor(width / ROW);
  const shown = seats.length > places ? seats.slice(0, places - 1) : seats;
  /** @param {number} seat */
  function plate(seat) {
    const { name } = players[seat];
    return h(
      "li",
      { key: seat, title: name },
      h("div.plate", {}, portrait(players[seat]), named ? plateName(name) : h("span.unseen", {}, name)),
    );
  }
  const more = shown.length < seats.length && h("li", {}, h("b", {}, `+${seats.length - shown.length}`));
  return {
    row: h("ul.other-players", { is: { named }, "aria-label": _("At the table") }, shown.map(plate), more),
    left,
  };
}
