import { findAll } from "../shared/dom.js";
import { openTable } from "../shared/new-table.js";

for (const button of findAll("[data-lesson]")) {
  button.onclick = () => openTable(() => ({ game: button.dataset.lesson, guided: true }));
}
