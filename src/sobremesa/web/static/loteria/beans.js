// Laying beans. A bean shows at once, and its move is sent behind it.

import { messageOf, RequestError } from "../shared/api.js";
import { stored } from "../shared/storage.js";
import { _ } from "../shared/words.js";
import { about } from "./deck.js";
import { plink } from "./sounds.js";

const savedBeans = stored("beans", { deal: "", cards: /** @type {number[]} */ ([]) });

/** @param {LoteriaSession} session */
const dealOf = ({ snapshot, view, mine }) =>
  [snapshot?.table, view?.round, ...(mine.length > 1 ? [view?.seat] : [])].join(" ");

/** Lay again the beans that an earlier page could not send. @param {LoteriaSession} session @param {LoteriaView} view */
export function restoreBeans(session, { legal }) {
  const { deal, cards } = savedBeans.get();
  const unsent = cards.filter((card) => legal.includes(`mark:${card}`));
  if (deal === dealOf(session) && unsent.length) layBeans(session, unsent);
}

/** The cards with a bean, whether or not the server has heard of it. @param {LoteriaSession} session @param {LoteriaView} view */
export const marksOf = ({ state }, { marks }) => [...new Set([...marks, ...state.beans])];

/** The earlier cards that still lack a bean. Looking for the latest is left to the player. @param {LoteriaSession} session @param {LoteriaView} view */
export const missedCards = ({ state }, { called, legal }) =>
  called.slice(0, -1).filter((card) => legal.includes(`mark:${card}`) && !state.beans.includes(card));

/** @param {LoteriaSession} session @param {number} card */
export function tapCard(session, card) {
  const { view } = session;
  if (!view?.waiting.length || marksOf(session, view).includes(card)) return;
  if (view.legal.includes(`mark:${card}`)) layBeans(session, [card]);
  else session.setNotice(_("We haven't heard {card} yet.", { card: about(card).name }));
}

/** @param {LoteriaSession} session @param {number[]} cards */
export function layBeans(session, cards) {
  for (const card of cards)
    send(session, `mark:${card}`, () => session.update({ beans: session.state.beans.filter((each) => each !== card) }));
  plink();
  session.update({ beans: [...session.state.beans, ...cards], notice: null });
  savedBeans.set({ deal: dealOf(session), cards: session.state.beans });
}

/** @param {LoteriaSession} session */
export function claim(session) {
  session.setNotice(null);
  send(session, "claim");
}

/** Send a move after those before it, so that a claim never overtakes its last bean. @param {LoteriaSession} session @param {string} move @param {() => void} [undo] */
function send(session, move, undo) {
  const round = session.view?.round;
  session.moves.add(async () => {
    try {
      if (round === session.view?.round) await session.send("moves", { move });
    } catch (error) {
      if (error instanceof RequestError && error.code === "already-marked") return; // in another tab
      undo?.();
      session.setNotice(messageOf(error));
    }
  });
}
