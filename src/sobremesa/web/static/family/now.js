// What is going on in a family, kept current. Asking is also how the others learn that this device is here.

import { isUncertain, request } from "../shared/api.js";
import { latestOnly, sleep } from "../shared/async.js";

export class NowStore {
  /** It is null until it is known, and for a device that is not the family's. @type {FamilyNow | null} */
  now;
  isKnown;
  #latest = latestOnly();

  /** @param {string} id @param {() => unknown} onChange @param {FamilyNow | null} [now] */
  constructor(id, onChange, now = null) {
    this.path = `/api/families/${id}`;
    this.onChange = onChange;
    this.now = now;
    this.isKnown = !!now;
  }

  /** It never fails: while the server is out of reach, what is known stays. */
  refresh() {
    const answer = request("GET", `${this.path}/now`).catch((error) =>
      isUncertain(error) || error.code === "too-fast" ? undefined : null,
    );
    return this.#latest(answer, (now) => {
      if (now === undefined || (this.isKnown && JSON.stringify(now) === JSON.stringify(this.now))) return;
      Object.assign(this, { now, isKnown: true });
      this.onChange();
    });
  }

  /** @param {number} seconds @param {boolean} [whileHidden] for a table, which may be behind the video call */
  async follow(seconds, whileHidden) {
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
    if (!this.isKnown) await this.refresh();
    for (;;) {
      await sleep(seconds);
      if (whileHidden || !document.hidden) await this.refresh();
    }
  }
}

/** Whether somebody at this device has a seat in a game. @param {FamilyNow} now @param {FamilyGame} game */
export const isSeated = ({ mine }, { seats }) => seats.some(({ member }) => mine.includes(member ?? -1));
