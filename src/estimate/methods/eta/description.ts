/** What both forms of η say of themselves. */
export const eta = {
  unit: 'words',
  needsRecords: false,
  fitsProfiles: true,
  styleWordsOnly: false,
  targetMargin: 0.05,
} as const;

/** @param how The sentences on how this form fits the mixture. */
export const etaWording = (sequel: string, how: string) => ({
  shareOf: 'of the text of',
  sequel,
  caveat:
    "The share measures resemblance to the selected models' edits: heavier editing by fewer authors reads the same. It does not say who wrote any paper.",
  expected: 'frequencies',
  reference: "the profiles' human texts",
  sources: [],
  fitting: (profiles: string) =>
    `Each period's word frequencies were modelled, after Geng et al. (2026), as a mixture of human text and ${profiles}. ${how}`,
});
