import {
  ABSTRACT_HEADING,
  ABSTRACT_LABEL,
  CAPTION,
  GENRE,
  INTRODUCTION,
  type Block,
} from './block-patterns.ts';

/** A paragraph or table of a Word file, with the size of its type where that is set directly. */
export interface WordBlock {
  role: Block['role'] | 'table';
  text: string;
  size?: number;
}

const TITLE_LABEL = /^(?:full |article |manuscript )?title\s*:\s*/i;
const NOT_TITLE =
  /^(?:(?:running|short) (?:title|head)|word count|authors?\s*:|correspond|submitted|manuscript (?:id|n|type)|article type|(?:draft|version)(?:$|\s*[:,(\d]| of | manuscript| version)|for submission)|@/i;
const TABLE_NOTE =
  /^(?:(?:notes?|abbreviations?|sources?|legend)\s*[.:]|[*†‡§]|[a-e]\)? ?\p{Lu}|(?:data|values|results|numbers) (?:are|were|represent)|\p{Lu}{2,}\w*(?:[,:]| =) [^;]+;)/u;
const NOTE_WORDING =
  /^(?:Notes?|Abbreviations?|Sources?|Data|Values|Results|Numbers)(?:[.:]| are (?:shown|given|presented|expressed|means?|medians?)\b)/;
const PANEL = /^\(?[A-Ha-h]\) /;
const MAX_TITLE_WORDS = 40;
const TITLE_PAGE_BLOCKS = 6;

function findTitle(blocks: WordBlock[]): WordBlock | undefined {
  const end = blocks.findIndex(({ text }) =>
    [ABSTRACT_HEADING, ABSTRACT_LABEL, INTRODUCTION].some((start) => start.test(text)),
  );
  const front = blocks
    .slice(0, end < 0 ? 1 : Math.min(end, TITLE_PAGE_BLOCKS))
    .filter(({ role }) => role === 'paragraph' || role === 'heading')
    .filter(({ text }) => !GENRE.test(text) && !NOT_TITLE.test(text))
    .filter(({ text }) => text.split(' ').length <= MAX_TITLE_WORDS)
    // With no abstract or introduction below it, a sentence is the start of the text.
    .filter(({ text }) => end >= 0 || !/[.:]$/.test(text));
  const [first] = front;
  const larger = first?.size ? front.toSorted((a, b) => (b.size ?? 0) - (a.size ?? 0))[0] : first;
  return front.find(({ text }) => TITLE_LABEL.test(text)) ?? larger;
}

/** Finds by position and wording what no style marks: the title, legends and notes under tables. */
export function withManuscriptRoles(all: WordBlock[]): Block[] {
  const given = all.filter(({ role, text }) => text || role === 'table');
  const title = given.some(({ role }) => role === 'title') ? undefined : findTitle(given);
  const blocks: Block[] = [];
  let after: 'table' | 'label' | 'caption' | undefined;
  for (const block of given) {
    const { role, text } = block;
    if (role === 'table') after = 'table';
    else if (block === title) blocks.push({ role: 'title', text: text.replace(TITLE_LABEL, '') });
    else if (role === 'paragraph' && CAPTION.test(text)) {
      // A bare "Figure 1" has its legend in the next paragraph.
      after = /\p{L}{3}/u.test(text.replace(CAPTION, '')) ? 'caption' : 'label';
    } else if (role === 'paragraph' && after === 'label') after = 'caption';
    else {
      const isNote = TABLE_NOTE.test(text) || NOTE_WORDING.test(text) || PANEL.test(text);
      if (role === 'paragraph' && after && isNote) continue;
      after = undefined;
      blocks.push({ role, text });
    }
  }
  return blocks;
}
