import { decodeXML } from 'entities';
import * as v from 'valibot';
import { parseJson } from '../../text/json.ts';
import { BadReply } from './service-client.ts';
import type { FetchTarget } from './target.ts';

const UNREADABLE = 'sent a reply that cannot be read';

/** A failure can arrive with the status 200, and a reply can break off. */
function checkXml(xml: string, root: string): void {
  const error = /<ERROR>([^<]*)/.exec(xml);
  if (error) throw new BadReply(`reported an error (${error[1].trim()})`);
  if (!xml.includes(`</${root}>`)) throw new BadReply(UNREADABLE);
}

/** An ESearch reply: how many records match, and the ids of the first of them. */
export function readSearch(xml: string): { count: number; ids: string[] } {
  checkXml(xml, 'eSearchResult');
  const count = /<Count>(\d+)</.exec(xml);
  if (!count) throw new BadReply(UNREADABLE);
  return { count: Number(count[1]), ids: [...xml.matchAll(/<Id>(\w+)</g)].map(([, id]) => id) };
}

/** A part of a query that PubMed did not know, in which case it answers the rest or the single words. */
export interface UnknownPart {
  /** A phrase in quotes, words without them, or the name of a field. */
  kind: 'QuotedPhrase' | 'Phrase' | 'Field';
  /** Without its quotes and its field. */
  text: string;
}

/** What an ESearch reply says that it did not know. */
export function readUnknownParts(xml: string): UnknownPart[] {
  return [...xml.matchAll(/<(QuotedPhrase|Phrase|Field)NotFound>([^<]*)/g)].map(
    ([, kind, text]) => ({
      kind: kind as UnknownPart['kind'],
      text: decodeXML(text)
        .replace(/(?<=\S)\s*\[[^\]]*\]|"/g, '')
        .trim(),
    }),
  );
}

/** An EFetch reply: each article's XML by its PMID, without the references that make up most of it. */
export function readArticles(xml: string): Map<string, string> {
  checkXml(xml, 'PubmedArticleSet');
  const articles = new Map<string, string>();
  for (const [article] of xml.matchAll(/<(Pubmed(?:Book)?Article)[\s>].*?<\/\1>/gs)) {
    const id = /<PMID[^>]*>(\d+)</.exec(article);
    if (id) articles.set(id[1], article.replace(/<ReferenceList>.*<\/ReferenceList>/s, ''));
  }
  return articles;
}

const journalSchema = v.object({
  nlmuniqueid: v.string(),
  titlemainlist: v.looseTuple([v.object({ title: v.string() })]),
  issnlist: v.optional(
    v.array(v.object({ issn: v.string(), validyn: v.optional(v.string()) })),
    [],
  ),
  country: v.optional(v.string()),
  startyear: v.optional(v.string()),
  endyear: v.optional(v.string()),
});

/** An ESummary reply of the NLM Catalog. Its end year is 9999 while a journal still appears. */
export function readJournals(json: string): FetchTarget[] {
  const reply = v.safeParse(
    v.object({ result: v.record(v.string(), v.unknown()) }),
    parseJson(json),
  );
  if (!reply.success) throw new BadReply(UNREADABLE);

  return Object.values(reply.output.result).flatMap((entry): FetchTarget[] => {
    const journal = v.safeParse(journalSchema, entry);
    if (!journal.success) return [];
    const { nlmuniqueid, titlemainlist, issnlist, country, startyear, endyear } = journal.output;
    const years = endyear === '9999' ? `since ${startyear}` : `${startyear} to ${endyear}`;
    const issns = issnlist.filter(({ validyn }) => validyn !== 'N').map(({ issn }) => issn);
    return [
      {
        kind: 'journal',
        id: nlmuniqueid,
        name: titlemainlist[0].title.replace(/\.$/, ''),
        issns: [...new Set(issns)],
        hint: [country, startyear && endyear && years].filter(Boolean).join(', '),
      },
    ];
  });
}
