// The state of a page that follows a document: a score pad, a night or a club.

import { messageOf, postWithRetry, request } from "../shared/api.js";
import { Queue, sleep } from "../shared/async.js";
import { showError } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { Store } from "../shared/store.js";

const SECONDS_BETWEEN_POLLS = 2;

/**
 * @template View
 * @typedef {object} DocumentState
 * @property {View | null} view
 * @property {string | null} error why the server is not answering, or is no longer showing the document
 * @property {number} unsaved how many changes the server has not answered yet
 */

/**
 * @template {{version: number}} View @template {object} Own the fields that the page adds to the state
 * @extends {Store<DocumentState<View> & Own, Partial<DocumentState<View>> | Partial<Own>>}
 */
export class DocumentStore extends Store {
  #posts = new Queue();
  #path;
  /** Called with each view that arrives, before it is rendered. @type {(view: View) => void} */
  onView = () => {};

  /** @param {string} path the document's address in the API @param {Own} own @param {() => void} render */
  constructor(path, own, render) {
    super({ view: null, error: null, unsaved: 0, ...own }, render);
    this.#path = path;
  }

  /** The view, for code that runs only once there is one. */
  get view() {
    return /** @type {View} */ (this.state.view);
  }

  /** Poll for as long as the page is open. A private link's key is handed in first, and taken out of the address. */
  async follow() {
    addEventListener("hashchange", () => location.reload());
    addEventListener("beforeunload", (event) => this.state.unsaved && event.preventDefault());
    document.addEventListener("visibilitychange", () => document.hidden || this.#poll());
    if (location.hash) {
      const path = `/api/papers/${this.#path.split("/").at(-1)}/holders`;
      await postWithRetry(path, { key: location.hash.slice(1) }).catch(showError);
      history.replaceState(null, "", location.pathname + location.search);
    }
    await this.#poll();
    for (;;) {
      await sleep(SECONDS_BETWEEN_POLLS);
      if (!document.hidden) await this.#poll();
    }
  }

  async #poll() {
    const after = this.state.view ? `?after=${this.view.version}` : "";
    const [view, error] = await request("GET", this.#path + after).then(
      (view) => [view, null],
      (error) => [null, messageOf(error)],
    );
    if (view || error !== this.state.error) this.#receive(view, { error });
  }

  /** Post after any earlier posts, until there is an answer. A refusal is shown. Gives whether it was accepted. @param {string} route @param {object} body */
  async post(route, body) {
    this.update({ unsaved: this.state.unsaved + 1 });
    const view = await this.#posts
      .add(() => postWithRetry(`${this.#path}/${route}`, body))
      .catch((error) => void showError(error));
    this.#receive(view, { unsaved: this.state.unsaved - 1 });
    if (!view) this.#poll();
    return !!view;
  }

  /** Post one change to a night or a club. @param {object} change */
  change = (change) => this.post("changes", { change });

  /** @param {View | null} view @param {Partial<DocumentState<View>>} changes */
  #receive(view, changes) {
    this.batch(() => {
      this.update(changes);
      if (!view || view.version < (this.state.view?.version ?? 0)) return;
      this.update({ view });
      this.onView(view);
    });
  }

  /** The alert for the top of the page while the document cannot be read. */
  warning() {
    return this.state.error && h("p.surface.trouble", { key: "trouble", role: "alert" }, this.state.error);
  }
}
