// Keeps a copy of each report page and of what it needs, so that a phone that reloads with no
// connection can go on logging. The network comes first, but not for long.

const SHARED = "torshov-static";
const PERSONAL = "torshov-pages";
const OFFLINE = "{% url 'offline' %}";
const PATIENCE_MS = 4000;
const STALL_MS = 15000;
const ASSETS = [
  OFFLINE,
  "{% static 'css/base.css' %}",
  "{% static 'css/components.css' %}",
  "{% static 'css/league.css' %}",
  "{% static 'css/stats.css' %}",
  "{% static 'css/reference.css' %}",
  "{% static 'js/skills.js' %}",
  "{% static 'icons/icon.svg' %}",
  "{% static 'js/site.js' %}",
  "{% static 'django_htmx/htmx-2.min.js' %}",
  "{% static 'js/asking.js' %}",
  "{% static 'js/drawer.js' %}",
  "{% static 'js/elements.js' %}",
  "{% static 'js/live.js' %}",
  "{% static 'js/outbox.js' %}",
  "{% static 'js/picker.js' %}",
  "{% static 'js/pitch.js' %}",
  "{% static 'js/report.js' %}",
];

addEventListener("install", (event) => {
  event.waitUntil(caches.open(SHARED).then((cache) => cache.addAll(ASSETS)).then(() => skipWaiting()));
});
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

let stalledUntil = 0;

async function fetchAndKeep(request, cacheName) {
  const response = await fetch(request);
  // Keeping it reads it to its end, so an answer that stalls halfway is not taken for one that came.
  if (response.ok && !response.redirected) {
    const copy = response.clone();
    await caches.open(cacheName).then((cache) => cache.put(request, copy)).catch(() => {});
  }
  return response;
}

async function freshOrKept(event, cacheName) {
  const kept = await caches.match(event.request, { ignoreVary: true });
  // A page whose own request has stalled does not wait again for each of its files.
  if (kept && cacheName === SHARED && Date.now() < stalledUntil) return kept;
  const fresh = fetchAndKeep(event.request, cacheName);
  if (!kept) return fresh;
  event.waitUntil(fresh.catch(() => {}));
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, "late"));
  const response = await Promise.race([fresh.catch(() => null), late]);
  if (response === "late") stalledUntil = Date.now() + STALL_MS;
  // While the server restarts, a coach is better off with the copy than with its error page.
  if (response?.status < 502) return response;
  return new URL(event.request.url).pathname === "/" ? markedAsOld(kept) : kept;
}

// A report page catches up by itself, and says when it cannot.
async function markedAsOld(page) {
  return new Response((await page.text()).replace(/id="out-of-date"\s+hidden/, 'id="out-of-date"'), { headers: page.headers });
}

addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.method !== "GET") {
    // The next person on this phone must not find the last one's pages.
    if (/^\/accounts\/log(in|out)\//.test(path)) event.waitUntil(caches.delete(PERSONAL));
  } else if (path.startsWith("{% get_static_prefix %}")) {
    event.respondWith(freshOrKept(event, SHARED));
  } else if (request.mode === "navigate") {
    const isKept = path === "/" || /^\/matches\/\d+\/report\/$/.test(path);
    const page = isKept ? freshOrKept(event, PERSONAL) : fetch(request);
    event.respondWith(page.catch(() => caches.match(OFFLINE, { ignoreVary: true })));
  }
});
