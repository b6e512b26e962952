import { formatQuoted } from '../../text/format.ts';
import type { ImportChoices } from '../read/choices.ts';
import { previewSource } from '../read/preview.ts';
import type { Source } from '../read/source.ts';
import { inheritedChoices, storedChoices, type Counted } from './recipe.ts';

/**
 * The column choices for a file that is added to some corpora, with a conflict or a warning for the
 * columns that they use and it lacks.
 */
export async function joiningChoices(corpora: Counted[], source: Source, own: ImportChoices) {
  if (storedChoices(corpora).length === 0) return { choices: own, conflicts: [], warnings: [] };

  // A file that cannot be read says so when it is counted.
  const [table] = await previewSource(source, own).catch(() => []);
  const { choices, lackedGroups, lackedCovariates } = inheritedChoices(
    corpora,
    table?.columns ?? [],
    own,
  );
  const conflict = `The corpus is grouped by ${formatQuoted(lackedGroups)}, which ${source.name} lacks, so its abstracts would land in other groups; choose its group column (--group).`;
  const warning = `${source.name} lacks ${formatQuoted(lackedCovariates)}, which the corpus keeps, so its abstracts have no value there.`;
  return {
    choices,
    conflicts: table && lackedGroups.length > 0 ? [conflict] : [],
    warnings: table && lackedCovariates.length > 0 ? [warning] : [],
  };
}
