// "Start a game": which game, who plays, and the family's own rules for it.

import { postWithRetry } from "../shared/api.js";
import { latestOnly } from "../shared/async.js";
import { boot, STATIC } from "../shared/boot.js";
import { navigateOnce } from "../shared/browser.js";
import { chooseRules } from "../shared/choose-rules.js";
import { picker, radios } from "../shared/controls.js";
import { openDialog, showError } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { keepingPlace } from "../shared/keep-place.js";
import {
  canSeat,
  inPairs,
  inSeatOrder,
  lastChoice,
  paceOf,
  realChanges,
  requestForm,
  rulesLine,
  seatsByPairing,
} from "../shared/new-table.js";
import { GENTLE_PACE, pacePicker } from "../shared/pace.js";
import { partnersToggle, whoIsWithWhom } from "../shared/partners.js";
import { withoutConflicts } from "../shared/rules.js";
import { settings } from "../shared/settings.js";
import { _, n_ } from "../shared/words.js";
import { face } from "./face.js";
import { startPad } from "./pads.js";
import { gameLine } from "./today.js";

/**
 * @typedef {object} Draft
 * @property {GameInfo} game
 * @property {number[]} ticked
 * @property {Choice} choice its `opponents` are the computer's seats that were asked for
 * @property {Form | null} form
 */

/** @type {GameInfo[]} */
const games = boot.data.games;
const MOST_COMPUTERS = 7;

/** @param {FamilyNow} now @param {GameInfo} game @returns {Choice} */
function familysChoice({ rules }, game) {
  const usual = { rulebook: null, options: {}, call_every: GENTLE_PACE, strength: "easy" };
  return { ...lastChoice(game), ...usual, ...rules[game.name], opponents: 0, pairing: [] };
}

/** How many seats to ask the form about. Nobody plays alone. @param {Draft} draft */
const seatsWanted = ({ game, ticked, choice }) =>
  Math.min(Math.max(ticked.length + choice.opponents, 2), game.seats[1]);

/** Those who play, with the host first, and the seat of each. @param {Draft} draft @param {Form} form @param {number} [host] */
function seating({ ticked, choice }, form, host) {
  const people = [...ticked].sort((a, b) => Number(b === host) - Number(a === host));
  return { people, seats: seatsByPairing(people.length, choice.pairing, form) };
}

/** @param {FamilyNow} now @param {number[]} people */
const namesOf = ({ members }, people) =>
  people.map((each) => members.find(({ number }) => number === each)?.name ?? "");

/** @param {NowStore} store @param {Draft} draft @param {number} [member] */
async function keepRules(store, { game, choice: { rulebook, options, call_every, strength } }, member) {
  const change = { do: "rules", game: game.name, rules: { rulebook, options, call_every, strength } };
  await postWithRetry(`${store.path}/changes`, { change, member }, 2);
}

/** @param {NowStore} store @param {string} family @param {Draft} draft @param {number} member the host */
const start = (store, family, draft, member) =>
  navigateOnce(async () => {
    const { game, ticked, choice } = draft;
    const form = await requestForm(game, choice, seatsWanted(draft));
    const friends = ticked.length > 1 || game.is_crowd;
    const { people, seats } = seating(draft, form, member);
    const body = {
      ...{
        family,
        member,
        members: inSeatOrder(people, seats),
        game: game.name,
        rulebook: choice.rulebook,
        face_up: choice.face_up,
      },
      ...{ friends, start: "host", pace: settings().pace, ...paceOf(game, choice) },
      options: friends ? withoutConflicts(choice.options, form) : form.options,
      seats: Array.from({ length: form.seats }, (_none, seat) => (seats.includes(seat) ? "person" : choice.strength)),
    };
    const { table } = await postWithRetry("/api/tables", body, 3);
    await keepRules(store, draft, member).catch(() => {}); // the game matters more
    location.assign(`/t/${table}`);
  });

/** @param {FamilyNow} now @param {Draft} draft @param {Form} form @param {number} [host] */
function padButton(now, draft, form, host) {
  const { game, ticked, choice } = draft;
  const { people, seats } = seating(draft, form, host);
  const names = inPairs(form)
    ? namesOf(now, inSeatOrder(people, seats))
    : now.members.filter(({ number }) => ticked.includes(number)).map(({ name }) => name);
  const rules = {
    family: now.id,
    game: game.name,
    rulebook: choice.rulebook,
    options: withoutConflicts(choice.options, form),
  };
  const onclick = () => startPad(rules, names);
  return h("p", { key: "pad" }, h("button", { onclick }, _("Keep score at the real table")));
}

/** @param {FamilyNow} now @param {Draft} draft @param {(changes: Partial<Draft>) => unknown} change */
const whoPlays = ({ members }, { ticked }, change) =>
  h(
    "fieldset",
    { key: "who" },
    h("legend", {}, _("Who is playing?")),
    h(
      "div.who-plays",
      {},
      members.map((member) => {
        const { number, name, here } = member;
        const checked = ticked.includes(number);
        const onchange = () => change({ ticked: checked ? ticked.filter((it) => it !== number) : [...ticked, number] });
        return h(
          "label.toggle",
          { key: number },
          h("input", { type: "checkbox", checked, onchange }),
          face(member),
          h("span", {}, name, here && h("span.help", {}, _("here now"))),
        );
      }),
    ),
  );

/** @param {Draft} draft @param {Form} form @param {(changes: Partial<Choice>) => unknown} choose */
function computers({ game, ticked, choice }, form, choose) {
  const [people, chosen] = [ticked.length, form.seats - ticked.length];
  const counts = [...Array(MOST_COMPUTERS + 1).keys()].filter(
    (count) => canSeat(form, count + people) && count + people >= 2 && count + people <= game.seats[1],
  );
  return h(
    "div.pair",
    { key: "computers" },
    counts.some(Boolean) &&
      picker(
        _("Computer players"),
        counts.map((count) => [count, count ? String(count) : _("None")]),
        chosen,
        (opponents) => choose({ opponents }),
      ),
    chosen > 0 &&
      radios(
        { name: "strength", legend: _("How well they play"), look: "pills.joined" },
        Object.entries(game.strengths),
        choice.strength,
        (strength) => choose({ strength }),
      ),
  );
}

/** @param {FamilyNow} now @param {Draft} draft @param {Form} form @param {number | undefined} host @param {(changes: Partial<Choice>) => unknown} choose */
function pairs(now, draft, form, host, choose) {
  const { people, seats } = seating(draft, form, host);
  return whoIsWithWhom(namesOf(now, people), seats, form, (pairing) => choose({ pairing }));
}

/** @param {NowStore} store @param {FamilyNow} before the family as it was at the press @param {number | null} me */
export function openStart(store, before, me) {
  const latest = latestOnly();
  const first = games.find(({ name }) => name === Object.keys(before.rules).at(-1)) ?? games[0];
  const others = before.members.filter(({ number }) => !before.mine.includes(number));
  // The first to arrive most likely means everybody.
  const everybody = !others.some(({ here }) => here) && before.members.length <= first.seats[1];
  const ticked = before.members.filter(({ here }) => here || everybody).map(({ number }) => number);

  /** @param {Partial<Draft>} changes */
  function change(changes) {
    keepingPlace(() => dialog.update(changes));
    const { game, choice } = dialog.state;
    const form = requestForm(game, choice, seatsWanted(dialog.state));
    latest(form, (form) => keepingPlace(() => dialog.update({ form }))).catch(showError);
  }
  /** @param {Partial<Choice>} changes */
  const choose = (changes) => change({ choice: { ...dialog.state.choice, ...changes } });

  async function changeRules() {
    const { game, choice } = dialog.state;
    await openDialog(_("Our rules"), ({ close }) =>
      chooseRules(game, dialog.state.form, dialog.state.choice, choose, close),
    ).closed;
    if (dialog.state.choice !== choice) await keepRules(store, dialog.state).then(() => store.refresh(), showError);
  }

  /** @param {Dialog<Draft>} dialog */
  function content({ state }) {
    const now = store.now ?? before;
    const draft = { ...state, ticked: state.ticked.filter((it) => now.members.some(({ number }) => number === it)) };
    const { game, ticked, choice, form } = draft;
    const host = [me ?? -1, ...now.mine].find((number) => ticked.includes(number));
    const tooMany =
      ticked.length > game.seats[1] &&
      _("{game} is for up to {most} players.", { game: game.title, most: game.seats[1] });
    const problem = tooMany || (host === undefined && _("Check your own name too."));
    const justStarted = now.games.filter(({ table }) => !before.games.some((each) => each.table === table));
    return [
      radios(
        { name: "game", legend: _("Which game?"), look: "pills.which-game" },
        games.map(({ name, title }, index) => [
          index,
          [h("img", { src: `${STATIC}/${name}/picture.svg`, alt: "" }), title],
        ]),
        games.indexOf(game),
        (index) => change({ game: games[index], choice: familysChoice(now, games[index]), form: null }),
      ),
      whoPlays(now, draft, (changes) => change({ ...changes, choice: { ...choice, pairing: [] } })),
      form && !problem && computers(draft, form, choose),
      partnersToggle(game, choice.options, form, choose),
      form && !problem && inPairs(form) && ticked.length > 1 && pairs(now, draft, form, host, choose),
      game.caller && pacePicker(choice.call_every, (call_every) => choose({ call_every })),
      h(
        "p.row.family-rules",
        { key: "rules" },
        rulesLine(game, { ...choice, options: realChanges(form) }),
        h("button", { onclick: changeRules }, _("Choose rules")),
      ),
      form && game.has_score_pad && ticked.length > 0 && padButton(now, draft, form, host),
      h(
        "div.start-bar",
        { key: "start" },
        justStarted.length > 0 && [
          h("b", { role: "alert" }, _("Somebody has just started a game.")),
          h("ul.family-games", {}, gameLine(store, now, justStarted[0])),
        ],
        problem || host === undefined
          ? h("p.conflict", { role: "status" }, problem)
          : h(
              "button.big",
              { is: { primary: !justStarted.length }, onclick: () => start(store, now.id, draft, host) },
              n_("Start with {count} player", "Start with {count} players", form?.seats ?? seatsWanted(draft)),
            ),
      ),
    ];
  }
  /** @type {Dialog<Draft>} */
  const dialog = openDialog(_("Start a game"), content, {
    game: first,
    ticked,
    choice: familysChoice(before, first),
    form: /** @type {Form | null} */ (null),
  });
  change({});
}
