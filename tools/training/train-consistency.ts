// Writes public/data/consistency.json, consistency-years.json and consistency-example.json:
// npm run data:consistency -- FOLDER [VECTORS.jsonl]
// The second file keeps the sentence vectors between runs.
import { originsOf } from '../../src/engine/consistency/origins.ts';
import {
  resultsByYear,
  resultsOf,
  YEARS_FILE,
  type BundledYears,
} from '../../src/documents/consistency/by-year.ts';
import { ENSEMBLE_FILE, type Ensemble } from '../../src/documents/consistency/ensemble.ts';
import { EXAMPLE_FILE } from '../../src/documents/consistency/example.ts';
import type { Embed } from '../../src/documents/consistency/passage.ts';
import { falsePositiveNote } from '../../src/documents/consistency/report.ts';
import { scorePapers, type ScoredPaper } from '../../src/documents/consistency/score-papers.ts';
import { screen } from '../../src/documents/consistency/screen.ts';
import { DEFAULT_ENCODER } from '../../src/inference/onnx/model-source.ts';
import { nodePlatform } from '../../src/platform/node/platform.ts';
import { testOnPapers } from '../validation/consistency.ts';
import { Workspace } from '../validation/workspace.ts';
import { writeBundled } from './bundled-data.ts';
import { scoreExample } from './consistency-example.ts';
import { trainOnPapers } from './consistency-weights.ts';
import {
  PAPERS_A_YEAR,
  PARAGRAPHS_A_PAPER,
  samplePapers,
  type SampledPaper,
} from './full-texts.ts';
import { keptVectors } from './kept-vectors.ts';

async function measureYears(
  papers: SampledPaper[],
  embed: Embed,
  ensemble: Ensemble,
): Promise<BundledYears> {
  const scored: ScoredPaper[] = [];
  for (const paper of papers) {
    const options = { only: new Set(paper.sampled) };
    scored.push(
      ...(await scorePapers([{ ...paper, authors: [] }], embed, ensemble.sentenceModel, options)),
    );
  }
  const screened = screen(scored, ensemble.heads, 'cautious').papers;
  const origins = await originsOf(scored, { platform: nodePlatform() });
  const together = (first: number, last: number) =>
    resultsOf(
      `${first} to ${last}`,
      screened.filter(({ date }) => date >= String(first) && date < String(last + 1)),
      origins,
    );
  return {
    sample: `${papers.length} open-access cancer papers from PubMed (gathered by ELares/cancer_research by keyword, so not a random sample of the field): up to ${PAPERS_A_YEAR} a year, and ${PARAGRAPHS_A_PAPER} random paragraphs of each.`,
    falsePositives: falsePositiveNote(ensemble, 'cautious', {
      encoder: ensemble.encoder,
      withClassifier: false,
    }),
    years: resultsByYear(screened, origins),
    before: together(2018, 2022),
    after: together(2024, 2026),
  };
}

const [folder, vectors] = process.argv.slice(2);
const workspace = new Workspace(folder);
try {
  const embed = await keptVectors(vectors);
  const papers = await samplePapers(workspace);
  const trained = await trainOnPapers(papers, embed);
  const { measured } = await testOnPapers(await samplePapers(workspace, 'test'), embed, trained);
  const ensemble: Ensemble = {
    encoder: DEFAULT_ENCODER,
    source: 'one sentence from another paper of the same venue or topic, in open-access papers',
    ...trained,
    measured,
  };
  await writeBundled(ENSEMBLE_FILE, ensemble);
  await writeBundled(EXAMPLE_FILE, await scoreExample(embed));
  const pubmed = papers.filter(({ corpus }) => corpus === 'full-texts-pubmed');
  await writeBundled(YEARS_FILE, await measureYears(pubmed, embed, ensemble));
} finally {
  workspace.remove();
}
