// Talking to the server.

import { sleep } from "./async.js";
import { _ } from "./words.js";

/** A request that the server refused, or did not answer. */
export class RequestError extends Error {
  /** @param {string} code @param {string} detail */
  constructor(code, detail) {
    super(detail);
    this.code = code;
  }
}

/** 128 random bits as text. Unlike randomUUID, this also works on a home network's plain HTTP. */
export function randomText() {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {string} method @param {string} path @param {object} [body] JSON, or a file
 * @param {Record<string, string>} [headers]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, headers = {}) {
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
    throw new RequestError("unreachable", _("The table cannot be reached. Is Sobremesa still running?"));
  }
  if (!response.ok) throw new RequestError(answer.code, answer.detail);
  return answer;
}

/** Repeat a request for as long as there is no answer. @param {() => Promise<any>} send @param {number} tries */
export async function withRetry(send, tries) {
  for (let tried = 1; ; tried++) {
    try {
      return await send();
    } catch (error) {
      if (!(error instanceof RequestError && error.code === "unreachable") || tried >= tries) throw error;
      await sleep(Math.min(tried / 2, 3));
    }
  }
}

/**
 * Post until there is an answer. Every try has the same id, so the server acts on one at most.
 * @param {string} path @param {object} body @param {number} [tries] @param {Record<string, string>} [headers]
 */
export function postWithRetry(path, body, tries = Infinity, headers = {}) {
  const id = randomText();
  return withRetry(() => request("POST", path, { ...body, id }, headers), tries);
}

/** The message of a RequestError. Any other error is a bug, and is thrown on. @param {unknown} error */
export function messageOf(error) {
  if (error instanceof RequestError) return error.message;
  throw error;
}
