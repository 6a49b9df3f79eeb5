// Talking to the server.

import { _ } from "./words.js";

export class Refused extends Error {
  /** @param {string} code @param {string} detail */
  constructor(code, detail) {
    super(detail);
    this.code = code;
  }
}

/** Unlike randomUUID, this also works on a home network's plain HTTP. */
export function randomText() {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {number} seconds */
export const pause = (seconds) => new Promise((resume) => setTimeout(resume, seconds * 1000));

/**
 * @param {string} method @param {string} path @param {object} [body] JSON, or a file
 * @param {Record<string, string>} [headers]
 * @returns {Promise<any>}
 */
export async function ask(method, path, body, headers = {}) {
  const json = body && !(body instanceof Blob);
  let response, answer;
  try {
    response = await fetch(path, {
      method,
      headers: json ? { "Content-Type": "application/json", ...headers } : headers,
      body: json ? JSON.stringify(body) : /** @type {Blob | undefined} */ (body),
      keepalive: method === "PUT" || method === "PATCH", // what is being saved outlives a reload
      signal: AbortSignal.timeout?.(20_000),
    });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    throw new Refused("unreachable", _("The table cannot be reached. Is Sobremesa still running?"));
  }
  if (!response.ok) throw new Refused(answer.code, answer.detail);
  return answer;
}

/** Ask again for as long as there is no answer. @param {() => Promise<any>} asking @param {number} tries */
export async function persist(asking, tries) {
  for (let tried = 1; ; tried++) {
    try {
      return await asking();
    } catch (error) {
      if (!(error instanceof Refused && error.code === "unreachable") || tried >= tries) throw error;
      await pause(Math.min(tried / 2, 3));
    }
  }
}

/**
 * Post until there is an answer. Every try has the same id, so the server acts on one at most.
 * @param {string} path @param {object} body @param {number} [tries] @param {Record<string, string>} [headers]
 */
export function insist(path, body, tries = Infinity, headers = {}) {
  const id = randomText();
  return persist(() => ask("POST", path, { ...body, id }, headers), tries);
}

/** @param {unknown} error */
export function reason(error) {
  if (error instanceof Refused) return error.message;
  throw error;
}
