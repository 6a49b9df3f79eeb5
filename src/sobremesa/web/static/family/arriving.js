// Coming into a family by a private link, and which of a device's members is using it.

import { messageOf, postWithRetry, request, RequestError, withRetry } from "../shared/api.js";
import { boot } from "../shared/boot.js";
import { radios } from "../shared/controls.js";
import { askToConfirm, showError } from "../shared/dialog.js";
import { stored } from "../shared/storage.js";
import { _ } from "../shared/words.js";

export const FAMILY = `/api/families/${boot.data.family}`;

const lastMe = stored(`member ${boot.data.family}`, /** @type {number | null} */ (null));
/** The members whose private links have passed through this device. Whoever joined at a table has never seen hers. */
export const linksSeen = stored(`links seen ${boot.data.family}`, /** @type {number[]} */ ([]));
/** Whether somebody has taken herself off this device, after which the home screen's icon must not bring her back. */
export const signedOut = stored(`signed out ${boot.data.family}`, false);

/** Hand in a private link's key, and give whether that was done. @param {string} key @param {boolean} [share] @returns {Promise<boolean>} */
export async function openLink(key, share) {
  try {
    const { member } = await postWithRetry(`${FAMILY}/devices`, { key, share });
    lastMe.set(member);
    linksSeen.set([...linksSeen.get(), member]);
    return true;
  } catch (error) {
    if (!(error instanceof RequestError && error.code === "device-in-use")) throw error;
    let agreed = false;
    const warning = `${messageOf(error)} ${_("Everybody who shares a device can see each other's hands on it.")}`;
    await askToConfirm(_("Share this device?"), warning, _("Yes, we share it"), () => (agreed = true)).closed;
    return agreed && openLink(key, true);
  }
}

/** The home screen's icon has the links of the day that it was made, which matter only while nobody is in. @param {string[]} keys */
async function launch(keys) {
  const { mine } = await withRetry(() => request("GET", FAMILY), Infinity).catch(() => ({ mine: [] }));
  let isIn = false;
  if (mine.length || signedOut.get()) return isIn;
  for (const key of keys) isIn = (await openLink(key, true).catch(() => false)) || isIn;
  return isIn;
}

/** Hand in the address's key, and follow the family. Coming in reloads the page, for her language and text size. @param {FamilyStore} family */
export async function arrive(family) {
  if (location.hash) {
    const [key, ...keys] = location.hash.slice(1).split(".");
    const isIn = await (key === "home" ? launch(keys) : openLink(key).catch((error) => void showError(error)));
    history.replaceState(null, "", location.pathname + location.search);
    if (isIn) return location.reload();
  }
  const then = new URLSearchParams(location.search).get("then") ?? "";
  /** @type {number[] | undefined} */
  let before;
  family.onView = ({ mine }) => {
    const newcomer = before && mine.find((number) => !before?.includes(number));
    before = mine;
    if (newcomer !== undefined) return (lastMe.set(newcomer), location.reload());
    if (mine.length && /^\/t\/[a-z2-7]{16}$/.test(then)) return location.replace(then);
    const me = [family.state.me, lastMe.get(), ...mine].find((number) => number !== null && mine.includes(number));
    family.update({ me: me ?? null });
  };
  family.follow();
}

/** On a shared tablet, the choice of who is using it. @param {FamilyStore} family */
export function whoIsThis(family) {
  const { mine, names } = family.view;
  return (
    mine.length > 1 &&
    radios(
      { name: "me", legend: _("Who's using this device?") },
      names.filter(({ number }) => mine.includes(number)).map(({ number, name }) => [number, name]),
      family.state.me,
      (me) => family.update({ me: lastMe.set(me) }),
    )
  );
}
