// The new rating, at the end of a rated match.

import { h } from "../shared/dom.js";
import { _ } from "../shared/words.js";

/** Undefined until it has been asked for. @type {{number: number, change: number, provisional: boolean} | null | undefined} */
let rating;

/** @param {import("./sitting.js").Sitting} sitting */
export function newRating(sitting) {
  if (!sitting.snapshot?.rated || sitting.me === null) return null;
  if (rating === undefined) {
    rating = null;
    sitting.connection.get("rating").then(
      (answer) => ((rating = answer), sitting.redraw()),
      () => (rating = undefined),
    );
  }
  if (!rating) return null;
  const holes = { number: rating.number, change: `${rating.change < 0 ? "−" : "+"}${Math.abs(rating.change)}` };
  return h(
    "section.row",
    { key: "rating" },
    h(
      "b",
      {},
      rating.provisional
        ? _("Your provisional rating is now {number} ({change}).", holes)
        : _("Your rating is now {number} ({change}).", holes),
    ),
    h("a.button", { href: "/player" }, _("My rating")),
  );
}
