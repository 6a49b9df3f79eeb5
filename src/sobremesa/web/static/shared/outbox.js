// Writes that must arrive. Each is sent after those before it, until it is answered.
// Meanwhile the browser stores it, and if this page is closed the next one sends it.

import { randomText, request, withRetry } from "./api.js";
import { Queue } from "./async.js";
import { stored } from "./storage.js";

/** @typedef {{id: string, method: "POST" | "PUT" | "PATCH", path: string, body: any, headers?: Record<string, string>, patient?: boolean}} Write */

const saved = stored("outbox", /** @type {Write[]} */ ([]));
/** A move never waits behind a setting or a hand's order. */
const queues = { POST: new Queue(), PUT: new Queue(), PATCH: new Queue() };
/** @type {Map<Write, Promise<any>>} */
const answers = new Map();

/** @param {Write} write */
function start(write) {
  const { id, method, path, body, headers, patient } = write;
  const attempt = () => request(method, path, method === "POST" ? { id, ...body } : body, headers);
  const answer = queues[method].add(() =>
    withRetry(attempt, Infinity, patient).finally(() => {
      answers.delete(write);
      saved.set(saved.get().filter((each) => each.id !== id));
    }),
  );
  answers.set(write, answer);
  return answer;
}

/** The writes under a path that have no answer yet, oldest first, each with its answer to come. @param {string} path */
export const unanswered = (path) => [...answers].filter(([write]) => write.path.startsWith(path));

/**
 * Send a write. One that repeats the last before that is answered is a second press, and is not sent.
 * @param {Omit<Write, "id">} write @param {boolean} [keep] false if a later page must not send it
 */
export function deliver(write, keep = true) {
  const [last, answer] = unanswered(write.path).at(-1) ?? [];
  if (answer && JSON.stringify({ ...write, id: last?.id }) === JSON.stringify(last)) return answer;
  const added = { ...write, id: randomText() };
  if (keep) saved.set([...saved.get(), added]);
  return start(added);
}

for (const write of saved.get()) start(write).catch(() => {});
