// Compiles each AssemblyScript kernel, NAME.as.ts, to NAME.built.ts: a module that exports its
// bytes, so that Vite, Vitest and Node all load it alike. Fresh kernels cost only a hash.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const FOLDER = 'src/corpus/count/kernel';
const KERNELS = ['scan', 'sums'];
const FLAGS = [
  ...['-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd', '--use', 'abort='],
  // 64 MB. Pages that are never touched cost nothing, whereas growing can start a garbage collection.
  ...['--initialMemory', '1024'],
];

const pathOf = (file) => fileURLToPath(new URL(`../../${FOLDER}/${file}`, import.meta.url));

/** A kernel may import any of these. */
const sources = Object.fromEntries(
  readdirSync(pathOf(''))
    .filter((name) => name.endsWith('.as.ts'))
    .sort()
    .map((name) => [name, readFileSync(pathOf(name), 'utf8')]),
);
const hash = createHash('sha256')
  .update(JSON.stringify([sources, FLAGS]))
  .digest('hex');

async function compile(entry) {
  const { default: asc } = await import('assemblyscript/asc');
  let bytes;
  const { error, stderr } = await asc.main([entry, '--outFile', 'kernel.wasm', ...FLAGS], {
    readFile: (name) => sources[name] ?? null,
    writeFile: (_, content) => void (bytes = content),
  });
  if (error) throw new Error(`${error.message}\n${stderr}`);
  return Buffer.from(bytes).toString('base64');
}

for (const kernel of KERNELS) {
  const heading = `// Made by tools/build/build-kernels.js from source ${hash}\n`;
  const built = pathOf(`${kernel}.built.ts`);
  if (existsSync(built) && readFileSync(built, 'utf8').startsWith(heading)) continue;

  const bytes = `Uint8Array.from(atob('${await compile(`${kernel}.as.ts`)}'), (c) => c.charCodeAt(0))`;
  // Two commands may build at once, and neither must read half a file.
  writeFileSync(`${built}.${process.pid}`, `${heading}export default ${bytes};\n`);
  renameSync(`${built}.${process.pid}`, built);
}
