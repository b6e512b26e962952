import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { transformWithOxc, type Plugin } from 'vite';
import { CACHE_FILES } from '../../src/counts/catalogue.ts';
import { STYLE_MODEL_FILE } from '../../src/estimate/methods/abstracts/style-model.ts';

const SERVICE_WORKER = 'src/app/offline/service-worker.ts';
const POLICY = /"Content-Security-Policy"\s+content="([^"]+)"/;

/** As `fingerprint` in src/counts/content-id.ts. */
const fingerprint = (content: string | Uint8Array) =>
  createHash('sha256').update(content).digest('hex').slice(0, 16);

/** The fingerprint of every file in a folder, by its path. Hosts do not serve hidden files. */
function fingerprintsIn(folder: string): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => !/(^|\/)\./.test(path) && statSync(join(folder, path)).isFile());
  return Object.fromEntries(
    paths.sort().map((path) => [path, fingerprint(readFileSync(join(folder, path)))]),
  );
}

/** Large files that only SQL, word counts, neural models, PDFs and other alphabets need. */
const SELDOM_NEEDED = /\/(ort[.-]|pdfjs|duckdb-eh)|-(cyrillic|vietnamese|(latin|greek)-ext)-/;

const ESSENTIAL_DATA = ['catalogue.json', STYLE_MODEL_FILE, ...Object.values(CACHE_FILES)];

/**
 * Whether every offline copy must hold this file: it is needed for imports, or for the first
 * corpus's charts and report.
 */
const isEssential = (address: string) =>
  address.startsWith('data/')
    ? ESSENTIAL_DATA.some((name) => address.startsWith(`data/${name}?`))
    : !SELDOM_NEEDED.test(address);

/**
 * Makes a build one release, as docs/hosting.md describes: the code learns the fingerprints of its
 * data, and the page, release.json and the service worker get a name that comes from all files.
 */
export function offline(): Plugin {
  let root: string;
  let published: Record<string, string>;

  return {
    name: 'etascope-offline',
    apply: 'build',
    enforce: 'post',

    config(config) {
      root = resolve(config.root ?? '');
      published = fingerprintsIn(resolve(root, config.publicDir || 'public'));
      return { define: { 'import.meta.env.FINGERPRINTS': JSON.stringify(published) } };
    },

    generateBundle: {
      order: 'post',
      async handler(_, { 'index.html': html, ...assets }) {
        if (html?.type !== 'asset') return this.error('the build has no index.html');

        const files: Record<string, string> = {};
        for (const [path, asset] of Object.entries(assets).sort(([a], [b]) => (a < b ? -1 : 1))) {
          files[path] = fingerprint(asset.type === 'chunk' ? asset.code : asset.source);
        }
        // What else is in public/ is not the app's, and may be a file that the host keeps to itself.
        for (const [path, print] of Object.entries(published)) {
          if (path.startsWith('data/') || path === 'icon.svg') files[`${path}?v=${print}`] = print;
        }

        const essential = Object.keys(files).filter(isEssential);

        const source = readFileSync(join(root, SERVICE_WORKER), 'utf8');
        const name = `etascope-${fingerprint(JSON.stringify([files, html.source, source]))}`;
        const page = String(html.source)
          .replace('icon.svg', `icon.svg?v=${published['icon.svg']}`)
          .replace('<title>', `<meta name="etascope-release" content="${name}" />\n    <title>`);
        html.source = page;
        const policy = page.match(POLICY)?.[1].replace(/\s+/g, ' ').trim();
        if (!policy) return this.error('index.html has no content security policy');

        const { code } = await transformWithOxc(source, SERVICE_WORKER);
        const emit = (fileName: string, source: string) =>
          this.emitFile({ type: 'asset', fileName, source });
        emit('release.json', `${JSON.stringify({ name })}\n`);
        emit(
          'service-worker.js',
          `const RELEASE = ${JSON.stringify({ name, page, policy, files, essential })};\n${code}`,
        );
      },
    },
  };
}
