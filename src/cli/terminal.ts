import type { UseCase } from '../engine/context.ts';
import { nodePlatform } from '../platform/node/platform.ts';
import type { Progress } from '../progress.ts';
import { formatShare } from '../text/format.ts';
import { describeProgress } from '../text/progress-text.ts';

const platform = nodePlatform();

function progressLine(progress: Progress, seconds: number): string {
  const { label, done, total } = progress;
  const parts = [total > 0 && formatShare(done / total), describeProgress(progress, seconds)];
  return `${label}… ${parts.filter(Boolean).join(', ')}`.trim();
}

/**
 * Runs a use case with its notices and progress on stderr. Progress is one line that is redrawn on
 * a terminal, and a line now and then in a log.
 */
export async function inTerminal<Request, Result>(
  useCase: UseCase<Request, Result>,
  request: NoInfer<Request>,
): Promise<Result> {
  const { stderr } = process;
  const [clear, end, interval] = stderr.isTTY ? ['\r\x1b[K', '', 200] : ['', '\n', 3000];
  const start = performance.now();
  let shown = { at: start, label: '' };

  function onProgress(progress: Progress) {
    const now = performance.now();
    // In a long run, a new stage is announced at once, since it may not report again.
    if (now - (progress.label === shown.label ? shown.at : start) < interval) return;
    shown = { at: now, label: progress.label };
    stderr.write(`${clear}${progressLine(progress, (now - start) / 1000)}${end}`);
  }

  const onNotice = (notice: string) => console.error(`${clear}${notice}`);
  try {
    return await useCase(request, { platform, onProgress, onNotice });
  } finally {
    stderr.write(clear);
  }
}

export const printJson = (result: unknown): void => console.log(JSON.stringify(result, null, 2));
