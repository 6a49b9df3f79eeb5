// The stage: the caller with the reader's boards, or with what a whole room needs to see.

import { pixelVariables } from "../shared/browser.js";
import { picker } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { measured } from "../shared/measure.js";
import { settings } from "../shared/settings.js";
import { _ } from "../shared/words.js";
import { invitationCodes } from "../table/invitation.js";
import { seatsLatecomers } from "../table/joining.js";
import { caller } from "./caller.js";
import { shownTabla } from "./carta.js";
import { winningBoards, winningShape } from "./claims.js";
import { otherPlayers } from "./others.js";
import { shout } from "./deck.js";
import { earlierCards } from "./history.js";
import { sizes } from "./sizes.js";
import { boardName, tabla } from "./tabla.js";

const ROOM_FOR_THE_CODES = { width: 1100, height: 680 };
const ROOM_FOR_A_CHOICE = 56;
const FEWEST_ACROSS = 5;

/** @param {LoteriaScene} scene @param {Size} room */
export function board(scene, room) {
  const { view, table, me } = scene;
  if (view.everybody) return replayed(scene, room, view.everybody);
  if (!view.boards.length) return forTheRoom(scene);
  const large = room.width >= ROOM_FOR_THE_CODES.width && room.height >= ROOM_FOR_THE_CODES.height;
  const boards = view.boards.map((_board, index) => tabla(scene, index));
  const { row, left } = otherPlayers(scene, room);
  return withBoards(scene, left, boards, [row, large && table?.seats[me ?? -1]?.host && latecomerCodes(scene)]);
}

/** @param {LoteriaScene} scene @param {Size} room @param {Element[]} boards @param {Child} under what stands under the caller */
function withBoards(scene, room, boards, under) {
  const { beside, tight, columns, named, overflowing, lengths } = sizes(room, boards.length);
  const style = pixelVariables(lengths);
  // With the names on the board, a word could be matched without knowing what it means.
  const nameless = !named || settings().calls_show === "word";
  const scrolls = scene.view.everybody && { tabindex: 0, role: "group", "aria-label": _("Boards") };
  return h(
    `div.board.playing.shows-${settings().calls_show}`,
    { key: "playing", is: { beside }, style },
    h("div.booth", {}, caller(scene), under),
    h(
      "div.tablas",
      { is: { nameless, tight, overflowing, "by-twos": columns === 2 }, style: { "--columns": columns }, ...scrolls },
      boards,
    ),
  );
}

/** @param {LoteriaScene} scene @param {Size} room @param {SeatBoards[]} everybody */
function replayed(scene, room, everybody) {
  const { view, players, me, boardState, updateBoard } = scene;
  const seats = view.sides.flat().filter((seat) => seat < everybody.length); // winners on paper have no seat
  const seat = [boardState.watched, me].find((each) => seats.includes(each ?? -1)) ?? seats.at(0);
  if (seat === undefined) return forTheRoom(scene);
  const { boards, marks } = everybody[seat];
  return withBoards(
    scene,
    { ...room, height: room.height - (room.width > room.height ? 0 : ROOM_FOR_A_CHOICE) },
    boards.map((board, index) => shownTabla(board, marks, boardName(index), winningShape(view.claims, board))),
    picker(
      _("Player"),
      seats.map((seat) => [seat, players[seat].name]),
      seat,
      (watched) => updateBoard({ watched }),
    ),
  );
}

/** @param {LoteriaScene} scene */
function forTheRoom(scene) {
  const { view } = scene;
  const won = view.claims.length > 0;
  const across = Math.max(FEWEST_ACROSS, Math.ceil(Math.sqrt(view.called.length * 1.55)));
  const title = won ? `¡${shout()}!` : _("Earlier cards");
  return h(
    `div.board.for-the-room.shows-${settings().calls_show}`,
    { key: "room", is: { won } },
    caller(scene),
    h(
      "section.so-far",
      {
        ...measured("so-far"),
        tabindex: 0,
        "aria-label": title,
        is: { nameless: !won && across > FEWEST_ACROSS },
        style: { "--across": across },
      },
      h("h2", {}, title),
      won ? winningBoards(scene) : earlierCards(view),
    ),
    !won && latecomerCodes(scene),
  );
}

/** The codes to join by, while latecomers are let in. @param {LoteriaScene} scene */
const latecomerCodes = ({ table }) => !!table && seatsLatecomers(table) && invitationCodes(table);
