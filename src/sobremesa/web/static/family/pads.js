// A family's score pads, for games at the real table.

import { postWithRetry } from "../shared/api.js";
import { navigateOnce } from "../shared/browser.js";
import { h } from "../shared/dom.js";
import { _, someOf } from "../shared/words.js";

/**
 * Start a pad and go to it.
 * @param {{family: string, game: string, rulebook: string | null, options: Options}} rules @param {string[]} players
 */
export const startPad = (rules, players) =>
  navigateOnce(async () => {
    const { pad } = await postWithRetry("/api/pads", { ...rules, players }, 3);
    location.assign(`/pad/${pad}`);
  });

/** @param {FamilyStore} family */
export function padsInPlay(family) {
  const lines = family.view.wins.pads.map(({ id, title, names, round }) =>
    h(
      "li",
      { key: id },
      h(
        "div.about",
        {},
        h("b", {}, h("bdi", {}, someOf(names))),
        h("span.help", {}, `${title} · ${_("Round {number}", { number: round + 1 })}`),
      ),
      h("a.button.primary", { href: `/pad/${id}` }, _("Carry on")),
    ),
  );
  return (
    lines.length > 0 &&
    h("section.surface", { key: "pads" }, h("h2", {}, _("At the real table")), h("ul.games", {}, lines))
  );
}
