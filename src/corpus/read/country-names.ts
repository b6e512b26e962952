import ALPHA_3 from 'countries-list/minimal/countries.3to2.min.json' with { type: 'json' };
import { remembered } from './remembered.ts';

/** How addresses spell countries, where that is not the standard English name. */
const OTHER_NAMES: Record<string, string> = {
  US: 'USA, United States of America, US',
  GB: 'UK, England, Scotland, Wales, Northern Ireland, North Ireland, Great Britain, United Kingdom of Great Britain and Northern Ireland',
  CN: "Peoples R China, People's Republic of China, PR China, PRC",
  KR: 'Korea, Republic of Korea',
  TW: 'ROC, Republic of China, Taiwan Province of China, Chinese Taipei',
  HK: 'Hong Kong, Hong Kong SAR',
  MO: 'Macao, Macau, Macao SAR, Macau SAR',
  RU: 'Russian Federation',
  TR: 'Turkey, Türkiye',
  CZ: 'Czech Republic',
  VN: 'Viet Nam',
  AE: 'UAE, U Arab Emirates',
  BR: 'Brasil',
  DE: 'Deutschland',
  ES: 'España',
  IT: 'Italia',
  CI: 'Ivory Coast',
  PS: 'Palestine, Occupied Palestinian Territory',
  MM: 'Myanmar',
  BA: 'Bosnia & Herceg',
  CD: 'Democratic Republic of the Congo, Dem Rep Congo, DR Congo',
  CG: 'Congo, Rep Congo',
  KP: "Democratic People's Republic of Korea, DPR Korea",
  LA: 'Lao',
  SY: 'Syrian',
  LY: 'Libyan Arab Jamahiriya',
  SK: 'Slovak Republic',
  KG: 'Kyrgyz Republic',
  MK: 'Macedonia, Former Yugoslav Republic of Macedonia',
  BN: 'Brunei Darussalam',
  CV: 'Cabo Verde',
  SZ: 'Swaziland',
  TL: 'East Timor',
  VA: 'Holy See',
};

/** The other languages in which authors or databases may write a country's name. */
const OTHER_LANGUAGES = ['es', 'pt', 'fr', 'de', 'it', 'nl', 'ru', 'zh', 'zh-Hant', 'ja', 'ko'];
/** What an official name has besides the short one: "Venezuela, Bolivarian Republic of". */
const FORM_OF_STATE =
  /^(?:republic|rep|kingdom|sultanate|states?|federal|federated|federative|islamic|arab|united|socialist|democratic|peoples|plurinational|bolivarian)$/;

function wordsOf(name: string): string[] {
  const plain = name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '');
  return (plain.match(/\p{L}+/gu) ?? [])
    .filter((word) => !['the', 'of', 'and'].includes(word))
    .map((word) => (word === 'saint' ? 'st' : word));
}

/** One key ignores spaces, for "U.S.A.", and one the order of words, for "Korea, Republic of". */
const keysOf = (words: string[]) => [words.join(''), words.toSorted().join(' ')];

function codesByName(language: string, others: Record<string, string> = {}): Map<string, string> {
  const regions = new Intl.DisplayNames(language, { type: 'region', fallback: 'none' });
  const codes = new Map<string, string>();
  for (const code of Object.values(ALPHA_3)) {
    for (const name of [regions.of(code) ?? [], others[code]?.split(', ') ?? []].flat())
      for (const key of keysOf(wordsOf(name))) codes.set(key, code);
  }
  return codes;
}

let english: Map<string, string> | undefined;
let translated: Map<string, string> | undefined;

/** The ISO 3166 code for a country's short or official English name, or "". */
export const codeOfName = remembered((name) => {
  const codes = (english ??= codesByName('en', OTHER_NAMES));
  const words = wordsOf(name);
  const keys = [...keysOf(words), ...keysOf(words.filter((word) => !FORM_OF_STATE.test(word)))];
  return keys.map((key) => codes.get(key)).find(Boolean) ?? '';
});

/**
 * The ISO 3166 code for a three-letter code or a name in another language, or "". It is not for
 * addresses, where these would give false matches.
 */
export const codeOfOtherName = remembered((name) => {
  if (Object.hasOwn(ALPHA_3, name)) return ALPHA_3[name as keyof typeof ALPHA_3];
  translated ??= new Map(OTHER_LANGUAGES.flatMap((language) => [...codesByName(language)]));
  return translated.get(wordsOf(name).join('')) ?? '';
});
