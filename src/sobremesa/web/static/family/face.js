// A member's portrait, in the same color on every page.

import { boot } from "../shared/boot.js";
import { portrait } from "../shared/portrait.js";

const PALETTE = Object.keys(boot.colours);

/** @typedef {{number: number, name: string, colour?: string | null, portrait?: string | null}} Somebody */

/** A member who has chosen no color has the one for her number. @param {Somebody} member @returns {Player} */
export const asPlayer = ({ number, name, colour, portrait }) => ({
  name,
  colour: colour ?? PALETTE[number % PALETTE.length],
  portrait,
});

/** @param {Somebody} member */
export const face = (member) => portrait(asPlayer(member));
