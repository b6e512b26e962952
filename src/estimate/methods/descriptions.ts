import { abstracts } from './abstracts/description.ts';
import { calibrated } from './calibrated/description.ts';
import type { MethodDescription } from './description.ts';
import { paper } from './paper/description.ts';

/** The forms of η. They need word totals alone. */
export const ETA_METHODS = ['calibrated', 'paper'] as const;
export const METHOD_NAMES = ['abstracts', ...ETA_METHODS] as const;

export type Method = (typeof METHOD_NAMES)[number];

/** The page imports these without the code that fits, which is listed in estimators.ts. */
export const METHODS: Record<Method, MethodDescription> = { abstracts, calibrated, paper };

/** The method of some settings, or of an estimate. */
export const methodOf = ({ method }: { method: Method }): MethodDescription => METHODS[method];
