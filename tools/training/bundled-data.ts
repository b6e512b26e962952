import { readBundledJson } from '../../src/engine/context.ts';
import { writeWhole } from '../../src/platform/node/files.ts';
import { nodePlatform, packagePath } from '../../src/platform/node/platform.ts';

export const readBundled = <T>(name: string): Promise<T> =>
  readBundledJson<T>(nodePlatform(), name);

export const writeBundled = (name: string, content: unknown): Promise<void> =>
  writeWhole(packagePath(`public/data/${name}`), `${JSON.stringify(content)}\n`);
