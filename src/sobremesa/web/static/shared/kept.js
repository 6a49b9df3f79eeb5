/**
 * A value that this browser keeps, for all its tabs. Where storage is refused, it lasts as long as the page.
 * @template T @param {string} name @param {T} value what it is at first
 */
export function kept(name, value) {
  return {
    /** @returns {T} */
    get() {
      try {
        return JSON.parse(localStorage.getItem(name) ?? "");
      } catch {
        return value;
      }
    },
    /** @param {T} changed */
    set(changed) {
      value = changed;
      try {
        localStorage.setItem(name, JSON.stringify(changed));
      } catch {}
    },
  };
}
