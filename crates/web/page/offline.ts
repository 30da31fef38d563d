// The service worker. It keeps one whole build, so that old and new files never mix.

export {};

declare const BUILD: { files: string[]; version: string };

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

// Other sites, and other copies of this one, may share the origin.
const prefix = `puzzle-toolkit ${worker.registration.scope} `;
const name = prefix + BUILD.version;

async function store(cache: Cache, file: string): Promise<void> {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file}: status ${response.status}`);
  // A copy has no trace of a redirect, with which a browser would refuse to show it as a page.
  await cache.put(file, new Response(await response.blob(), { headers: response.headers }));
}

worker.addEventListener("install", (event) => {
  const files = ["./", ...BUILD.files];
  event.waitUntil(
    caches.open(name).then((it) => Promise.all(files.map((file) => store(it, file)))),
  );
});

worker.addEventListener("activate", (event) => {
  const tidy = async (): Promise<void> => {
    const old = (await caches.keys()).filter((key) => key.startsWith(prefix) && key !== name);
    await Promise.all(old.map((key) => caches.delete(key)));
    await worker.clients.claim();
  };
  event.waitUntil(tidy());
});

worker.addEventListener("fetch", (event) => {
  const kept = caches.match(event.request, {
    cacheName: name,
    ignoreSearch: true,
    ignoreVary: true,
  });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
