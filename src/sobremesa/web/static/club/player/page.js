// A player's own page: the charts, the name, and deleting it all.

import { request } from "../../shared/api.js";
import { boot } from "../../shared/boot.js";
import { nameForm, toggle } from "../../shared/controls.js";
import { askToConfirm, showError } from "../../shared/dialog.js";
import { byId, findAll, h, show } from "../../shared/dom.js";
import { changeSettings, settings } from "../../shared/settings.js";
import { Store } from "../../shared/store.js";
import { _ } from "../../shared/words.js";
import { chart } from "./chart.js";

for (const place of findAll("[data-chart]")) show(place, chart(boot.data.charts[place.dataset.chart ?? ""]));

// The page has no state but the settings.
new Store({}, () =>
  show(
    byId("own"),
    nameForm(_("Save my name"), () => location.reload()),
    boot.data.leaderboard &&
      toggle(_("Show me on the public leaderboard"), settings().listed, (listed) => changeSettings({ listed })),
  ),
).update();

const remove = () => request("DELETE", "/api/me/player").then(() => location.reload(), showError);

const warning = () => [
  h("p", {}, _("This can't be undone. It deletes:")),
  h(
    "ul",
    {},
    h("li", {}, _("your results and ratings")),
    h("li", {}, _("your name and settings, also on devices that opened your private link")),
    h("li", {}, _("your saved games, finished or not")),
    h("li", {}, _("your seat in games with other people")),
  ),
  h(
    "p",
    {},
    _("Those people keep their ratings. Outside a family, your name stays on their score sheet and in the chat."),
  ),
  h(
    "p",
    {},
    _("You also leave your families, and your name is deleted from their results and games."),
    " ",
    _("A device that several people in a family share is only signed out of it."),
  ),
  h("p", {}, _("Your score pads, club nights and clubs aren't deleted.")),
];

byId("delete").onclick = () => askToConfirm(_("Delete everything?"), warning, _("Yes, delete everything"), remove);
