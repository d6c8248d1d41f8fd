// Keeps a copy of each report page and of what it needs, so that a phone that reloads with no
// connection can go on logging. The network always comes first.

const SHARED = "torshov-static";
const PERSONAL = "torshov-pages";
const OFFLINE = "{% url 'offline' %}";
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
  "{% static 'js/elements.js' %}",
  "{% static 'js/outbox.js' %}",
  "{% static 'js/picker.js' %}",
  "{% static 'js/pitch.js' %}",
  "{% static 'js/report.js' %}",
];

addEventListener("install", (event) => {
  event.waitUntil(caches.open(SHARED).then((cache) => cache.addAll(ASSETS)).then(() => skipWaiting()));
});
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

async function fetchAndKeep(request, cacheName) {
  try {
    const response = await fetch(request);
    if (cacheName && response.ok && !response.redirected) {
      const copy = response.clone();
      caches.open(cacheName).then((cache) => cache.put(request, copy));
    }
    // While the server restarts, a coach is better off with the copy than with its error page.
    const kept = response.status >= 502 && cacheName && (await caches.match(request, { ignoreVary: true }));
    return kept || response;
  } catch (error) {
    const kept = await caches.match(request, { ignoreVary: true });
    if (kept) return kept;
    if (request.mode === "navigate") return caches.match(OFFLINE, { ignoreVary: true });
    throw error;
  }
}

addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.method !== "GET") {
    // The next person on this phone must not find the last one's pages.
    if (/^\/accounts\/log(in|out)\//.test(path)) event.waitUntil(caches.delete(PERSONAL));
  } else if (path.startsWith("{% get_static_prefix %}")) {
    event.respondWith(fetchAndKeep(request, SHARED));
  } else if (request.mode === "navigate") {
    const isKept = path === "/" || /^\/matches\/\d+\/report\/$/.test(path);
    event.respondWith(fetchAndKeep(request, isKept ? PERSONAL : null));
  }
});
