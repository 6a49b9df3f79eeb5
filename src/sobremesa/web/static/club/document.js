// The state of a page that follows a document: a score pad, a night or a club.

import { isUncertain, messageOf, postWithRetry, request } from "../shared/api.js";
import { sleep } from "../shared/async.js";
import { showError } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { deliver, resume, unansweredChanges } from "../shared/outbox.js";
import { Store } from "../shared/store.js";
import { setLost } from "../shared/waiting.js";
import { mayGoLate } from "./late.js";

const SECONDS_BETWEEN_POLLS = 2;

/** @typedef {(error: import("../shared/api.js").RequestError) => boolean | Promise<boolean>} OnRefusal */

/**
 * @template View
 * @typedef {object} DocumentState
 * @property {View | null} view
 * @property {string | null} error why the server is no longer showing the document
 * @property {number} unsaved how many changes the server has not answered yet
 */

/**
 * @template {{version: number}} View @template {object} Own the fields that the page adds to the state
 * @extends {Store<DocumentState<View> & Own, Partial<DocumentState<View>> | Partial<Own>>}
 */
export class DocumentStore extends Store {
  #path;
  /** The latest view as the server sent it. @type {View | null} */
  #received = null;
  /** Whether a backup may have been restored unseen, after which a version that this page has may come again. */
  #wasAway = false;
  /** Whether each post that is on its way is accepted, by its answer. @type {WeakMap<object, Promise<boolean>>} */
  #accepted = new WeakMap();
  /** @type {import("../shared/outbox.js").MayGo} */
  #mayGo = (write) => mayGoLate(this.#path, write);
  /** Gives a view with a post in it that the server has not answered yet. @type {(view: View, body: any) => View} */
  preview = (view) => view;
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
    document.addEventListener("visibilitychange", () => (document.hidden ? (this.#wasAway = true) : this.#poll()));
    if (location.hash) {
      const path = `/api/papers/${this.#path.split("/").at(-1)}/holders`;
      await postWithRetry(path, { key: location.hash.slice(1) }).catch(showError);
      history.replaceState(null, "", location.pathname + location.search);
    }
    for (const answer of resume(this.#mayGo)) this.#watch(answer);
    // The wait runs from the asking. From the answer, pages that had waited for one view would ask in step.
    await Promise.all([this.#poll(), sleep(SECONDS_BETWEEN_POLLS)]);
    for (;;) await Promise.all([document.hidden || this.#poll(), sleep(SECONDS_BETWEEN_POLLS)]);
  }

  /** Ask now, after a change that was not made with `post`. */
  refresh() {
    return this.#poll();
  }

  async #poll() {
    const had = this.#received?.version ?? 0;
    const after = had && !this.#wasAway ? `?after=${had}` : "";
    const [view, failure] = await request("GET", this.#path + after).then(
      (view) => [view, null],
      (failure) => [null, failure],
    );
    setLost(this, isUncertain(failure));
    this.#wasAway = !!failure || document.hidden;
    // This view may have a post in it that is still being previewed, and that post's answer brings a newer one.
    if (isUncertain(failure) || (this.#received && this.state.unsaved)) return;
    if (view?.version < had) this.#received = null; // a backup has been restored
    const error = failure && messageOf(failure);
    if (view || error !== this.state.error) this.#receive(view, { error });
  }

  /**
   * Post after any earlier posts, until there is an answer. Gives whether it was accepted.
   * @param {string} route @param {object} body @param {OnRefusal} [onRefusal] in place of showing it
   */
  post(route, body, onRefusal) {
    const [path, seen] = [`${this.#path}/${route}`, this.view.version];
    const answer = deliver({ method: "POST", path, body, seen }, { mayGo: this.#mayGo });
    return this.#accepted.get(answer) ?? this.#watch(answer, onRefusal);
  }

  /** Post one change to a night or a club. @param {object} change */
  change = (change) => this.post("changes", { change });

  /** @param {Promise<View | null>} answer which is null if the post was not sent @param {OnRefusal} onRefusal */
  #watch(answer, onRefusal = (error) => (showError(error), false)) {
    const accepted = answer.then(
      (view) => (this.#receive(view), view || this.#poll(), !!view),
      (error) => (this.#receive(null), this.#poll(), onRefusal(error)),
    );
    this.#accepted.set(answer, accepted);
    this.#receive(null);
    return accepted;
  }

  /** Show a view unless it is out of date, with the unanswered posts on top. @param {View | null} view @param {{error?: string | null}} [also] */
  #receive(view, also) {
    const isNew = !!view && view.version >= (this.#received?.version ?? 0);
    if (isNew) this.#received = view;
    const bodies = unansweredChanges().map(({ body }) => body);
    this.batch(() => {
      const shown = this.#received && bodies.reduce(this.preview, this.#received);
      this.update({ ...also, view: shown, unsaved: bodies.length });
      if (isNew) this.onView(view);
    });
  }

  /** The alert for the top of the page once the document cannot be read. */
  warning() {
    return this.state.error && h("p.surface.trouble", { key: "trouble", role: "alert" }, this.state.error);
  }
}
