import * as v from 'valibot';

/** The settings that a link names. Any other has its default. */
export type Params = Record<string, unknown>;

/** Sparing plain words the attempt saves an exception at every move of a slider. */
const STARTS_LIKE_JSON = /^\s*(?:[-\d"[{]|true|false|null)/;

function decodeValue(text: string): unknown {
  if (!STARTS_LIKE_JSON.test(text)) return text;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Values are JSON, except that a string goes without quotes unless it could be taken for JSON. */
export function encodeParams(params: Params): string {
  const pairs = Object.entries(params)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => [
      key,
      typeof value === 'string' && decodeValue(value) === value ? value : JSON.stringify(value),
    ]);
  // These three are safe in a fragment, and keep links legible.
  return new URLSearchParams(pairs).toString().replace(/%3A|%2F|%2C/g, decodeURIComponent);
}

export function decodeParams(fragment: string): Params {
  const pairs = [...new URLSearchParams(fragment.replace(/^#/, ''))];
  return Object.fromEntries(pairs.map(([key, text]) => [key, decodeValue(text)]));
}

/** Reads what it can of a link. Damaged settings get their defaults, and are named. */
export function readParams<Schema extends v.GenericSchema>(schema: Schema, params: Params) {
  const { issues = [] } = v.safeParse(schema, params);
  const damaged = [...new Set(issues.map((issue) => String(issue.path?.[0].key)))];
  const sound = Object.entries(params).filter(([key]) => !damaged.includes(key));
  return { state: v.parse(schema, Object.fromEntries(sound)) as v.InferOutput<Schema>, damaged };
}
