import { boot } from "../shared/boot.js";
import { byId } from "../shared/dom.js";
import { onSettings } from "../shared/settings.js";
import { Sitting } from "../table/sitting.js";

const sitting = new Sitting(await import(`../${boot.data.game}/index.js`), boot.data);

new ResizeObserver(() => sitting.redraw()).observe(byId("stage"));

onSettings(({ pace }) => {
  if (pace && sitting.host !== undefined) sitting.adjust({ pace }, sitting.host);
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
