// Following a score pad, a night or a club, and changing it.

import { ask, insist, pause, reason, Refused } from "../shared/api.js";
import { apologise, confirm, copyable, dialog } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { _ } from "../shared/words.js";

const SECONDS_BETWEEN_LOOKS = 2;

/** @template {{id: string, version: number, holds: boolean}} View */
export class Paper {
  /** @type {View | null} */
  view = null;
  /** Why the server is not answering, or is no longer showing it. @type {string | null} */
  trouble = null;
  /** Changes that the server has not answered yet. */
  unsaved = 0;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {string} path its address in the API @param {() => void} draw is called whenever anything has changed */
  constructor(path, draw) {
    this.path = path;
    this.draw = draw;
  }

  /** A private link's key is handed in, and then taken out of sight so that the address can be shared. */
  async follow() {
    addEventListener("hashchange", () => location.reload());
    addEventListener("beforeunload", (event) => this.unsaved && event.preventDefault());
    document.addEventListener("visibilitychange", () => document.hidden || this.look());
    if (location.hash) {
      const path = `/api/papers/${this.path.split("/").at(-1)}/holders`;
      await insist(path, { key: location.hash.slice(1) }).catch((error) => apologise(reason(error)));
      history.replaceState(null, "", location.pathname + location.search);
    }
    await this.look();
    for (;;) {
      await pause(SECONDS_BETWEEN_LOOKS);
      if (!document.hidden) await this.look();
    }
  }

  async look() {
    const before = this.trouble;
    let view = null;
    try {
      view = await ask("GET", this.view ? `${this.path}?after=${this.view.version}` : this.path);
      this.trouble = null;
    } catch (error) {
      this.trouble = reason(error);
    }
    if (view || before !== this.trouble) this.#take(view);
  }

  /**
   * Changes are sent in order, each until it is answered. A refusal is shown.
   * @param {string} route @param {object} body @returns {Promise<boolean>} whether it was made
   */
  change(route, body) {
    this.unsaved++;
    this.draw();
    const sent = this.#queue.then(() => insist(`${this.path}/${route}`, body));
    this.#queue = sent.catch(() => {});
    return sent.then(
      (view) => (this.unsaved--, this.#take(view), true),
      (error) => (this.unsaved--, this.draw(), apologise(reason(error)), this.look(), false),
    );
  }

  /** @param {View | null} view */
  #take(view) {
    if (view && view.version >= (this.view?.version ?? 0)) this.view = view;
    this.draw();
  }

  /** Put it at the top of the page. */
  warning() {
    return this.trouble && h("p.paper.trouble", { key: "trouble", role: "alert" }, this.trouble);
  }
}

/** @param {string} id @param {boolean} [secret] for the link that can change it */
export const qrCode = (id, secret = false) =>
  h("img.qr", { src: `/api/papers/${id}/qr.svg${secret ? "?private=true" : ""}`, alt: _("A QR code for the link") });

/**
 * A dialog with one of a paper's links, to scan or to copy.
 * @param {string} id @param {"public" | "private"} which @param {string} title @param {string} help
 */
export async function share(id, which, title, help) {
  try {
    const links = await ask("POST", `/api/papers/${id}/link`);
    const alone = ["127.0.0.1", "localhost"].includes(new URL(links.public).hostname);
    dialog(title, () => [
      h("p", {}, help),
      alone
        ? h(
            "p.help",
            {},
            _("Only this computer can open this link. To let other devices in, start Sobremesa with --lan."),
          )
        : qrCode(id, which === "private"),
      copyable(_("The link"), links[which]),
    ]);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    apologise(error.message);
  }
}

/** @param {string} id @param {string} question @param {string} then the page to go to afterwards */
export const offerToDelete = (id, question, then) =>
  confirm(question, _("It cannot be brought back."), _("Yes, delete it"), () =>
    ask("DELETE", `/api/papers/${id}`).then(
      () => location.assign(then),
      (error) => apologise(reason(error)),
    ),
  );
