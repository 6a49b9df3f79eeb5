// "Remind": a notification where that can reach somebody, and otherwise a text message with the table's link.

import { guestsOrigin, refreshAddress } from "../shared/address.js";
import { randomText, request } from "../shared/api.js";
import { copyable } from "../shared/controls.js";
import { openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { _, someOf } from "../shared/words.js";
import { textButton } from "./text-message.js";

/** @typedef {{seat: number, name: string}} Awaited */

/** @param {string} table @param {string} game its title @param {Awaited[]} people */
function byText(table, game, people) {
  const origin = guestsOrigin();
  if (!origin) return h("p", {}, _("There is no link to send until other devices can reach this Sobremesa."));
  const names = someOf(people.map(({ name }) => name));
  const text = _("{names}, we're waiting for you at {game}! {link}", { names, game, link: `${origin}/t/${table}` });
  return [textButton(text), copyable(_("The message"), text, true)];
}

/** @param {string} table @param {string} game @param {Awaited[]} people @param {string} query says who asks */
async function remind(table, game, people, query) {
  const dialog = openDialog(
    _("Remind {names}", { names: someOf(people.map(({ name }) => name)) }),
    ({ state: { told } }) => {
      if (!told) return h("p", {}, _("One moment…"));
      const others = people.filter((each) => !told.includes(each));
      return [
        told.length > 0 &&
          h(
            "p",
            { role: "status" },
            _("A notification is on its way to {names}.", { names: someOf(told.map(({ name }) => name)) }),
          ),
        others.length
          ? byText(table, game, others)
          : h("details.folded", {}, h("summary", {}, _("Send a message too")), byText(table, game, people)),
      ];
    },
    { told: /** @type {Awaited[] | null} */ (null) },
  );
  /** @param {Awaited} person */
  const notify = ({ seat }) =>
    request("POST", `/api/tables/${table}/reminders${query}`, { seat, id: randomText() }).then(
      ({ sent }) => sent,
      () => false,
    );
  const [sent] = await Promise.all([Promise.all(people.map(notify)), refreshAddress()]);
  dialog.update({ told: people.filter((_person, index) => sent[index]) });
}

/** @param {string} table @param {string} game its title @param {Awaited[]} people @param {string} [query] */
export const remindButton = (table, game, people, query = "") =>
  people.length > 0 &&
  h(
    "button",
    { key: "remind", onclick: () => remind(table, game, people, query) },
    people.length === 1 ? _("Remind {names}", { names: people[0].name }) : _("Remind them"),
  );
