import { boot } from "../shared/boot.js";
import { stayAwake } from "../shared/browser.js";
import { byId } from "../shared/dom.js";
import { onSettings } from "../shared/settings.js";
import { offerLinkedSeat } from "../table/joining.js";

const { name, caller, takes_turns } = boot.data.game;
const game = await import(`../${name}/index.js`);
const { default: GameSession } = await import(takes_turns ? "../turns/session.js" : `../${name}/session.js`);
await game.ready;
/** @type {Session} */
const session = new GameSession(game, boot.data);

offerLinkedSeat();
addEventListener("hashchange", offerLinkedSeat);

// Nobody touches a television, or a phone whose card has not been called.
if (boot.data.screen || caller) stayAwake();

if (boot.data.family && !boot.data.screen)
  import("../family/notifications/looking.js").then(({ sayLooking }) => sayLooking(boot.data.table, boot.data.family));

new ResizeObserver(() => session.update()).observe(byId("stage"));
onSettings(({ pace }) => pace && session.host !== undefined && session.changeTable({ pace }));
