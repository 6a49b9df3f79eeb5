// What the host can do: run the caller, and change the rules between rounds.

import { latestOnly, Queue } from "../shared/async.js";
import { toggle } from "../shared/controls.js";
import { askToConfirm, openDialog, showError } from "../shared/dialog.js";
import { h, icon } from "../shared/dom.js";
import { houseRules } from "../shared/house-rules.js";
import { lastChoice, requestForm, saveChoice } from "../shared/new-table.js";
import { pacePicker } from "../shared/pace.js";
import { lengthQuestions } from "../shared/rules.js";
import { _ } from "../shared/words.js";
import { about } from "./deck.js";
import { voiceSwitch } from "./voice.js";

/** @param {string} key @param {Child} picture @param {string} label @param {() => unknown} onclick @param {object} [is] */
export const tool = (key, picture, label, onclick, is) =>
  h("button.tool", { key, onclick, is }, picture, h("span", {}, label));

/** @param {LoteriaSession} session @param {Snapshot} snapshot @param {LoteriaView} view */
export function callerButtons(session, snapshot, view) {
  const { call_every, paused, repeats, host_plays } = snapshot;
  const ending = view.claims.length > 0 || !view.deck_size;
  const next = ending ? _("End round") : _("Next card");
  const takeBack = tool("back", icon("back"), _("Take back"), () => askToTakeBack(session));
  takeBack.setAttribute("aria-disabled", String(!mayTakeBack(view))); // it stays, so that no button moves
  const repeat = () => session.changeTable({ repeats: repeats + 1 });
  return h(
    "div.callers-tools",
    { key: "tools", role: "group", "aria-label": _("The caller") },
    call_every
      ? tool(
          "run",
          icon(paused ? "go" : "pause"),
          paused ? _("Resume") : _("Pause"),
          () => session.changeTable({ paused: !paused }),
          { primary: paused },
        )
      : tool("run", icon("on"), next, () => session.callNextCard(), { primary: true }),
    !!call_every && !host_plays && tool("next", icon("on"), next, () => session.callNextCard(), { roomy: true }),
    tool("repeat", icon("undo"), _("Repeat"), repeat),
    !host_plays && takeBack,
    tool("pace", icon("settings"), _("Pace"), () => openPace(session), { roomy: true }),
    paperButton(session, snapshot),
  );
}

/** @param {LoteriaView} view */
export const mayTakeBack = ({ waiting, called, claims }) => waiting.length > 0 && called.length > 0 && !claims.length;

/** The move names the card that she was asked about, so a late or second press takes back no other. @param {LoteriaSession} session */
export function askToTakeBack(session) {
  const card = session.view?.called.at(-1);
  if (!card || session.view?.claims.length) return;
  return session.whileWaiting(async () => {
    let taking;
    await askToConfirm(
      _("Take back {card}?", { card: about(card).name }),
      _("Its beans come off, and it will be the next card."),
      _("Yes, take it back"),
      () => (taking = session.command("moves", { move: `back:${card}` }, session.host)),
    ).closed;
    await taking;
  });
}

/** @param {LoteriaSession} session */
export const openWording = (session) =>
  session.whileWaiting(() => import("./wording.js").then(({ editWording }) => editWording(session)));

/** @param {LoteriaSession} session */
export const checkPaper = (session) =>
  session.whileWaiting(() => import("./paper.js").then(({ openCheck }) => openCheck(session)));

/** The button for a paper board, where other people are in the room. @param {LoteriaSession} session @param {Snapshot} snapshot */
export const paperButton = (session, { friends, host_plays }) =>
  (friends || !host_plays) &&
  h(
    "button",
    { key: "paper", is: { roomy: host_plays }, onclick: () => checkPaper(session) },
    _("Check a paper board"),
  );

/** @param {LoteriaSession} session @param {Snapshot} snapshot */
function pace(session, { call_every }) {
  return pacePicker(call_every, (call_every) => {
    saveChoice(session.info, { ...lastChoice(session.info), call_every });
    session.changeTable({ call_every, paused: call_every > 0 && session.snapshot?.paused });
  });
}

/** @param {LoteriaSession} session */
export const openPace = (session) =>
  openDialog(_("Pace"), ({ close }) => [
    session.snapshot && pace(session, session.snapshot),
    h("button.primary.big", { onclick: close }, _("Done")),
  ]);

/** @param {LoteriaSession} session @param {Snapshot} snapshot */
export const hostSettings = (session, snapshot) => [
  pace(session, snapshot),
  toggle(_("I'm only calling, not playing"), !snapshot.host_plays, (calls) =>
    session.changeTable({ host_plays: !calls }),
  ),
  voiceSwitch(session),
  toggle(_("Turn chat off"), snapshot.talk_off, (talk_off) => session.changeTable({ talk_off })),
];

/** @param {LoteriaSession} session @param {Snapshot} snapshot @param {LoteriaView} view */
export async function openNextRules(session, { rulebook, seats, round_options }, view) {
  const { info } = session;
  const [saves, latest] = [new Queue(), latestOnly()];
  /** @param {Options} options @returns {Promise<Form>} It starts from the last round, so its differences would mislead. */
  async function formFor(options) {
    const whole = await requestForm(info, { rulebook, options: { ...view.options, ...options } }, seats.length);
    return { ...whole, questions: whole.questions.filter(({ by_round }) => by_round), differences: [] };
  }
  /** @param {Dialog<{form: Form, options: Options}>} dialog */
  function content({ state: { form, options }, update, close }) {
    /** @param {{options: Options}} changes */
    function change({ options }) {
      update({ options });
      saves.add(() => session.changeTable({ round_options: options }));
      latest(formFor(options), (form) => update({ form })).catch(showError);
    }
    return [
      lengthQuestions(info, form, { options }, change),
      houseRules(info, form, { rulebook, options }, change),
      h("button.primary.big", { onclick: () => saves.idle.then(close) }, _("Done")),
    ];
  }
  await formFor(round_options).then(
    (form) => openDialog(_("Rules for the next round"), content, { form, options: round_options }),
    showError,
  );
}
