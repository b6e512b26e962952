import type { ReleaseCheck } from './anachronisms.ts';
import type { Drivers } from './drivers.ts';
import type { MixCheck } from './mix.ts';
import type { ChoiceRange } from './range.ts';
import type { SizeCheck } from './size.ts';

/** The diagnostics of a headline that the estimate does not carry itself. */
export interface Diagnosis {
  range: ChoiceRange;
  drivers: Drivers;
  size: SizeCheck | null;
  mix: MixCheck | null;
  releases: ReleaseCheck;
}
