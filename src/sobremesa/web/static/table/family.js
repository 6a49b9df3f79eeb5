// The way from a table to its family. The rest is in family/at-table.js, which only a family's table loads.

import { boot } from "../shared/boot.js";
import { h } from "../shared/dom.js";
import { _, timeZone } from "../shared/words.js";

/** @type {Promise<void> | undefined} */
let loading;

/** Resolves once a family's table has its `session.family`. @param {Session} session @param {Snapshot | null} [earlier] */
export function loadFamily(session, earlier) {
  const id = session.snapshot?.family;
  if (!id || boot.data.screen) return undefined;
  return (loading ??= import("../family/at-table.js").then(async ({ FamilyAtTable }) => {
    const family = new FamilyAtTable(session, id);
    await family.open(!!earlier);
    session.update({ family });
  }));
}

/** The link to the family's page, or else the button that makes one of the people here. @param {Session} session @param {() => void} [close] */
export function familyButton(session, close) {
  const { snapshot, mine, family } = session;
  if (!snapshot || snapshot.family) return family?.pageLink();
  const people = snapshot.seats.filter(({ person }) => person).length;
  const onclick = () => (close?.(), session.command("family", { zone: timeZone() }));
  const may = mine.length > 0 && people > 1 && !snapshot.rated && !boot.data.at_a_night;
  return may && h("button", { key: "family", onclick }, _("Make us a family"));
}
