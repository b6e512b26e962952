import type { DateRange } from './date-range.ts';
import type { ServiceClient } from './service-client.ts';
import type { FetchTarget } from './target.ts';

export const SERVICE_NAMES = ['openalex', 'pubmed'] as const;
export type ServiceName = (typeof SERVICE_NAMES)[number];

/** What a service holds of a target in one year, or in a part of one. */
export interface YearCount extends DateRange {
  articles: number;
  /** The articles that have an abstract. */
  abstracts: number;
}

export interface RecordsRequest extends DateRange {
  target: FetchTarget;
  /** Without it, every record that has an abstract is fetched. */
  sample?: { size: number; seed: number };
  /** The ids that were received for this request before an interruption, in their order. */
  earlier: string[];
  /** Gets each further record once, in the service's order. */
  onRecord(id: string, record: string): void;
}

export interface Receipt {
  /** How many records have arrived, with the earlier ones. */
  received: number;
  /** How many the service said there were. */
  expected: number;
}

/** A database of abstracts. A new one is one file, and one line in services.ts. */
export interface Service {
  label: string;
  url: string;
  /** Goes into the frequency file. */
  credit: string;
  /** What the service asks that its users be shown. */
  notice: { text: string; url: string };
  /** Where a user gets a key, and the variable that holds it on the command line. */
  key: { url: string; variable: string };
  pageSize: number;
  requestsPerSecond(hasKey: boolean): number;
  /** How many pages of records the free allowance pays for in a day. */
  pagesPerDay(kind: FetchTarget['kind'], hasKey: boolean): number;
  /** Sent with every request. */
  identity?(email?: string): Record<string, string | undefined>;

  findJournals(client: ServiceClient, nameOrIssn: string): Promise<FetchTarget[]>;
  findInstitutions(client: ServiceClient, name: string): Promise<FetchTarget[]>;
  countByYear(client: ServiceClient, target: FetchTarget, range: DateRange): Promise<YearCount[]>;
  /** The range lies within one year. */
  fetchRecords(client: ServiceClient, request: RecordsRequest): Promise<Receipt>;
  /** Records as a file in the service's own format, which an import can read. */
  fileOf(records: string[], name: string): File;
}
