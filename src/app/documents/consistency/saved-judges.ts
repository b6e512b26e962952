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

/** The judges that were last entered. Their saved answers are looked up by address and model. */
export function readJudges(): Endpoint[] {
  try {
    const saved = v.parse(schema, JSON.parse(localStorage.getItem(ENTRY) ?? ''));
    return saved.map((judge) => ({ ...judge, key: '' }));
  } catch {
    return [presetEndpoint('openai')];
  }
}

/**
 * Saves the judges without their API keys. A judge with a malformed address is left out, since a
 * key may have been pasted there.
 */
export function saveJudges(judges: Endpoint[]): void {
  const named = judges
    .filter(({ baseUrl }) => completionsUrl(baseUrl))
    .map(({ provider, baseUrl, model }) => ({ provider, baseUrl, model }));
  try {
    localStorage.setItem(ENTRY, JSON.stringify(named));
  } catch {
    // If this fails no answer is lost: the user only has to enter the judges again.
  }
}
