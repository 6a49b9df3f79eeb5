import { boot } from "../shared/boot.js";
import { byId } from "../shared/dom.js";
import { onSettings } from "../shared/settings.js";
import { offerTheLinkedSeat } from "../table/joining.js";

const { name, caller } = boot.data.game;
// One after the other: Safari fails if two imports at once wait for the same module.
const game = await import(`../${name}/index.js`);
const { default: Sitting } = await import(caller ? `../${name}/sitting.js` : "../table/turns.js");
/** @type {import("../table/sitting.js").Sitting} */
const sitting = new Sitting(game, boot.data);

offerTheLinkedSeat();
addEventListener("hashchange", offerTheLinkedSeat);

// Nobody touches a television, or a phone whose card has not come up, so it would go to sleep.
// Plain HTTP does not allow this, and the game goes on without.
const stayAwake = () => (boot.data.screen || caller) && navigator.wakeLock?.request("screen").catch(() => {});
stayAwake();
document.addEventListener("visibilitychange", () => document.hidden || stayAwake());

new ResizeObserver(() => sitting.redraw()).observe(byId("stage"));

onSettings(({ pace }) => {
  if (pace && sitting.host !== undefined) sitting.adjust({ pace });
  sitting.redraw();
});
