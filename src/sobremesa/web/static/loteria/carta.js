// How a card looks, alone or on a board.

import { h } from "../shared/dom.js";
import { measured } from "../shared/measure.js";
import { _ } from "../shared/words.js";
import { about, pictureOf } from "./deck.js";

/** @param {number} card */
export function carta(card) {
  const { name, own } = about(card);
  if (own) {
    const style = { "--letters": Math.max(...name.split(" ").map(({ length }) => length), name.length / 2) };
    return h(
      "span.carta.own",
      { ...measured("carta"), key: card, style },
      h("b", {}, card),
      h("span", { lang: "es" }, name),
    );
  }
  return h(
    "span.carta",
    { ...measured("carta"), key: card, style: { "--letters": name.length } },
    h("img", { src: pictureOf(card), alt: "", draggable: "false" }),
    h("span.number", { "aria-hidden": true }, card),
    h("span.name", { lang: "es" }, name),
  );
}

export const back = () => h("span.carta.down", { key: "back" }, h("img", { src: pictureOf("back"), alt: "" }));

/** @param {string} [alt] */
export const bean = (alt = "") => h("img.bean", { key: "bean", src: pictureOf("bean"), alt, draggable: "false" });

/** A board that cannot be played on. @param {Tabla} board @param {number[]} marks @param {string} label @param {number[]} [shape] the places that have won */
export const shownTabla = (board, marks, label, shape = []) =>
  h(
    "div.tabla",
    { role: "group", "aria-label": label, is: { won: shape.length > 0 } },
    board.map((card, place) =>
      h(
        "span.place",
        { is: { wins: shape.includes(place), marked: marks.includes(card) } },
        carta(card),
        marks.includes(card) && bean(_("with a bean")),
      ),
    ),
  );
