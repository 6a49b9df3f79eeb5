// Laying beans. A bean shows at once, and its move is sent behind it.

import { messageOf, RequestError } from "../shared/api.js";
import { stored } from "../shared/storage.js";
import { _ } from "../shared/words.js";
import { about } from "./deck.js";
import { plink } from "./sounds.js";

const savedBeans = stored("beans", { deal: "", backs: 0, cards: /** @type {number[]} */ ([]) });

/** @param {LoteriaSession} session */
const dealOf = ({ snapshot, view, mine }) =>
  [snapshot?.table, view?.round, ...(mine.length > 1 ? [view?.seat] : [])].join(" ");

/** Lay again the beans that an earlier page could not send. @param {LoteriaSession} session @param {LoteriaView} view */
export function restoreBeans(session, view) {
  const { deal, backs, cards } = savedBeans.get();
  const unsent = standing(cards, view, backs).filter((card) => view.legal.includes(`mark:${card}`));
  if (deal === dealOf(session) && unsent.length) layBeans(session, unsent);
}

/** The beans that outlast the take-backs since the first `backs`. @param {number[]} beans @param {LoteriaView} view @param {number} backs */
export const standing = (beans, { taken_back }, backs) =>
  beans.filter((bean) => !taken_back.slice(backs).some(({ card }) => card === bean));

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
  plink();
  session.update({ beans: [...session.state.beans, ...cards], notice: null });
  savedBeans.set({ deal: dealOf(session), backs: session.view?.taken_back.length ?? 0, cards: session.state.beans });
  for (const card of cards) send(session, `mark:${card}`, card);
}

/** @param {LoteriaSession} session */
export function claim(session) {
  session.setNotice(null);
  send(session, "claim");
}

/** Send a move after those before it, so that a claim never overtakes its last bean. @param {LoteriaSession} session @param {string} move @param {number} [bean] */
function send(session, move, bean) {
  const round = session.view?.round;
  session.moves.add(async () => {
    if (round !== session.view?.round || (bean && !session.state.beans.includes(bean))) return;
    try {
      await session.send("moves", { move });
    } catch (error) {
      const code = error instanceof RequestError && error.code;
      if (code === "already-marked") return; // in another tab
      if (code === "not-called") return; // the take-back lifts the bean, and she may have laid it again since
      session.update({ beans: session.state.beans.filter((each) => each !== bean) });
      session.setNotice(messageOf(error));
    }
  });
}
