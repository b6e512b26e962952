import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';
import { noImportCycles } from './tools/build/no-import-cycles.js';

/** From the bottom up. A folder may import from the rows above its own, and from no other. */
const LAYERS = [
  ['math'],
  ['text'],
  ['calendar'],
  ['counts', 'inference'],
  ['corpus'],
  ['estimate'],
  ['profiles', 'report'],
  ['documents'],
  ['platform'],
  ['engine'],
  ['api'],
  ['app', 'cli'],
];

const noNode = { regex: '^node:', message: 'Only src/platform/node and src/cli know Node.' };
const noDom = ['window', 'document', 'location', 'history', 'localStorage'].map((name) => ({
  name,
  message: 'Only src/app knows the DOM.',
}));

const TOO_NEW = [
  'AbortSignal.any',
  'Array.fromAsync',
  'Map.groupBy',
  'Object.groupBy',
  'Promise.try',
  'Promise.withResolvers',
  'URL.canParse',
  'URL.parse',
].map((name) => {
  const [object, property] = name.split('.');
  return { object, property, message: 'The oldest browsers of docs/hosting.md lack it.' };
});

function importRules(files, forbidden, { node = false, dom = false } = {}) {
  const upward = {
    regex: `^(\\.\\./)+(src/)?(${[...forbidden, 'tools', 'tests'].join('|')})/`,
    message: 'Imports point one way: see docs/architecture.md.',
  };
  return {
    files: [files],
    rules: {
      'no-restricted-imports': ['error', { patterns: node ? [upward] : [upward, noNode] }],
      // That rule does not look at imports on demand.
      'no-restricted-syntax': [
        'error',
        {
          selector: `ImportExpression[source.value=/${upward.regex.replaceAll('/', '\\x2f')}/]`,
          message: upward.message,
        },
      ],
      'no-restricted-properties': ['error', ...(node ? [] : TOO_NEW)],
      'no-restricted-globals': [
        'error',
        ...(dom ? [] : noDom),
        ...(node ? [] : ['process', 'Buffer']),
      ],
    },
  };
}

/** The folders that a folder may not import from: those beside it, and those in later layers. */
function outOfReach(folder) {
  const layer = LAYERS.findIndex((folders) => folders.includes(folder));
  return LAYERS.slice(layer)
    .flat()
    .filter((other) => other !== folder);
}

export default ts.config(
  { ignores: ['dist', 'lib', '.cache', '**/*.built.ts'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    plugins: { etascope: { rules: { 'no-import-cycles': noImportCycles } } },
    rules: { 'etascope/no-import-cycles': 'error' },
  },
  LAYERS.flat().map((folder) =>
    importRules(`src/${folder}/**`, outOfReach(folder), {
      node: folder === 'cli',
      dom: folder === 'app',
    }),
  ),
  importRules('src/platform/node/**', [...outOfReach('platform'), 'browser'], { node: true }),
  importRules('workers/**', ['app', 'cli']),
);
