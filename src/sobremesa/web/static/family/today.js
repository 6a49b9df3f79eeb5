// What matters in a family now: who is here, the games in play, and starting one. Its page and the home page show it.

import { request } from "../shared/api.js";
import { boot, STATIC } from "../shared/boot.js";
import { askToConfirm, showError } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { _, n_, someOf } from "../shared/words.js";
import { callButton } from "./call.js";
import { face } from "./face.js";
import { isSeated } from "./now.js";
import { remindButton } from "./remind.js";

const GAMES_IN_SIGHT = 3;
const MOST_FACES = 12;

/** @param {FamilyNow} now */
function whoIsHere({ members }) {
  const here = members.filter((member) => member.here);
  const shown = members.length > MOST_FACES ? here : [...here, ...members.filter((member) => !member.here)];
  return h(
    "ul.who-is-here",
    { "aria-label": _("Who is here") },
    shown.map((member) =>
      h(
        "li",
        { key: member.number, is: { here: member.here } },
        face(member),
        h("span", {}, h("bdi", {}, member.name), member.here && h("small", {}, _("here now"))),
      ),
    ),
  );
}

/** Whether a game waits for somebody at this device. @param {FamilyNow} now @param {FamilyGame} game */
const waitsForUs = (now, game) =>
  game.round ? game.awaited.some((seat) => now.mine.includes(game.seats[seat].member ?? -1)) : isSeated(now, game);

/** @param {NowStore} store @param {FamilyGame} game */
const askToCallOff = (store, { table }) =>
  askToConfirm(_("Call off this game?"), _("It hasn't started, so no scores are lost."), _("Yes, call it off"), () =>
    request("DELETE", `${store.path}/tables/${table}`).then(() => store.refresh(), showError),
  );

/** @param {NowStore} store @param {FamilyNow} now @param {FamilyGame} game */
export function gameLine(store, now, game) {
  const { table, round, rounds, seats } = game;
  const { title } = boot.data.games.find((/** @type {GameInfo} */ { name }) => name === game.game);
  const name = (/** @type {number} */ seat) => game.names[seat] ?? _("Player {number}", { number: seat + 1 });
  const isMine = (/** @type {number} */ seat) => now.mine.includes(seats[seat].member ?? -1);
  const isAway = (/** @type {number} */ seat) => now.members.some((it) => it.number === seats[seat].member && !it.here);
  const [ours, seated] = [waitsForUs(now, game), isSeated(now, game)];
  const late = (round ? game.awaited : [...seats.keys()].filter(isAway)).filter((seat) => !isMine(seat));

  function status() {
    if (!round) return ours ? _("Your seat is waiting!") : _("Waiting for players");
    if (ours && now.mine.length === 1) return _("Your turn!");
    const awaited = ours ? game.awaited.filter(isMine) : game.awaited;
    return awaited.length ? _("Waiting for {names}", { names: someOf(awaited.map(name)) }) : _("Playing now");
  }
  const progress =
    round &&
    (rounds ? _("Round {number} of {rounds}", { number: round, rounds }) : _("Round {number}", { number: round }));
  const players = someOf([...seats.keys()].filter((seat) => game.names[seat]).map(name));
  return h(
    "li",
    { key: table, is: { ours } },
    h("img", { src: `${STATIC}/${game.game}/picture.svg`, alt: "" }),
    h(
      "div.about",
      {},
      h("strong", {}, status()),
      h("b", {}, title),
      h("span.help", {}, [progress, players].filter(Boolean).join(" · ")),
    ),
    h(
      "div.row",
      {},
      h(
        "a.button.big",
        { is: { primary: ours }, href: `/t/${table}` },
        seated || !round ? _("Go to the table") : _("Watch"),
      ),
      remindButton(
        table,
        title,
        late.map((seat) => ({ seat, name: name(seat) })),
      ),
      !round && h("button", { key: "off", onclick: () => askToCallOff(store, game) }, _("Call off")),
    ),
  );
}

/** The next weekly game, by the reader's own clock. @param {FamilyNow} now */
export function weeklyLine({ weekly }) {
  const format = new Intl.DateTimeFormat(boot.language, { weekday: "long", hour: "numeric", minute: "2-digit" });
  return weekly && _("Every week: {when}", { when: format.format(weekly.next * 1000) });
}

/** @param {NowStore} store @param {number | null} me which member is using the device @param {Child} [more] buttons */
export function today(store, me, more) {
  const { now } = store;
  if (!now) return null;
  const games = [...now.games].sort((a, b) => Number(waitsForUs(now, b)) - Number(waitsForUs(now, a)));
  const lines = games.map((game) => gameLine(store, now, game));
  const rest = lines.slice(GAMES_IN_SIGHT);
  const start = () => import("./start.js").then(({ openStart }) => openStart(store, now, me));
  return h(
    "div.today",
    { key: "today" },
    lines.length > 0 && h("ul.family-games", { key: "games" }, lines.slice(0, GAMES_IN_SIGHT)),
    rest.length > 0 &&
      h(
        "details.folded",
        {},
        h("summary", {}, n_("{count} more game", "{count} more games", rest.length)),
        h("ul.family-games", {}, rest),
      ),
    whoIsHere(now),
    h(
      "div.next",
      {},
      h(
        "button.start-a-game",
        { is: { primary: !games.some((game) => waitsForUs(now, game)) }, onclick: start },
        _("Start a game"),
      ),
      callButton(now),
      more,
    ),
    now.weekly && h("p.weekly", {}, weeklyLine(now)),
  );
}
