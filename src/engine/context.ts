import type { Database } from '../counts/sql/database.ts';
import type { Platform } from '../platform/platform.ts';
import type { WorkOptions } from '../progress.ts';

/** The second argument of every use case. */
export interface Context extends WorkOptions {
  platform: Platform;
  /** Gets the remarks that the command line prints on stderr, such as what an import skipped. */
  onNotice?: (notice: string) => void;
}

/** A use case takes one request, and returns data that can be sent between threads. */
export type UseCase<Request, Result> = (request: Request, context: Context) => Promise<Result>;

/** Runs a use case, and then frees the files that it opened in the database, which outlives it. */
export async function runUseCase<Request, Result>(
  useCase: UseCase<Request, Result>,
  request: Request,
  context: Context,
): Promise<Result> {
  let scope: Database | undefined;
  const database = async () => {
    const shared = await context.platform.database();
    return (scope ??= shared.scope());
  };
  try {
    return await useCase(request, { ...context, platform: { ...context.platform, database } });
  } finally {
    await scope?.dropFiles();
  }
}

export async function readBundledJson<T>(platform: Platform, name: string): Promise<T> {
  return JSON.parse(new TextDecoder().decode(await platform.bundledFile(name))) as T;
}
