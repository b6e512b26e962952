/** What one slide says of a study. */
import { isDated } from '../../calendar/periods.ts';
import { documentsIn } from '../../counts/cells.ts';
import { placeboFault } from '../../estimate/placebo.ts';
import { isEta } from '../../estimate/result.ts';
import { isSingle, type Study } from '../../estimate/study/study.ts';
import { formatCounted, formatList } from '../../text/format.ts';
import { headlineWords, TREND_QUESTION, trendSentence } from '../wording/headline.ts';
import { studyTitle } from '../wording/study-title.ts';
import { answerOf } from '../wording/study-answer.ts';
import { shareFigure } from './estimate/figures.ts';
import type { Figure } from './figure.ts';
import { overTimeFigure, standingsFigure } from './study/figures.ts';

export interface Slide {
  title: string;
  subtitle: string;
  /** One or two, side by side. */
  figures: Pick<Figure, 'title' | 'legend' | 'chart'>[];
  /** The source and the caution. */
  footer: string;
}

/** More lines than this cannot be told apart from the back of a room. */
const MOST_LINES = 4;
const MOST_ROWS = 9;

function footerOf({ groups }: Study): string {
  const documents = documentsIn(groups.flatMap(({ estimate }) => estimate.periods));
  const credits = [
    ...new Set(groups.flatMap(({ provenance }) => (provenance.fetches && provenance.credit) || [])),
  ];
  const fails = groups.some(({ estimate: { placebo } }) => placebo && placeboFault(placebo));
  return [
    `Etascope, on ${formatCounted(documents, groups[0].settings.field)}${credits.length > 0 ? ` from ${formatList(credits)}` : ''}.`,
    'Style shows resemblance, not who wrote a paper. Pale marks are 95% intervals.',
    fails && 'A placebo check fails, so the figures are rough.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function slideOf(study: Study): Slide {
  const [{ name, estimate, provenance, settings }] = study.groups;
  const trend = estimate.trend ? trendSentence(estimate.trend) : '';
  const footer = footerOf(study);

  if (isSingle(study)) {
    const { before, figure, after } = headlineWords(estimate.headline, provenance.name, settings);
    const chart = isEta(estimate)
      ? overTimeFigure(study, 'overlaid')
      : shareFigure(estimate, settings);
    const figures = isDated(estimate.periods[0]) ? chart : standingsFigure(study);
    return {
      title: before + figure + after,
      subtitle: trend && `${TREND_QUESTION} ${trend}`,
      figures: figures ? [figures] : [],
      footer,
    };
  }

  const lines = study.groups.length <= MOST_LINES && overTimeFigure(study, 'overlaid');
  const figures = [lines, standingsFigure(study, Boolean(lines), MOST_ROWS)].filter((one) => !!one);
  const subtitle =
    study.against === 'field' && trend
      ? `Is it rising in ${name}? ${trend}`
      : `${studyTitle(study)}.`;
  return { title: answerOf(study, true), subtitle, figures, footer };
}
