/**
 * What a worker can be, by name. A service is an object of functions, loaded when it is needed. A
 * module of use cases is one as it stands.
 */
export const SERVICES = {
  analysis: async () => (await import('./analysis.ts')).createAnalysis(),
  author: async () => ({
    ...(await import('../src/engine/papers.ts')),
    ...(await import('../src/api/author.ts')),
  }),
  classify: () => import('../src/api/classify.ts'),
  comparison: () => import('../src/api/compare.ts'),
  consistency: async () => ({
    ...(await import('../src/engine/consistency/score.ts')),
    ...(await import('../src/engine/consistency/train.ts')),
  }),
  detectors: () => import('../src/api/detect.ts'),
  fetch: () => import('./fetch.ts'),
  importer: async () => (await import('./importer.ts')).importer,
  pairs: async () => ({
    ...(await import('../src/engine/pairs.ts')),
    ...(await import('../src/engine/preview-pairs.ts')),
    ...(await import('../src/api/profile.ts')),
  }),
  simulationSample: () => import('../src/engine/simulation-sample.ts'),
  sentences: () => import('../src/engine/sentence-mixture.ts'),
  similarity: () => import('../src/api/similarity.ts'),
  sql: async () => (await import('./sql-console.ts')).sqlConsole,
};

export type ServiceName = keyof typeof SERVICES;
export type Service<Name extends ServiceName> = Awaited<ReturnType<(typeof SERVICES)[Name]>>;
