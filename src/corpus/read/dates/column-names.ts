import { remembered } from '../remembered.ts';
import type { DateMeaning } from './meanings.ts';

/** When something was done to the record, which says nothing about when the paper was written. */
const BOOKKEEPING =
  /\b(?:updat|modif|edit|chang|revis|access|added|export|import|retriev|index|upload|download|ingest|harvest|crawl|scrap|fetch|load|sync|insert|sav(?:e|ed)\b|stor(?:e|ed)\b|archiv|digiti|collect|extract|process|complet|screen|label|annotat|cod(?:ed|ing)|check|review|decid|decision|assign|notif|remind|deposit|regist|datestamp|query|search|entr(?:y|ez)|entered|embargo|licen|available|expir|deadline|due\b|birth|seen|read\b|cit(?:ed|ation)|priority|mesh|last\b|run\b|log|retract|copyright|record)/;

/** The first match counts. "Available online" and "Early access" come before the bookkeeping words. */
const MEANINGS: [RegExp, DateMeaning | 'bookkeeping'][] = [
  [/\b(?:updat|modif|revis|last\b)|更新|обновл/, 'bookkeeping'],
  [/online|\be ?pub|electronic|early ?access|ahead of print|\bposted|\bfirst pub/, 'online'],
  [BOOKKEEPING, 'bookkeeping'],
  // A preprint date counts as a submission date, since the record's text is usually that of the
  // later article.
  [/receiv|submi(?:t|ssion)|application|\bfil(?:ed|ing)|pre ?print|收稿|投稿/, 'received'],
  [/accept/, 'accepted'],
  [/\bissue ?(?:date|$)|print|\bcover/, 'issue'],
  [
    /publi|\bpub|issued|produced|released?\b|erschein|ver[öo]ffentl|出版|发表|發表|発行|발행|публикац/,
    'published',
  ],
];

/** "Date" and "year" in English and in the languages of layouts/translated-names.ts. */
const DATE_WORD =
  /date|datum|\bdata\b|fecha|year|jahr|ann[ée]e|\ba[nñ]n?o\b|jaar|period|month|time|\b(?:at|on)$|日期|时间|時間|日付|[版行]日|날짜|발행일|дата/;
const PLAIN =
  /^(?:date|datum|data|fecha|year|jahr|ann[ée]e|a[nñ]n?o|jaar|period|year ?month|month|(?:article|paper|document) date|日期|日付|날짜|дата)$/;

/** "publicationDate", "PUB_DATE" and "dc.date.issued" as lower-case words. */
const wordsOf = (name: string) =>
  name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/[^\p{L}]+/gu, ' ')
    .trim()
    .toLowerCase();

export interface DateName {
  meaning: DateMeaning | 'bookkeeping';
  /** Whether the name says that the column holds dates, whatever its values look like. */
  namesDate: boolean;
  /** Just "date" or the like, which in a list of papers is the paper's own. */
  plain: boolean;
}

/** What a column's name says about the dates in it, if it holds any. */
export const readDateName = remembered((name): DateName => {
  const words = wordsOf(name.slice(0, 100));
  const meaning = MEANINGS.find(([pattern]) => pattern.test(words))?.[1] ?? 'unknown';
  const namesDate =
    DATE_WORD.test(words) || /^(?:published|issued|posted|submitted|created)\b/.test(words);
  return { meaning, namesDate, plain: PLAIN.test(words) };
});
