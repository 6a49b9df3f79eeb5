// A family's notices and knocks, on a page that is not the family's own.

import { postWithRetry, request } from "../shared/api.js";
import { sleep } from "../shared/async.js";
import { STATIC } from "../shared/boot.js";
import { showError } from "../shared/dialog.js";
import { h, show } from "../shared/dom.js";
import { notices } from "./notices.js";

const SECONDS_BETWEEN_POLLS = 4;

/** Show them for as long as the page is open. @param {string} id @param {HTMLElement} [place] or else they float over the page, one at a time */
export async function followNotices(id, place) {
  const path = `/api/families/${id}`;
  const within = place ?? document.body.appendChild(h("div.floating-notes"));
  document.head.append(h("link", { rel: "stylesheet", href: `${STATIC}/family/notices.css` }));
  /** @type {import("./notices.js").NoticeStore} */
  const store = {
    view: { version: 0, notices: [], knocks: [], knock: null, shut_out: [] },
    post: (route, body) => postWithRetry(`${path}/${route}`, body, 3).then(receive, showError),
    update: () => show(within, notices(store).slice(0, place ? undefined : 1)),
  };
  /** @param {NoticesView | null} view */
  function receive(view) {
    if (view && view.version >= store.view.version) store.view = view;
    store.update();
  }
  const poll = () =>
    document.hidden || request("GET", `${path}/notices?after=${store.view.version}`).then(receive, () => {});
  document.addEventListener("visibilitychange", poll);
  for (;;) await Promise.all([poll(), sleep(SECONDS_BETWEEN_POLLS)]);
}
