const NOTICE = 'not a paper: correction or retraction';
const FRONT_MATTER = 'not a paper: front matter';
const VOLUME = 'not a paper: conference review';
const DATA = 'not a paper: dataset';
const REVIEW = 'not a paper: peer review';

/** As Scopus, Web of Science, PubMed, OpenAlex, Crossref, DataCite and RIS spell them, in letters only. */
const TYPES: Record<string, string> = {
  [NOTICE]: `erratum errata publishederratum corrigendum correction correctionaddition addendum
    retraction retractionnotice retractionofpublication expressionofconcern`,
  [FRONT_MATTER]: `paratext frontmatter backmatter cover frontcover tableofcontents editorialboard
    issueinformation journalissue journalvolume`,
  [VOLUME]: 'conferencereview',
  [DATA]: 'dataset datasets data datastudy component supplementarymaterial supplementarymaterials',
  [REVIEW]: 'peerreview refereereport reviewerreport decisionletter authorresponse',
};

const REASON_BY_TYPE = new Map(
  Object.entries(TYPES).flatMap(([reason, types]) =>
    types.split(/\s+/).map((type) => [type, reason] as const),
  ),
);

/** Many exports have no type, or call everything an article. "Correction of…" opens real titles. */
const TITLES: [reason: string, pattern: string][] = [
  [
    NOTICE,
    String.raw`(?:(?:author|publisher) )?correction(?::| to:| to ["“‘']|$)|(?:erratum|corrigendum)(?: ?[:(]| to\b| for\b|$)|retraction(?::| note\b| notice\b)|expression of concern(?::|$)`,
  ],
  [
    FRONT_MATTER,
    String.raw`(?:issue information|(?:front|back) ?matter|(?:inside )?(?:front|back) cover|cover (?:image|picture|feature)|table of contents|editorial board|masthead|frontispiece)(?: ?[:(]| [–-]|$)`,
  ],
  [
    REVIEW,
    String.raw`(?:decision letter|author response|editor['’]s evaluation)(?::| for ["“])|(?:peer )?review (?:#\d+ )?(?:for|of) ["“].*\(v[\d.]+\)|reviewer #\d|peer review report for`,
  ],
];
const TITLE = new RegExp(`^(?:${TITLES.map(([, pattern]) => `(${pattern})`).join('|')})`, 'i');
const LIST_OF_PAPERS = /^(?:The|These|This) (?:proceedings|special issue) contains? \d+ papers/;

/** Why a record is no paper, if its type, its title or its opening says so. */
export function reasonByKind(type: string | undefined, title: string, text: string) {
  const byType = type && REASON_BY_TYPE.get(type.replace(/[^a-z]/g, ''));
  if (byType) return byType;
  const byTitle = TITLE.exec(title);
  if (byTitle) return TITLES.find((_, i) => byTitle[i + 1])?.[0];
  return LIST_OF_PAPERS.test(text) ? VOLUME : undefined;
}
