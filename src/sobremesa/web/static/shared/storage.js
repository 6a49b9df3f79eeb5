/**
 * A value in localStorage, which all of this browser's tabs share. Where storage is refused, it lasts as long as the page.
 * @template T @param {string} name @param {T} value what it is at first
 * @param {"localStorage" | "sessionStorage"} [where] the second is one tab's own
 */
export function stored(name, value, where = "localStorage") {
  return {
    /** @returns {T} */
    get() {
      try {
        return JSON.parse(window[where].getItem(name) ?? "");
      } catch {
        return value;
      }
    },
    /** Store a value, and give it back. @param {T} changed */
    set(changed) {
      value = changed;
      try {
        window[where].setItem(name, JSON.stringify(changed));
      } catch {}
      return changed;
    },
    /** Hear of each change that another tab makes. @param {(value: T) => unknown} listener */
    watch(listener) {
      addEventListener("storage", ({ key }) => key === name && listener(this.get()));
    },
  };
}
