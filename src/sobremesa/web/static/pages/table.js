import { boot } from "../shared/boot.js";
import { byId } from "../shared/dom.js";
import { onSettings } from "../shared/settings.js";
import { offerTheLinkedSeat } from "../table/joining.js";
import { drawClock } from "../table/prompt.js";
import { Sitting } from "../table/sitting.js";

const sitting = new Sitting(await import(`../${boot.data.game.name}/index.js`), boot.data);

offerTheLinkedSeat();
addEventListener("hashchange", offerTheLinkedSeat);
setInterval(() => drawClock(sitting), 500);

// Nobody touches a television, so it would go to sleep. Plain HTTP does not allow this, and the game goes on without.
const stayAwake = () => boot.data.screen && navigator.wakeLock?.request("screen").catch(() => {});
stayAwake();
document.addEventListener("visibilitychange", stayAwake);

new ResizeObserver(() => sitting.redraw()).observe(byId("stage"));

onSettings(({ pace }) => {
  if (pace && sitting.host !== undefined) sitting.command("settings", { pace }, sitting.host);
  sitting.redraw();
  sitting.playForMe();
});

addEventListener("keydown", ({ key }) => {
  const { picked } = sitting.hand;
  if (key !== "Escape" || !picked || document.querySelector("dialog")) return;
  sitting.hand.putDown();
  sitting.notice = null;
  sitting.hand.refocus(picked);
});
