// A player's own page: the charts, the name, and deleting it all.

import { ask, reason } from "../../shared/api.js";
import { boot } from "../../shared/boot.js";
import { apologise, dialog, nameForm, toggle } from "../../shared/controls.js";
import { byId, findAll, h, show } from "../../shared/dom.js";
import { changeSettings, settings } from "../../shared/settings.js";
import { _ } from "../../shared/words.js";
import { chart } from "./chart.js";

for (const place of findAll("[data-chart]")) show(place, chart(boot.data.charts[place.dataset.chart ?? ""]));

function draw() {
  show(
    byId("own"),
    nameForm(_("Save my name"), () => location.reload()),
    boot.data.leaderboard &&
      toggle(_("Show me on the public leaderboard"), settings.listed, (listed) => (changeSettings({ listed }), draw())),
  );
}
draw();

const remove = () =>
  ask("DELETE", "/api/me/player").then(
    () => location.reload(),
    (error) => apologise(reason(error)),
  );

byId("delete").onclick = () =>
  dialog(_("Delete everything?"), ({ close }) => [
    h("p", {}, _("This cannot be undone. It deletes:")),
    h(
      "ul",
      {},
      h("li", {}, _("your results and ratings")),
      h("li", {}, _("your name and settings, also on devices that opened your private link")),
      h("li", {}, _("your saved games, finished or not")),
      h("li", {}, _("your seat in games with other people")),
    ),
    h("p", {}, _("Those people keep their ratings, and your name stays on their score sheet and in the talk.")),
    h("p", {}, _("Your score pads, club nights and clubs are not deleted.")),
    h(
      "div.row",
      {},
      h("button.primary", { onclick: () => (close(), remove()) }, _("Yes, delete everything")),
      h("button", { onclick: close }, _("No, go back")),
    ),
  ]);
