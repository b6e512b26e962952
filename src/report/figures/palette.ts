export interface LegendEntry {
  label: string;
  colour: string;
  dashed?: boolean;
  dotted?: boolean;
}

/** It is a function of the width for a chart that names its series itself where it has room. */
export type Legend = LegendEntry[] | ((width: number) => LegendEntry[]);

export const legendAt = (legend: Legend | undefined, width: number): LegendEntry[] =>
  typeof legend === 'function' ? legend(width) : (legend ?? []);

/** The legend's entry for a band in the accent colour. */
export const INTERVAL_ENTRY: LegendEntry = { label: '95% interval', colour: '#4a90bf55' };

/** Hues from the Okabe–Ito and Tol palettes, which stay apart for colour-blind readers. */
const FAMILY_HUES = new Map([
  ['GPT', '#1673b1'],
  ['Claude', '#dd7a1f'],
  ['Gemini', '#109a77'],
  ['Llama', '#c468a0'],
  ['DeepSeek', '#6b5cc4'],
  ['Qwen', '#b8a42b'],
  ['Mistral', '#c2453d'],
  ['Gemma', '#4db3c4'],
]);

const OTHER_HUES = ['#7d8a3a', '#96634a', '#6f8299', '#a14a78'];

/** For series that are not models: words, groups and corpora. */
export const SERIES_COLOURS = [...FAMILY_HUES.values(), ...OTHER_HUES];

/** One hue for each model family, the same in every chart. */
export function familyColour(family: string): string {
  const code = [...family].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return FAMILY_HUES.get(family) ?? OTHER_HUES[code % OTHER_HUES.length];
}

export const familyLegend = (members: { family: string }[]): LegendEntry[] =>
  [...new Set(members.map(({ family }) => family))].map((family) => ({
    label: family,
    colour: familyColour(family),
  }));

/** The family's hue, lighter for each further member. */
export function memberColour(family: string, member: number, members: number): string {
  const whiteness =
    members > 1 ? (Math.min(0.65, 0.42 * (members - 1)) * member) / (members - 1) : 0;
  return familyColour(family).replace(/[0-9a-f]{2}/g, (hex) => {
    const channel = parseInt(hex, 16);
    return Math.round(channel + (255 - channel) * whiteness)
      .toString(16)
      .padStart(2, '0');
  });
}
