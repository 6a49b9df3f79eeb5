// What the dialogs for choosing a game's rules show.

import { h } from "./dom.js";
import { houseRules } from "./house-rules.js";
import { lengthQuestions, rulebooks } from "./rules.js";
import { _ } from "./words.js";

/**
 * @param {GameInfo} game @param {Form | null} form @param {Choice} choice
 * @param {(changes: Partial<Choice>) => unknown} change @param {() => void} close
 */
export const chooseRules = (game, form, choice, change, close) => [
  form &&
    h(
      "div.columns.choose-rules",
      { "data-dialog": "rules" },
      h(
        "div",
        {},
        rulebooks(game, choice, change) ?? h("h2", {}, _("How long?")),
        lengthQuestions(game, form, choice, change),
      ),
      houseRules(game, form, choice, change),
    ),
  h("div.done", {}, h("button.primary.big", { onclick: close }, _("Done"))),
];
