// What the host can do: run the caller, and change the rules between rounds.

import { reason } from "../shared/api.js";
import { apologise, dialog, toggle } from "../shared/controls.js";
import { h, icon } from "../shared/dom.js";
import { formFor, lastChoice, remember } from "../shared/opening.js";
import { pacePicker } from "../shared/pace.js";
import { questions } from "../shared/rules.js";
import { _ } from "../shared/words.js";
import { checkPaper } from "./paper.js";

/** @typedef {import("./sitting.js").default} Sitting */

/** @param {string} key @param {Child} picture @param {string} label @param {() => unknown} onclick @param {object} [is] */
export const tool = (key, picture, label, onclick, is) =>
  h("button.tool", { key, onclick, is }, picture, h("span", {}, label));

/** @param {Sitting} sitting @param {Snapshot} snapshot @param {LoteriaView} view */
export function callerButtons(sitting, snapshot, view) {
  const { call_every, paused, repeats, host_plays } = snapshot;
  const ending = view.claims.length > 0 || !view.deck_size;
  const next = ending ? _("End round") : _("Next card");
  const repeat = () => sitting.adjust({ repeats: repeats + 1 });
  return h(
    "div.callers-tools",
    { key: "tools", role: "group", "aria-label": _("The caller") },
    call_every
      ? tool(
          "run",
          icon(paused ? "go" : "pause"),
          paused ? _("Go on") : _("Pause"),
          () => sitting.adjust({ paused: !paused }),
          { primary: paused },
        )
      : tool("run", icon("on"), next, () => sitting.callTheNext(), { primary: true }),
    tool("repeat", icon("undo"), _("Repeat"), repeat),
    tool("pace", icon("settings"), _("Pace"), () => openPace(sitting), { roomy: host_plays }),
    (snapshot.friends || !host_plays) &&
      h(
        "button",
        { key: "paper", is: { roomy: host_plays }, onclick: () => checkPaper(sitting) },
        _("Check a paper board"),
      ),
  );
}

/** @param {Sitting} sitting @param {Snapshot} snapshot */
function pace(sitting, { call_every }) {
  return pacePicker(call_every, (call_every) => {
    remember(sitting.info, { ...lastChoice(sitting.info), call_every });
    sitting.adjust({ call_every, paused: call_every > 0 && sitting.snapshot?.paused });
  });
}

/** @param {Sitting} sitting */
export const openPace = (sitting) =>
  dialog(_("Pace"), ({ close }) => [
    sitting.snapshot && pace(sitting, sitting.snapshot),
    h("button.primary.big", { onclick: close }, _("Done")),
  ]);

/** @param {Sitting} sitting @param {Snapshot} snapshot */
export const hostSettings = (sitting, snapshot) => [
  pace(sitting, snapshot),
  toggle(_("I only call, and do not play"), !snapshot.host_plays, (calls) => sitting.adjust({ host_plays: !calls })),
  sitting.voice.toggle(),
  toggle(_("Turn talk off"), snapshot.talk_off, (talk_off) => sitting.adjust({ talk_off })),
];

/** @param {Sitting} sitting @param {Snapshot} snapshot @param {LoteriaView} view */
export async function openNextRules(sitting, { rulebook, seats, round_options }, view) {
  const { info } = sitting;
  let options = round_options;
  try {
    const form = await formFor(info, { ...lastChoice(info), rulebook, options: view.options }, seats.length);
    /** @type {Promise<unknown>} */
    let saving = Promise.resolve();
    dialog(_("Rules for the next round"), ({ close, redraw }) => [
      questions(
        info,
        form,
        ({ by_round }) => by_round,
        options,
        (changed) => {
          options = changed;
          saving = saving.then(() => sitting.adjust({ round_options: changed }));
          redraw();
        },
      ),
      h("button.primary.big", { onclick: () => saving.then(close) }, _("Done")),
    ]);
  } catch (error) {
    apologise(reason(error));
  }
}
