/**
 * The service worker. tools/build/offline-plugin.ts compiles this file alone, so it imports nothing.
 *
 * A page asks for files only by addresses that name their content. So any cache can answer any tab,
 * and a new service worker can take over at once without mixing releases. The page itself comes from
 * the network whenever there is one, so a reload always leads to the newest release.
 */

declare const RELEASE: {
  name: string;
  page: string;
  /** The page's content security policy. */
  policy: string;
  /** The fingerprint of each file, by its address within the site. */
  files: Record<string, string>;
  /** The addresses that every copy holds. The others are kept when they are used or asked for. */
  essential: string[];
};

/** TypeScript's own types for service workers cannot be loaded beside those of the DOM. */
interface WorkerEvent {
  request: Request;
  data: { everything: boolean };
  ports: MessagePort[];
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}

declare const registration: ServiceWorkerRegistration;
declare const clients: { claim(): Promise<void> };
declare function skipWaiting(): Promise<void>;
declare function addEventListener(type: string, listener: (event: WorkerEvent) => void): void;

/** After this long without an answer, the network counts as absent. */
const PATIENCE_MS = 3000;

const SITE = registration.scope;
/** Caches belong to the whole origin, which other sites and the model cache share. */
const PREFIX = `etascope-site:${SITE} `;
const CACHE = PREFIX + RELEASE.name;

const cached = (url: string) => caches.match(url, { ignoreVary: true }).catch(() => undefined);

async function hasFingerprint(response: Response, expected: string): Promise<boolean> {
  const digest = await crypto.subtle.digest('SHA-256', await response.clone().arrayBuffer());
  const digits = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0'));
  return digits.join('').startsWith(expected);
}

type Source = (url: string) => Promise<Response | undefined>;

/** An earlier release's copy, or the browser's own cache, which has what the page used before. */
const AT_HAND: Source[] = [
  cached,
  (url) => fetch(url, { cache: 'only-if-cached', mode: 'same-origin' }).catch(() => undefined),
];
const ANYWHERE: Source[] = [cached, (url) => fetch(url), (url) => fetch(url, { cache: 'reload' })];

async function obtain(url: string, fingerprint: string, sources: Source[]) {
  for (const source of sources) {
    const response = await source(url);
    if (response?.ok && (await hasFingerprint(response, fingerprint))) return response;
  }
}

/**
 * One file at a time, to leave the connection to the page. A later call goes on where this ends.
 * Resolves with whether the copy holds every file.
 */
async function fill(everything = false): Promise<boolean> {
  const cache = await caches.open(CACHE);
  const present = new Set((await cache.keys()).map((request) => request.url));
  let isWhole = true;
  for (const [address, fingerprint] of Object.entries(RELEASE.files)) {
    const url = new URL(address, SITE).href;
    if (present.has(url)) continue;
    const isNeeded = everything || RELEASE.essential.includes(address);
    const response = await obtain(url, fingerprint, isNeeded ? ANYWHERE : AT_HAND);
    if (response) await cache.put(url, response);
    else if (isNeeded) throw new Error(`${url} is not of release ${RELEASE.name}`);
    else isWhole = false;
  }
  return isWhole;
}

/** Adds a file of this release to the copy, once the page has downloaded it anyway. */
async function keep(url: string, response: Response): Promise<void> {
  const fingerprint = RELEASE.files[url.slice(SITE.length)];
  if (!fingerprint || !response.ok || !(await hasFingerprint(response, fingerprint))) return;
  await (await caches.open(CACHE)).put(url, response);
}

/** Deletes this site's earlier releases, except those on which an open tab holds a lock. */
async function tidy(): Promise<void> {
  const [names, { held = [] }] = await Promise.all([caches.keys(), navigator.locks.query()]);
  if (registration.installing || registration.waiting) return;

  // Caches are listed oldest first. A later one is an update that was interrupted.
  for (const name of names.slice(0, Math.max(0, names.indexOf(CACHE)))) {
    const inUse = held.some((lock) => PREFIX + lock.name === name);
    if (name.startsWith(PREFIX) && !inUse) await caches.delete(name);
  }
}

async function page(request: Request): Promise<Response> {
  // Hosts let browsers keep a page for minutes, by when its files may be gone.
  const fresh = await Promise.race([
    fetch(request.url, { cache: 'no-cache', redirect: 'manual' }).catch(() => null),
    new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null)),
  ]);
  // A host that asks for a password must be able to.
  if (fresh && fresh.status !== 404 && fresh.status < 500) return fresh;
  return new Response(RELEASE.page, { headers: { 'content-type': 'text/html; charset=utf-8' } });
}

async function file(event: WorkerEvent): Promise<Response> {
  const { request } = event;
  let response = await cached(request.url);
  if (!response) {
    response = await fetch(request);
    // A full storage must not keep the file from the page.
    event.waitUntil(keep(request.url, response.clone()).catch(() => {}));
  }
  if (request.destination !== 'worker') return response;

  const headers = new Headers(response.headers);
  headers.append('content-security-policy', RELEASE.policy);
  return new Response(response.body, { status: response.status, headers });
}

addEventListener('install', (event) => event.waitUntil(fill().then(() => skipWaiting())));
addEventListener('activate', (event) => event.waitUntil(clients.claim()));

// A page asks which release works offline. Files that the browser has dropped are fetched first.
addEventListener('message', (event) => {
  async function describeCopy() {
    const isWhole = await fill(event.data.everything);
    await tidy();
    return { name: RELEASE.name, isWhole };
  }
  const copy = describeCopy().catch(() => null);
  event.waitUntil(copy.then((answer) => event.ports[0].postMessage(answer)));
});

addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(SITE)) return;

  if (request.mode === 'navigate') {
    const [path] = request.url.slice(SITE.length).split(/[?#]/);
    if (path === '' || path === 'index.html') event.respondWith(page(request));
  } else if (request.cache !== 'reload' && request.cache !== 'no-store') {
    event.respondWith(file(event));
  }
});
