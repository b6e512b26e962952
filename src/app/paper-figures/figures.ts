import { PAPER_WORD_SETS } from '../../estimate/word-set-presets.ts';
import { formatCount } from '../../text/format.ts';
import { encodeParams, type Params } from '../state/link-format.ts';

export interface PaperFigure {
  /** Its number in Beyond Via. */
  figure: string;
  title: string;
  /** What the paper had that the bundle has not. */
  differs: string;
  /** The whole link, so that nothing chosen earlier carries over. */
  params: Params;
}

/** For each model of the paper's four families, the profile most like its short prompt. */
const SHORT_PROMPT = [
  'Claude 2026/short',
  'DeepSeek V3/polish',
  'Gemini 2.0 Pro/polish',
  'GPT-3.5/revise',
  'GPT-4.1/polish',
  'GPT-4o/polish',
];

/** The same models under a second prompt too, where there is one. */
const BOTH_PROMPTS = [
  ...SHORT_PROMPT,
  'Claude 2026/long',
  'GPT-3.5/polish',
  'GPT-4.1/rewrite',
  'GPT-4o/rewrite',
];

const abstracts = (terms: string) => ({ view: 'words', by: 'month', terms });
const titles = (terms: string) => ({ ...abstracts(terms), termsIn: 'title' });
const byCorpus = { sideBySide: 'corpora', showModels: false };
const preferences = { view: 'models', section: 'preferences', prefOf: BOTH_PROMPTS };
const similarity = { view: 'models', section: 'similarity' };
// The only bundled texts that four families rewrote.
const classifiers = { view: 'models', section: 'classifiers', side: 'arxiv-cs-iclr' };

const ALL_ARXIV =
  'The paper counts all of arXiv; the bundled corpora are far smaller, and so noisier.';
const DIFFERS = {
  titles: `${ALL_ARXIV} It had each model write 2,000 titles; the bundle has titles by just two models, and far fewer.`,
  abstracts: `${ALL_ARXIV} It shows models by their frequencies; here each is a ratio to its own human texts, as they rewrote different ones.`,
  fields:
    'The paper divides arXiv into computer science and the rest; here each corpus is a line, and the bundled ones are far smaller.',
  profiles:
    'The paper’s models all rewrote the same 2,000 abstracts. The bundled profiles are smaller, mostly of other models, and differ in texts and prompts, so a difference between two need not be the models’.',
  similarity:
    'The paper’s models all had the same texts and prompts, which the bundled profiles have not. Choose ROUGE-2, ROUGE-L or BERTScore for its other panels.',
  classifiers:
    'The paper fine-tunes BERT, GPT-2, T5 and LLM2Vec on 2,000 abstracts a class. This is a lighter learner, on fewer texts and other models.',
};

const overTime = (figure: string, title: string, params: Params): PaperFigure => {
  const kind = params.sideBySide ? 'fields' : params.termsIn ? 'titles' : 'abstracts';
  return { figure, title, differs: DIFFERS[kind], params };
};

/** The figures of Beyond Via, by what they are about. */
export const PAPER_FIGURES: Record<string, PaperFigure[]> = {
  'Words over time': [
    overTime('1a', '“Via” in titles', titles('via')),
    overTime('1b', '“Together”, “the” and “of”', abstracts('together,the,of')),
    overTime('2a', '“Beyond” in titles', titles('beyond')),
    overTime('2b', '“Via” in titles, by field', { ...titles('via'), ...byCorpus }),
    overTime('9a', '“Delve” and “intricate”', abstracts('delve,intricate')),
    overTime('9b', '“And”, “this” and “furthermore”', abstracts('and,this,furthermore')),
    overTime('10', 'Four words, by field', { ...abstracts('the,of,delve,intricate'), ...byCorpus }),
  ],

  'How models write': [
    {
      figure: '3',
      title: 'Changes to the commonest words',
      differs: DIFFERS.profiles,
      params: { ...preferences, prefShow: 'common', prefOf: SHORT_PROMPT },
    },
    {
      figure: '4',
      title: '“The” and “of” in model text',
      differs: DIFFERS.profiles,
      params: { ...preferences, prefShow: 'typed', prefWords: 'the,of' },
    },
    {
      figure: '5',
      title: 'Favoured and avoided words',
      differs: `${DIFFERS.profiles} The ranking also takes out sampling noise, so expect other words.`,
      params: { ...preferences, prefShow: 'favourites' },
    },
    {
      figure: '6a',
      title: 'Similarity of abstracts',
      differs: DIFFERS.similarity,
      params: similarity,
    },
    {
      figure: '6b',
      title: 'Similarity of titles',
      differs: DIFFERS.similarity,
      params: { ...similarity, similarityField: 'title' },
    },
    {
      figure: '7',
      title: 'Telling families apart',
      differs: DIFFERS.classifiers,
      params: { ...classifiers, classes: 'family' },
    },
    {
      figure: '14–17',
      title: 'Telling models apart',
      differs: DIFFERS.classifiers,
      params: { ...classifiers, classes: 'source' },
    },
  ],

  'LLM-style share, by word set': PAPER_WORD_SETS.map(
    ({ figure, label, words, minCount, size }) => ({
      figure,
      title: label,
      differs: `The figure is the chart “Which models? (η)”. The paper fits all of arXiv with its own models and ${formatCount(size)} words. Our corpus and models differ, and so do the shares.`,
      params: { view: 'estimate', eta: 'paper', by: 'month', words, minCount },
    }),
  ),
};

export const linkTo = ({ figure, params }: PaperFigure): string =>
  `#${encodeParams({ ...params, figure })}`;

/** The figure that a link was made for, for as long as its view is shown. */
export const figureOf = ({ figure, view, section }: Params): PaperFigure | undefined =>
  Object.values(PAPER_FIGURES)
    .flat()
    .find(
      (one) =>
        one.figure === String(figure) &&
        one.params.view === view &&
        (one.params.section ?? section) === section,
    );
