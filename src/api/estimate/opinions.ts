import { cleaningOf } from '../../corpus/count/recipe.ts';
import { kindOf } from '../../corpus/count/count-files.ts';
import { groupSizes } from '../../counts/cells.ts';
import type { Settings } from '../../estimate/settings.ts';
import type { Context } from '../../engine/context.ts';
import {
  excessVocabulary,
  markerBounds,
  orNote,
  trainOnProfiles,
} from '../../engine/second-opinions.ts';
import { estimateSentences } from '../../engine/sentence-mixture.ts';
import type { OpenedEstimate } from './open.ts';

const NO_TEXTS =
  'This method needs sentences, and counts have none; give the files of abstracts themselves.';

async function sentenceMixture(
  { library, textsOf }: OpenedEstimate,
  corpus: string,
  settings: Settings,
  context: Context,
) {
  const files = await textsOf(corpus);
  const kinds = await Promise.all(files.map(({ file }) => kindOf(file)));
  if (files.length === 0 || kinds.some((kind) => kind !== 'texts')) return { note: NO_TEXTS };

  const { cells, provenance } = await library.overview(corpus);
  const knownGroups = groupSizes(cells, settings.field).map(([name]) => name);

  return orNote(async () => {
    const model = await trainOnProfiles(library, settings);
    return estimateSentences(
      files,
      model,
      { ...settings, ...cleaningOf([provenance]), knownGroups },
      context,
    );
  });
}

/** The published estimators on the same texts, by their own dates. Each has a `note` where it cannot run. */
export async function secondOpinions(
  opened: OpenedEstimate,
  corpus: string,
  settings: Settings,
  context: Context,
) {
  const request = { corpus, field: settings.field, groups: settings.groups };
  const excess = await excessVocabulary(opened.library, request);
  return {
    lowerBound: await markerBounds(opened.library, request),
    excessWords:
      'note' in excess
        ? excess
        : {
            ...excess,
            words: excess.words
              .filter(({ standing }) => standing === 'clear')
              .sort((a, b) => b.gap - a.gap),
          },
    sentences: await sentenceMixture(opened, corpus, settings, context),
  };
}

export type Opinions = Awaited<ReturnType<typeof secondOpinions>>;
