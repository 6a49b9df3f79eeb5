// Opening a spreadsheet. The server reads it again after each choice, and stores nothing.

import { request } from "../../shared/api.js";

/**
 * @param {OpenSheet["kind"]} kind @param {Blob} file @param {SheetChoices} choices @param {{game?: string}} [more]
 * @returns {Promise<OpenSheet<any>>}
 */
export async function openSheet(kind, file, choices, more = {}) {
  const pairs = Object.entries({ ...choices, ...more }).flatMap(([name, value]) =>
    [value ?? []].flat().map((each) => [name, String(each)]),
  );
  const preview = await request("POST", `/api/sheets/${kind}/preview?${new URLSearchParams(pairs)}`, file);
  return { ...preview, kind, file, choices };
}
