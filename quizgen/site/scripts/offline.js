// The service worker, which keeps the whole site for use offline. The build puts SITE above this.

const CACHE = `quizgen ${registration.scope}`;
const SHELL = `index.html?${SITE.build}`;
const PATIENCE = 1000; // milliseconds to wait for a newer page

const whole = (path) => new URL(path, registration.scope).href;

// Files are named by their content, so a new build fetches only those that changed.
async function keepAll() {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  await Promise.all(SITE.files.filter((path) => !kept.has(whole(path))).map((path) => cache.add(path)));
  await cache.put(SHELL, new Response(SITE.shell, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await skipWaiting();
}

async function dropOlderBuilds() {
  const cache = await caches.open(CACHE);
  const wanted = new Set([SHELL, ...SITE.files].map(whole));
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
  await clients.claim();
}

// The network goes first, so that a corrected key reaches learners at their next visit.
async function page(request) {
  const kept = await caches.match(SHELL);
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([late, fresh.then((response) => (response.ok ? response : kept), () => kept)]);
}

addEventListener("install", (event) => event.waitUntil(keepAll()));
addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].slice(registration.scope.length);
  if (request.mode === "navigate" && SITE.pages.includes(path || "index.html")) event.respondWith(page(request));
  else if (path.startsWith("files/")) event.respondWith(caches.match(request).then((kept) => kept ?? fetch(request)));
});
