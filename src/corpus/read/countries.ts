import { codeOfName, codeOfOtherName } from './country-names.ts';

/** Addresses in these countries often end with the state or province. Georgia is dealt with apart. */
const REGIONS: Record<string, string> = {
  US: `Alabama, Alaska, Arizona, Arkansas, California, Colorado, Connecticut, Delaware, Florida, Hawaii,
    Idaho, Illinois, Indiana, Iowa, Kansas, Kentucky, Louisiana, Maine, Maryland, Massachusetts,
    Michigan, Minnesota, Mississippi, Missouri, Montana, Nebraska, Nevada, New Hampshire, New Jersey,
    New Mexico, New York, North Carolina, North Dakota, Ohio, Oklahoma, Oregon, Pennsylvania,
    Rhode Island, South Carolina, South Dakota, Tennessee, Texas, Utah, Vermont, Virginia, Washington,
    West Virginia, Wisconsin, Wyoming, District of Columbia`,
  CA: `Alberta, British Columbia, Manitoba, Newfoundland, Nova Scotia, Ontario, Quebec, Québec,
    Saskatchewan`,
  AU: 'New South Wales, NSW, Queensland, South Australia, Tasmania, Western Australia',
  MX: 'Baja California',
  CN: 'Inner Mongolia',
  // Listed with no country, so that it is not read as England. Several countries have such a
  // region.
  '': 'New England',
};
const COUNTRY_OF_REGION = new Map(
  Object.entries(REGIONS).flatMap(([code, list]) =>
    list.split(/,\s+/).map((region) => [region.toLowerCase(), code]),
  ),
);

const STATE_CODE =
  'A[KLRZ]|C[AOT]|D[CE]|FL|GA|HI|I[ADLN]|K[SY]|LA|M[ADEINOST]|N[CDEHJMVY]|O[HKR]|PA|RI|S[CD]|T[NX]|UT|V[AT]|W[AIVY]';
const IN_US = new RegExp(String.raw`\bUSA\b|\b(?:${STATE_CODE}) \d{5}\b`);
/** Without a ZIP code, "DE" is likelier Germany. */
const BARE_STATE = new RegExp(`^(?!DE)(?:${STATE_CODE})$`);

const LONGEST_LIST = 2000;
const LAST_PARTS = 4;
const LONGEST_NAME_WORDS = 4;

/** The ISO code for the first country in a cell of names or codes, or else the cell's own word for it. */
export function countryCode(cell: string): string {
  const [first] = cell.split(/[;|\n]/, 1).map((item) => item.trim());
  const code = codeOfName(first) || codeOfName(first.split(/[,(]/, 1)[0]);
  if (code) return code;
  return /^[a-z]{2}$/i.test(first) ? first.toUpperCase() : codeOfOtherName(first) || first;
}

/** The first address in a list, without its authors and their e-mail addresses. */
function firstAddress(affiliations: string): string {
  const [address] = affiliations
    .slice(0, LONGEST_LIST)
    .replace(/&#?\w+;/g, '&')
    // Web of Science and Embase put the authors before each address, and Dimensions after.
    .replace(/^\[[^\]]*\]|^\([^)]*\)(?= *\p{L})|^[^(]*\((?:corresponding|reprint) author\)/iu, '')
    .split(/[;\n]| , \(|Electronic address|\bE-?mail\b/i, 1);
  return (
    address
      .replace(/(?<!\S)\S*@\S*/g, '')
      // Some journals close an address with its authors' initials.
      .replace(/\((?:[A-Z]{2,4}, ?)*[A-Z]{2,4}\)/g, (found) => (codeOfName(found) ? found : ''))
  );
}

/** The words of a part of an address, without its postcode. */
const wordsIn = (part: string) => part.split(/[\s.]+/).filter((word) => word && !/\d/.test(word));

function countryOfPlace(words: string[]): string | undefined {
  const name = words.join(' ');
  return COUNTRY_OF_REGION.get(name.toLowerCase()) ?? (codeOfName(name) || undefined);
}

function countryOfParts(parts: string[]): string | undefined {
  for (const [i, part] of parts.entries()) {
    if (IN_US.test(part)) return 'US';
    // An official name may have a comma: "Korea, Democratic People's Republic of".
    const rest = / of(?: the)?\.?$/i.test(parts[i - 1] ?? '') ? parts[i - 1] : '';
    const code = (rest && codeOfName(`${part} ${rest}`)) || countryOfPlace(wordsIn(part));
    if (code) return code;
    if (parts.slice(0, i).every((later) => /^[\d-]{5,10}\.?$/.test(later))) {
      if (BARE_STATE.test(part.replaceAll('.', ''))) return 'US';
    }
  }
  return undefined;
}

/**
 * Finds a country or region that no comma sets off, as in "London SW7 2AZ United Kingdom" or "Ohio
 * State University".
 */
function countryWithinParts(parts: string[]): string | undefined {
  const words = wordsIn(parts[0] ?? '');
  for (let length = LONGEST_NAME_WORDS; length > 0; length--) {
    const code = countryOfPlace(words.slice(-length));
    if (code !== undefined) return code;
  }
  const openings = parts.flatMap((part) => [2, 1].map((n) => wordsIn(part).slice(0, n).join(' ')));
  return openings.map((name) => COUNTRY_OF_REGION.get(name.toLowerCase())).find(Boolean);
}

/** The ISO code of the country that ends the first address in a list, or "" if it names none. */
export function countryOfAffiliation(affiliations: string): string {
  const address = firstAddress(affiliations);
  const parts = address
    .split(/[,()]|(?<!\b[A-Z])\. /)
    .map((part) => part.trim())
    .filter((part) => part && part !== '.')
    .reverse()
    .slice(0, LAST_PARTS);
  const code = countryOfParts(parts) ?? countryWithinParts(parts) ?? '';
  if (code === 'GE' && !/Tbilisi|Batumi|Kutaisi/i.test(address)) return 'US';
  return code === 'US' && /\bPerth, WA\b/.test(address) ? 'AU' : code;
}
