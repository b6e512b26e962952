import { describeRange } from '../../calendar/periods.ts';
import { cautionsOf, citableShare } from '../../estimate/cautions.ts';
import { listSettings } from '../../report/wording/settings.ts';
import type { Headline } from '../../estimate/result.ts';
import type { Settings } from '../../estimate/settings.ts';
import { formatCount, formatShare } from '../../text/format.ts';

export interface Request {
  corpus: string;
  settings: Settings;
}

const MOST_ITEMS = 8;

function abridged(value: string): string {
  const items = value.split(', ');
  if (items.length <= MOST_ITEMS) return value;
  return `${items.slice(0, 3).join(', ')} and ${formatCount(items.length - 3)} more`;
}

/** Names all in which a pinned result differs from the current one, which the figure's heading describes. */
export function pinLabel(
  pinned: Request,
  current: Request,
  headline: Headline,
  nameOf: (corpus?: string) => string | undefined,
): string {
  const describe = ({ settings }: Request) =>
    new Map(listSettings(settings, nameOf(settings.baselineCorpus)));
  const [own, other] = [describe(pinned), describe(current)];
  const differences = [...new Set([...own.keys(), ...other.keys()])]
    .filter((name) => own.get(name) !== other.get(name))
    .map((name) => `${name.toLowerCase()}: ${abridged(own.get(name) ?? 'none')}`);
  if (pinned.corpus !== current.corpus) differences.unshift(nameOf(pinned.corpus) ?? pinned.corpus);

  const when = [describeRange(headline), ...cautionsOf(headline)].join('; ');
  const share = citableShare(headline, pinned.settings);
  const figure = share === null ? 'no single figure' : formatShare(share);
  return `Pinned: ${differences.join('; ') || 'the same settings'} (${figure} in ${when})`;
}
