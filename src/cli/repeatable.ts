/** Collects the values of a flag that may be given several times. */
export const repeatable = (value: string, earlier: string[] = []): string[] => [...earlier, value];
