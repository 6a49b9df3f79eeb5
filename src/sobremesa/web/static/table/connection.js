// Follows one table from one seat, and sends that seat's commands.

import { ask, insist } from "../shared/api.js";

/** The server sends something every 20 seconds, so a longer silence is a dead line. */
const SECONDS_OF_SILENCE = 30;
const SECONDS_TO_CONNECT = 8;
const PASSING = new Set(["storage-failed", "too-fast", "bad-greeting"]);

/** @param {View | null | undefined} view @param {Partial<View> | null | undefined} changes */
const merged = (view, changes) => (changes ? { ...view, ...changes } : (view ?? null));

export class Connection {
  /** @type {number | null} */
  seat = null;
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #timer = 0;
  #version = -1;
  #lean;

  /**
   * @param {string} table
   * @param {boolean} lean for a crowd: the socket sends only what has changed, and commands answer with nothing
   * @param {object} on
   * @param {(snapshot: Snapshot) => void} on.snapshot
   * @param {(company: Company, first: boolean) => void} on.company
   * @param {(online: boolean) => void} on.online
   * @param {(problem: {code: string, detail: string}, first: boolean) => void} on.shut
   */
  constructor(table, lean, on) {
    this.#lean = lean;
    this.path = `/api/tables/${table}`;
    this.on = on;
    // A tablet that has slept may hold a dead socket without knowing it.
    document.addEventListener("visibilitychange", () => document.hidden || this.#resume());
    addEventListener("online", () => this.#resume());
    addEventListener("offline", () => this.#socket && this.#lost());
  }

  /** @param {number | null} seat */
  follow(seat) {
    this.seat = seat;
    this.#connect();
  }

  #resume() {
    if (this.#socket) this.#connect();
  }

  /** @param {number} seconds @param {() => void} then */
  #after(seconds, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, seconds * 1000);
  }

  /** The tries are spread out, so that a restarted server is not met by everybody at once. */
  #lost() {
    if (this.#socket) Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
    if (this.#failures++) this.on.online(false);
    this.#after(Math.min(this.#failures * 0.4, 3) * (0.5 + Math.random()), () => this.#connect());
  }

  #connect() {
    if (this.#socket) Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
    const socket = (this.#socket = new WebSocket(`${location.origin.replace("http", "ws")}${this.path}/live`));
    let first = true;
    /** @type {any} */
    let whole = {};
    this.#after(SECONDS_TO_CONNECT, () => this.#lost());
    socket.onopen = () => socket.send(JSON.stringify({ seat: this.seat, company: true, lean: this.#lean }));
    socket.onclose = () => this.#lost();
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.detail) return PASSING.has(message.code) ? this.#lost() : this.#shut(message, first);
      this.#after(SECONDS_OF_SILENCE, () => this.#lost());
      if (!message.version) return;
      if (first) this.#version = -1; // the server may have been restored from a backup
      this.#failures = 0;
      whole = this.#lean ? { ...whole, ...message, view: merged(whole.view, message.view) } : message;
      this.seat = whole.seat; // the socket follows its person when the host moves the seats
      this.on.online(true);
      this.#take(whole);
      this.on.company(whole, first);
      first = false;
    };
  }

  /** @param {{code: string, detail: string}} problem @param {boolean} first */
  #shut(problem, first) {
    clearTimeout(this.#timer);
    if (this.#socket) this.#socket.onclose = null;
    this.#socket = null;
    this.on.shut(problem, first);
  }

  /** Answers and socket messages may cross, so only news counts. @param {Snapshot} snapshot */
  #take(snapshot) {
    if (snapshot.seat !== this.seat || snapshot.version < this.#version) return;
    this.#version = snapshot.version;
    this.on.snapshot(snapshot);
  }

  /** @param {string} route @param {object} body @param {number | null} [seat] */
  async send(route, body, seat = this.seat) {
    const path = `${this.path}/${route}${seat === null ? "" : `?seat=${seat}`}`;
    const answer = await insist(path, body, Infinity, this.#lean ? { Prefer: "return=minimal" } : {});
    if (answer?.version) this.#take(answer);
    return answer;
  }

  /** @param {string} route @param {Record<string, string>} [query] */
  get(route, query = {}) {
    return ask("GET", `${this.path}/${route}?${new URLSearchParams({ ...query, seat: String(this.seat) })}`);
  }

  /** @param {string} route @param {object} body @param {number | null} seat */
  put(route, body, seat) {
    return ask("PUT", `${this.path}/${route}?seat=${seat}`, body);
  }
}
