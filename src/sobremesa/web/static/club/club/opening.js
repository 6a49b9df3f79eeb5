import { insist, reason } from "../../shared/api.js";
import { apologise } from "../../shared/controls.js";
import { byId } from "../../shared/dom.js";

let opening = false;

byId("new-club").onsubmit = async (event) => {
  event.preventDefault();
  if (opening) return;
  opening = true;
  try {
    const { club } = await insist("/api/clubs", { title: /** @type {HTMLInputElement} */ (byId("title")).value }, 3);
    location.assign(`/club/${club}`);
  } catch (error) {
    opening = false;
    apologise(reason(error));
  }
};
