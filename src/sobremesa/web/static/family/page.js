// A family's page: what matters now, then who has been winning, and the housekeeping folded away.

import "../turns/double-tap.js";
import { DocumentStore } from "../club/document.js";
import { dailyCard } from "../daily/card.js";
import { boot } from "../shared/boot.js";
import { byId, h, show } from "../shared/dom.js";
import { _ } from "../shared/words.js";
import { arrive, whoIsThis } from "./arriving.js";
import { preferences } from "./preferences.js";
import { linksToSend } from "./links.js";
import { members } from "./members.js";
import { notices } from "./notices.js";
import { notificationsPanel } from "./notifications/panel.js";
import { NowStore } from "./now.js";
import { padsInPlay } from "./pads.js";
import { standings } from "./standings.js";
import { stranger } from "./stranger.js";
import { today } from "./today.js";

const SECONDS_BETWEEN_POLLS = 2;

/** @type {FamilyStore} */
const family = new DocumentStore(`/api/families/${boot.data.family}`, { me: null }, render);
const nowStore = new NowStore(boot.data.family, family.update);

/** A part of the housekeeping, which opens on a press. @param {string} key @param {string} title @param {Child} content */
const folded = (key, title, content) =>
  content && h("details.folded.topic", { key }, h("summary", {}, h("span", {}, title)), content);

function render() {
  const { view } = family.state;
  if (!view) return show(byId("family"), family.warning());
  const top = h("div.page-top", { key: "top" }, h("h1", {}, view.title), whoIsThis(family));
  if (!view.mine.length) return show(byId("family"), top, family.warning(), stranger(family));
  show(
    byId("family"),
    top,
    family.warning(),
    h("div.stack.family-notes", { key: "notices" }, notices(family)),
    nowStore.now && h("section.surface", { key: "now" }, today(nowStore, family.state.me)),
    linksToSend(family),
    h(
      "div.columns",
      { key: "today" },
      h("div.stack", { key: "now" }, padsInPlay(family)),
      h("div.stack", { key: "daily" }, dailyCard(family)),
    ),
    standings(family),
    h(
      "section.surface.housekeeping",
      { key: "housekeeping" },
      folded("members", _("People and their links"), members(family)),
      folded("preferences", _("Weekly time and video call"), preferences(family, nowStore)),
      folded("notifications", _("Notifications"), notificationsPanel(family)),
    ),
  );
}

arrive(family);
nowStore.follow(SECONDS_BETWEEN_POLLS);
