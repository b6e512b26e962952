const YEAR = String.raw`\b((?:19[5-9]|20\d)\d)\b`;
const MONTH = String.raw`\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b\.?`;

/** Ways in which front matter states a paper's year, the most trusted first. A bare number may be a postcode. */
const STATEMENTS = [
  String.raw`arXiv:\S+\s*(?:\[\S+\])? *\d+ \w+ ${YEAR}`,
  String.raw`(?:(?<!\b(?:was|were|been|is|are|data|originally) )\bpublished|publication date|available online|\bdated?:)[^;]{0,40}?${YEAR}`,
  String.raw`\bproceedings of\b[^©]{0,160}?${YEAR}`,
  String.raw`(?:©|\bc ?[⃝○]|\bcopyright\b)\D{0,30}${YEAR}`,
  String.raw`\b(?:proceedings|conference|workshop|symposium|journal|vol|preprint)\b.{0,120}?${YEAR}`,
  String.raw`\baccepted\b[^;]{0,30}?${YEAR}`,
  String.raw`\b(?:revised|received|submitted)\b[^;]{0,30}?${YEAR}`,
  String.raw`\d,? \(${YEAR}\)|\(${YEAR}\),? \d|${YEAR}; ?\d`,
  String.raw`(?<!accessed.{0,12})${MONTH} (?:\d\d?(?:st|nd|rd|th)?(?: ?[-–] ?\d\d?)?,? )?${YEAR}`,
  String.raw`^${YEAR}(?:-\d\d){0,2}$`,
].map((source) => new RegExp(source, 'i'));

/** A footnote on an earlier version, a grant or a web page has the year of something else. */
const ABOUT_ANOTHER_WORK =
  /\b(?:(?:earlier|preliminary|previous|short(?:er)?|extended|conference) (?:version|abstract)|presented (?:in part )?at|supported (?:in part )?by|funded by|work (?:was )?done)\b.*?(?:(?<=\p{Ll}{5}|\d)\. (?=\p{Lu})|$)/giu;

/** The year that a paper's front matter states, if any. */
export function statedYear(notes: string[]): string | undefined {
  const latest = new Date().getFullYear() + 1;
  return STATEMENTS.flatMap((statement) =>
    notes.flatMap(
      (note) => statement.exec(note.replace(ABOUT_ANOTHER_WORK, ''))?.slice(1).find(Boolean) ?? [],
    ),
  ).find((year) => Number(year) <= latest);
}
