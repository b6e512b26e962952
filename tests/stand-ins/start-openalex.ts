import { onTestFinished } from 'vitest';
import { openAlexStandIn } from './openalex.ts';

/** A stand-in for OpenAlex, which is closed when the test ends. */
export async function startOpenAlex(articles) {
  const standIn = await openAlexStandIn(articles);
  onTestFinished(standIn.close);
  return standIn;
}
