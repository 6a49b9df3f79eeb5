// "This computer": who can reach it, starting at login, backups, and stopping.

import { backupsSection } from "../computer/backups.js";
import { followKnocks, knocksSection } from "../computer/knocks.js";
import { reachChooser } from "../computer/reach.js";
import { address, askComputer, guestsOrigin } from "../shared/address.js";
import { request } from "../shared/api.js";
import { copyable, toggle } from "../shared/controls.js";
import { askToConfirm, showError } from "../shared/dialog.js";
import { byId, h, show } from "../shared/dom.js";
import { Store } from "../shared/store.js";
import { setLost } from "../shared/waiting.js";
import { _, n_ } from "../shared/words.js";

/** @param {object} changes */
const change = (changes) => askComputer("PATCH", "", changes).catch((error) => (page.update(), showError(error)));

/** @param {Computer} computer */
const offerToStop = ({ guests }) =>
  askToConfirm(
    _("Stop Sobremesa?"),
    guests ? _("Guests are at a table, and they may be cut off. Their games are saved.") : _("Every game is saved."),
    _("Yes, stop it"),
    () => request("POST", "/api/computer/stop").then(() => page.update({ stopped: true }), showError),
  );

/** @param {Computer} computer */
function reachSection({ fixed, wifi, tunnel, by_invitation, guests }) {
  const origin = guestsOrigin();
  return h(
    "section.surface",
    { key: "reach" },
    h("h2", {}, _("Who can join?")),
    fixed ? h("p", {}, _("That's set by the command that started Sobremesa.")) : reachChooser(true),
    origin && copyable(_("Its address"), origin),
    tunnel && wifi && h("p.help", {}, _("People on this Wi-Fi can still use the address that they had.")),
    tunnel &&
      toggle(_("Only people who came by an invitation may open tables"), by_invitation, (by_invitation) =>
        change({ by_invitation }),
      ),
    guests > 0 && h("p", {}, n_("{count} guest is at a table.", "{count} guests are at tables.", guests)),
  );
}

/** @param {Computer} computer */
const runningSection = (computer) =>
  h(
    "section.surface",
    { key: "running" },
    h("h2", {}, _("Starting and stopping")),
    h(
      "p",
      {},
      _(
        "Sobremesa keeps running when you close the browser. It keeps this computer awake while guests are at a table, unless you close the lid.",
      ),
    ),
    computer.at_login !== null &&
      toggle(_("Start Sobremesa when I log in"), computer.at_login, (at_login) => change({ at_login })),
    h("button", { onclick: () => offerToStop(computer) }, _("Stop Sobremesa")),
  );

/** @param {import("../computer/knocks.js").FamilysKnock[]} knocks */
function showKnocks(knocks) {
  page.update({ knocks });
}

const page = new Store(
  { stopped: false, knocks: /** @type {import("../computer/knocks.js").FamilysKnock[]} */ ([]) },
  ({ stopped, knocks }) => {
    const { computer, isLost } = address.state;
    setLost(page, isLost && !stopped);
    show(
      byId("computer"),
      stopped
        ? h(
            "p.surface",
            { role: "status" },
            _("Sobremesa has stopped, and every game is saved. You can close this page."),
          )
        : computer
          ? [
              knocks.length > 0 && knocksSection(knocks, showKnocks),
              reachSection(computer),
              runningSection(computer),
              computer.backups && backupsSection(computer.backups),
            ]
          : reachChooser(),
    );
  },
);
page.update();
followKnocks(showKnocks);
