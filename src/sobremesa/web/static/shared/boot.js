// What the server put in the page for its scripts.

/** @type {Boot} */
export const boot = JSON.parse(document.getElementById("boot")?.textContent ?? "");
