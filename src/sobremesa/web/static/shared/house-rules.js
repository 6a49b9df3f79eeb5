// The house rules in short: the questions folded under their topics, and what differs from the rulebook.

import { cardNames } from "./chooser.js";
import { h, icon } from "./dom.js";
import { questions, twistRulebooks, withOption } from "./rules.js";
import { _, n_ } from "./words.js";

/** @typedef {(changes: Pick<Choice, "options"> | RulesChoice) => unknown} Change */

/** @param {Difference} difference @param {() => unknown} putBack */
function differenceLine({ name, question, answer, usual, is_needed }, putBack) {
  /** @param {MouseEvent & {currentTarget: HTMLElement}} event */
  function onclick({ currentTarget, detail }) {
    if (detail > 1) return; // the second of a double tap lands on the next line's button
    currentTarget.closest("section")?.focus({ preventScroll: true }); // the button is about to go
    putBack();
  }
  const note = is_needed
    ? _("It's needed with this many players.")
    : usual && _("By the book: {answer}", { answer: usual });
  return h(
    "li",
    { key: name },
    h("p", { id: `differs-${name}` }, question),
    h("span", {}, h("b", {}, answer), " ", h("span.help", {}, note)),
    !is_needed && h("button", { onclick, "aria-describedby": `differs-${name}` }, icon("undo"), _("Change back")),
  );
}

/**
 * The differences come after the questions, so that their list can grow without moving one.
 * @param {GameInfo} game @param {Form} form @param {RulesChoice} choice @param {Change} change
 * @param {(question: Question) => boolean} [isShown] whether a question is asked elsewhere on the page
 */
export function houseRules(game, form, choice, change, isShown = ({ handy }) => handy) {
  const { options } = choice;
  /** @param {Question[]} asked */
  const differencesAmong = (asked) =>
    form.differences.filter(({ name, topic }) => asked.some((each) => each.name === name && each.topic === topic));

  /** @param {string} topic */
  function folded(topic) {
    const own = form.questions.filter((each) => each.topic === topic && !isShown(each));
    const controls = questions(
      game,
      form,
      (each) => own.includes(each),
      options,
      (options) => change({ options }),
    );
    if (!controls.length) return null;
    const changed = differencesAmong(own).length;
    return h(
      "details.folded.topic",
      { key: topic },
      h(
        "summary",
        {},
        h("span", {}, topic),
        changed > 0 && h("small", {}, n_("{count} change", "{count} changes", changed)),
      ),
      controls,
      own.some(({ twist }) => twist) && twistRulebooks(game, choice, change),
    );
  }

  const lines = differencesAmong(form.questions).map((each) => {
    const cards = form.questions.find(({ name, up_to }) => name === each.name && up_to);
    const answer = cards ? cardNames(cards, /** @type {number[]} */ (form.options[each.name])) : each.answer;
    return differenceLine({ ...each, answer }, () => change({ options: withOption(options, each.name, undefined) }));
  });
  return h(
    "section.house-rules",
    { key: "house-rules", tabindex: -1 },
    h("h2", {}, _("House rules")),
    form.topics.map(folded),
    lines.length > 0 && h("div.differences", {}, h("h3", {}, _("Different from the rulebook")), h("ul", {}, lines)),
  );
}
