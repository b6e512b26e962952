import * as v from 'valibot';
import { MOST_JUDGES } from '../../../documents/consistency/judges.ts';
import {
  completionsUrl,
  presetEndpoint,
  PRESETS,
  type Endpoint,
  type Provider,
} from '../../../inference/llm/endpoint.ts';

const ENTRY = 'etascope-judges';

const schema = v.pipe(
  v.array(
    v.object({
      provider: v.picklist(Object.keys(PRESETS) as Provider[]),
      baseUrl: v.string(),
      model: v.string(),
    }),
  ),
  v.nonEmpty(),
  v.maxLength(MOST_JUDGES),
);

/** The judges as they were last named. Their names lead to their saved answers. */
export function readJudges(): Endpoint[] {
  try {
    const saved = v.parse(schema, JSON.parse(localStorage.getItem(ENTRY) ?? ''));
    return saved.map((judge) => ({ ...judge, key: '' }));
  } catch {
    return [presetEndpoint('openai')];
  }
}

/** Leaves out the keys, and any judge whose address is malformed, since that might hold one. */
export function saveJudges(judges: Endpoint[]): void {
  const named = judges
    .filter(({ baseUrl }) => completionsUrl(baseUrl))
    .map(({ provider, baseUrl, model }) => ({ provider, baseUrl, model }));
  try {
    localStorage.setItem(ENTRY, JSON.stringify(named));
  } catch {
    // The answers are still found once the judges are named again.
  }
}
