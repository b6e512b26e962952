import { Problem } from '../../../problem.ts';
import { ENGLISH_ONLY, isForeign } from '../../clean/language.ts';
import type { Paper } from '../../paper.ts';
import { contentOf, headOf } from '../content.ts';
import { previewSource } from '../preview.ts';
import type { Source } from '../source.ts';
import { asText } from '../text-content.ts';
import { articlesOf } from './articles.ts';
import type { Block } from './block-patterns.ts';
import { paperOf } from './blocks.ts';
import { docxBlocks, WORD_DOCUMENT } from './docx.ts';
import { latexBlocks } from './latex/latex-blocks.ts';
import { LATEX } from './latex/syntax.ts';
import { markdownBlocks, plainBlocks } from './markdown.ts';
import { papersOfTable } from './tables.ts';
import { describeSetAside, wholeProse } from './whole-prose.ts';
import { wholeText } from './whole-text.ts';
import { parseXml } from './xml.ts';

const ARTICLE_XML = /^\s*<[^]*?<(article-meta|teiHeader)[\s>]/;
const MARKDOWN = /^(---\n|#{1,6} \S)/m;

/** Gets a sentence on a part of a file that was left out. */
export type OnSkip = (reason: string) => void;

const hasProse = ({ abstract, paragraphs }: Paper) => abstract !== '' || paragraphs.length > 0;

function papersOf(articles: Block[][], name: string, onSkip?: OnSkip): Paper[] {
  const papers = articles.map((blocks, at) =>
    paperOf(blocks, articles.length > 1 ? `${name}, text ${at + 1}` : name),
  );
  if (!papers.some(hasProse)) {
    // A script without spaces seems to have too few words.
    if (articles.flat().some(({ text }) => isForeign(text))) {
      throw new Problem(`${name} is not English prose, and ${ENGLISH_ONLY}.`);
    }
    throw new Problem(
      `${name} is too short: it has no paragraph of prose; give at least a few full sentences.`,
    );
  }
  for (const { title } of papers.filter((paper) => !hasProse(paper))) {
    onSkip?.(`${name}: “${title}” has neither an abstract nor a body, so it is left out.`);
  }
  return papers.filter(hasProse);
}

/** No layout is read without fault, so of a PDF only what reads as whole prose is kept. */
function paperOfPdf(blocks: Block[], name: string, onSkip?: OnSkip): Paper {
  const garbled = blocks.filter(({ role }) => role === 'garbled').length;
  const isAllGarbled = garbled > 0 && !hasProse(paperOf(blocks, name));
  const [read] = isAllGarbled ? [paperOf(blocks, name)] : papersOf([blocks], name);
  const given = [read.abstract, ...read.paragraphs];
  const kept = given.map(wholeProse);
  const paper = { ...read, abstract: kept[0], paragraphs: kept.slice(1).filter(Boolean) };
  if (!hasProse(paper)) {
    throw new Problem(
      `${name} has no text that reads as whole English prose; paste its text, or give its LaTeX, Word or XML file.`,
    );
  }
  const note = describeSetAside(
    name,
    garbled + kept.filter((text, at) => !text && given[at]).length,
    kept.filter((text, at) => text && text !== given[at]).length,
  );
  if (note) onSkip?.(note);
  return paper;
}

/** The papers in plain text, Markdown, LaTeX, JATS or TEI. Only XML can hold several. */
export function papersFromText(given: string, name: string, onSkip?: OnSkip): Paper[] {
  const text = given.replace(/\r\n?/g, '\n');
  if (ARTICLE_XML.test(text)) return papersOf(articlesOf(parseXml(text, name)), name, onSkip);
  if (LATEX.test(text) || /\.(tex|ltx)$/i.test(name)) return papersOf([latexBlocks(text)], name);
  const isMarkdown = MARKDOWN.test(text) || /\.(md|markdown)$/i.test(name);
  return papersOf([isMarkdown ? markdownBlocks(text) : plainBlocks(text)], name);
}

/** The papers of one file: a full text, a set of articles, or any table that the importer reads. */
export async function readPapers(source: Source, onSkip?: OnSkip): Promise<Paper[]> {
  const { name } = source;
  const content = contentOf(source);
  const head = await headOf(content);
  const start = String.fromCharCode(...head.subarray(0, 8));

  if (start.startsWith('%PDF-')) {
    const { pdfBlocks } = await import('./pdf/read-pdf.ts');
    const bytes = new Uint8Array(await source.slice(0).arrayBuffer());
    return [paperOfPdf(await pdfBlocks(bytes, name), name, onSkip)];
  }
  if (start.startsWith('PK') && !/\.(zip|xlsx)$/i.test(name)) {
    const parts = await (await import('../formats/zip.ts')).zipMembers(content);
    if (parts.has(WORD_DOCUMENT)) return papersOf([await docxBlocks(parts, name)], name);
  }

  const text = asText(content, head);
  const isMarkedUp = /\.(tex|ltx|md|markdown)$/i.test(name) || ARTICLE_XML.test(text.head);
  if (!isMarkedUp) {
    // Prose is most often saved as .txt, but so are several databases' exports.
    const mayBeProse = /\.(txt|text)$|^[^.]*$/i.test(name) && !text.head.includes('\0');
    const [table] = await previewSource(source, {}).catch((error: unknown) => {
      if (mayBeProse) return [];
      throw error;
    });
    const hasRecords =
      table && !table.problem && table.chosen.text && (table.chosen.title ?? table.chosen.date);
    if (hasRecords || !mayBeProse) return papersOfTable(source, table.columns);
  }
  return papersFromText(await wholeText(source), name, onSkip);
}
