// A family's page.

import { boot } from "../shared/boot.js";
import { byId, h, show } from "../shared/dom.js";
import { DocumentStore } from "../club/document.js";

/** @type {FamilyStore} */
const family = new DocumentStore(`/api/families/${boot.data.family}`, { me: null }, render);

function render() {
  if (!family.state.view) return show(byId("family"), family.warning());
  show(byId("family"), h("div.page-top", {}, h("h1", {}, family.view.title)), family.warning());
}

family.follow();
