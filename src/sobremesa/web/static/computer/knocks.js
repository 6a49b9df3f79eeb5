// Who is waiting to be let into a family. After a change of address, none of its members may be able to answer.

import { askToLetIn } from "../family/notices.js";
import { request } from "../shared/api.js";
import { sleep } from "../shared/async.js";
import { showError } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { _ } from "../shared/words.js";

const KNOCKS = "/api/computer/knocks";
const SECONDS_BETWEEN_POLLS = 4;

/** @typedef {Knock & {family: string, title: string}} FamilysKnock */

/** @param {(knocks: FamilysKnock[]) => void} receive */
export async function followKnocks(receive) {
  for (;;) {
    if (!document.hidden) receive(await request("GET", KNOCKS).catch(() => []));
    await sleep(SECONDS_BETWEEN_POLLS);
  }
}

/** @param {FamilysKnock[]} knocks @param {(knocks: FamilysKnock[]) => void} receive */
export function knocksSection(knocks, receive) {
  const letIn = (/** @type {FamilysKnock} */ { family, id }) =>
    request("POST", KNOCKS, { family, knock: id }).then(
      () => receive(knocks.filter((each) => each.id !== id)),
      showError,
    );
  return h(
    "section.surface",
    { key: "knocks" },
    h("h2", {}, _("Waiting to be let in")),
    knocks.map((knock) =>
      h(
        "div",
        { key: knock.id },
        h("p", {}, _("Somebody wants to come into {title} as {name}.", { title: knock.title, name: knock.name })),
        h("button", { onclick: () => askToLetIn(knock, () => letIn(knock)) }, _("Let them in")),
      ),
    ),
  );
}
