import type { ProfileInfo } from '../counts/formats/profile-file.ts';
import type { Diagnosis } from './wording/findings.ts';
import type { EtaEstimate } from '../estimate/result.ts';
import type { ChoiceOutcome, Study } from '../estimate/study/study.ts';

/** All that a report shows. A single estimate is a study of one, and alone has the optional parts. */
export interface ReportContent {
  study: Study;
  /** The leading gap under other choices. */
  choices: ChoiceOutcome[];
  /** In the order of the settings. */
  profiles: ProfileInfo[];
  diagnosis?: Diagnosis;
  eta?: EtaEstimate;
  /** Why η cannot be fitted. */
  noEta?: string;
}
