// Shows notifications, and our own page while the server is off. It keeps that page and its files, and nothing else.

const worker = /** @type {any} */ (self); // tsc cannot have a worker's types beside a page's
const PAGE = "/off";
/** How the address of each of that page's files ends. */
const MARK = "?off";
const SECONDS_OF_PATIENCE = 5;

/** @param {number} seconds */
const after = (seconds) => new Promise((resume) => setTimeout(resume, seconds * 1000));

async function keepPage() {
  const language = new URLSearchParams(location.search).get("language") ?? "";
  const page = await fetch(PAGE, { headers: { "Accept-Language": language } });
  if (!page.ok || !isOurs(page)) throw new Error(`${PAGE} did not come from the server`);
  const named = (await page.clone().text()).split('"').filter((text) => text.endsWith(MARK));
  const files = new Set(named.map((path) => location.origin + path));
  const cache = await caches.open("off");
  await cache.addAll([...files]);
  await cache.put(PAGE, page);
  for (const { url } of await cache.keys()) if (url.endsWith(MARK) && !files.has(url)) await cache.delete(url);
  await worker.skipWaiting();
}

/** @param {Response} response */
const isOurs = (response) => response.headers.has("sobremesa-page");

/** Resolves once the server seems to hang. A slow page is waited for as long as the server answers otherwise. @param {() => boolean} isWaiting @param {AbortSignal} signal */
async function hang(isWaiting, signal) {
  for (await after(SECONDS_OF_PATIENCE); isWaiting(); await after(SECONDS_OF_PATIENCE)) {
    const health = await Promise.race([fetch("/healthz", { signal }).catch(() => null), after(SECONDS_OF_PATIENCE)]);
    if (!health?.ok) return;
  }
}

/** @param {Request} request */
async function navigate(request) {
  let waiting = true;
  const requests = new AbortController();
  const { signal } = requests;
  const asked = fetch(request, { signal }).finally(() => (waiting = false));
  const answer = await Promise.race([asked.catch(() => {}), hang(() => waiting, signal)]);
  // From 502 up, an error is a proxy's or a tunnel's way to say that we did not answer.
  if (answer && (answer.status < 502 || isOurs(answer))) return answer;
  const page = await caches.match(PAGE, { ignoreVary: true });
  if (!page) return asked;
  requests.abort(); // or the next request for the same address would queue behind one that hangs
  return new Response(await page.blob(), { status: 503, headers: page.headers });
}

/** Bring a page to the front, in the window that has it already if there is one. @param {string} url */
async function openPage(url) {
  const wanted = new URL(url, location.origin).href;
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find((/** @type {{url: string}} */ each) => each.url.split(/[?#]/)[0] === wanted);
  await (open ? open.focus() : worker.clients.openWindow(wanted));
}

worker.addEventListener("push", (/** @type {any} */ event) => {
  const { title, body, tag, url } = event.data.json();
  const icon = new URL("art/icon-192.png", location.href).href;
  event.waitUntil(worker.registration.showNotification(title, { body, tag, icon, renotify: true, data: url }));
});

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keepPage()));

worker.addEventListener("fetch", (/** @type {{request: Request, respondWith(answer: unknown): void}} */ event) => {
  const { request } = event;
  const { pathname, search } = new URL(request.url);
  if (request.method !== "GET" || pathname.startsWith("/api/")) return;
  if (request.mode === "navigate") event.respondWith(navigate(request));
  else if (search === MARK)
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
});
