// Follows one table from one seat, and sends that seat's commands.

import { ask, insist } from "../shared/api.js";

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #timer = 0;
  #version = -1;

  /**
   * @param {string} table
   * @param {{snapshot(snapshot: Snapshot): void, online(online: boolean): void, shut(why: string): void}} on
   */
  constructor(table, on) {
    this.path = `/api/tables/${table}`;
    this.on = on;
    /** @type {number | null} */
    this.seat = null;
    // A tablet that has slept may hold a dead socket without knowing it.
    document.addEventListener("visibilitychange", () => document.hidden || this.#connect());
    addEventListener("online", () => this.#connect());
  }

  /** @param {number | null} seat */
  follow(seat) {
    this.seat = seat;
    this.#connect();
  }

  #connect() {
    clearTimeout(this.#timer);
    this.#socket?.close();
    const socket = (this.#socket = new WebSocket(`${location.origin.replace("http", "ws")}${this.path}/live`));
    let first = true;
    socket.onopen = () => socket.send(JSON.stringify({ seat: this.seat }));
    socket.onmessage = ({ data }) => {
      if (socket !== this.#socket) return;
      const message = JSON.parse(data);
      if (message.code) {
        if (message.code === "storage-failed") return; // the socket closes, and is tried again
        this.#socket = null;
        return this.on.shut(message.detail);
      }
      if (first) this.#version = -1; // the server may have been restored from a backup
      first = false;
      this.#failures = 0;
      this.on.online(true);
      this.#take(message);
    };
    socket.onclose = () => {
      if (socket !== this.#socket) return;
      if (this.#failures++) this.on.online(false);
      this.#timer = setTimeout(() => this.#connect(), Math.min(this.#failures * 400, 2500) * (0.75 + Math.random() / 2));
    };
  }

  /** Answers and socket messages may cross, so only news counts. @param {Snapshot} snapshot */
  #take(snapshot) {
    if (snapshot.seat !== this.seat || snapshot.version < this.#version) return;
    this.#version = snapshot.version;
    this.on.snapshot(snapshot);
  }

  /** @param {string} route @param {object} body @param {number | null} [seat] */
  async send(route, body, seat = this.seat) {
    this.#take(await insist(`${this.path}/${route}?seat=${seat}`, body));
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
