// A shaky hand taps twice. When the first tap opens or closes a dialog, the second would land on something else.

const SECONDS_OF_A_DOUBLE_TAP = 0.5;
const PIXELS_OF_A_SHAKE = 48;

/** @type {MouseEvent | null} */
let last = null;
let isDropping = false;

/** Ignore another tap in the place of the one that is being handled, if it follows at once. */
export const dropSecondTap = () => void (isDropping = true);

/** Do so for whichever tap closes a dialog. @param {{element: HTMLDialogElement}} dialog */
export const dropTapAfterClosing = ({ element }) =>
  element.addEventListener("click", () => element.open || dropSecondTap());

/** @param {MouseEvent} event */
const isNear = (event) => !!last && Math.hypot(event.x - last.x, event.y - last.y) < PIXELS_OF_A_SHAKE;

addEventListener("pointermove", (event) => (isDropping &&= isNear(event)), true);
addEventListener(
  "click",
  (event) => {
    const isSoon = !!last && event.timeStamp - last.timeStamp < SECONDS_OF_A_DOUBLE_TAP * 1000;
    if (isDropping && event.detail && isSoon && isNear(event)) {
      event.stopImmediatePropagation();
      event.preventDefault();
    } else [last, isDropping] = [event, false];
  },
  true,
);
