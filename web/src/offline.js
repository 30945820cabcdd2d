// The service worker: it keeps one build of the page. The build defines VERSION and FILES.

const NAME = `morboy ${self.registration.scope} `;

async function keepThisBuild() {
  const cache = await caches.open(NAME + VERSION);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(NAME) && name !== NAME + VERSION);
  await Promise.all(others.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(request) {
  const kept = await caches.match(request.url.replace(/index\.html|[?#].*/g, ""), { cacheName: NAME + VERSION });
  return kept ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepThisBuild()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
self.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
