import type { DateRange } from './date-range.ts';
import type { ServiceClient } from './service-client.ts';
import type { FetchTarget } from './target.ts';

export const SERVICE_NAMES = ['openalex', 'pubmed'] as const;
export type ServiceName = (typeof SERVICE_NAMES)[number];

/**
 * These are kept apart from the services' code, so that a page can name the services without
 * loading it.
 */
export const SERVICE_LABELS: Record<ServiceName, string> = {
  openalex: 'OpenAlex',
  pubmed: 'PubMed',
};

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

/** How many pages of records the free allowance pays for. */
export interface Allowance {
  daily: number;
  /** The pages left today for the API key or, without a key, for the user's network. */
  left: number;
}

/** A target as the service will answer it, and how that differs from what was asked. */
export interface CheckedTarget {
  target: FetchTarget;
  caveats: string[];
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
  /** @param headers Those of the service's latest reply. */
  allowance(kind: FetchTarget['kind'], hasKey: boolean, headers: Headers): Allowance;
  /** Sent with every request. */
  identity?(email?: string): Record<string, string | undefined>;

  findJournals(client: ServiceClient, nameOrIssn: string): Promise<FetchTarget[]>;
  findInstitutions(client: ServiceClient, name: string): Promise<FetchTarget[]>;
  /** For a service whose matches come without their size. */
  countAll?(client: ServiceClient, target: FetchTarget): Promise<number>;
  /**
   * For a service that silently answers a broader query when it does not understand one.
   * @param mayReword Whether a search may be rewritten so that the service understands it.
   */
  checkTarget?(
    client: ServiceClient,
    target: FetchTarget,
    mayReword: boolean,
  ): Promise<CheckedTarget>;
  countByYear(client: ServiceClient, target: FetchTarget, range: DateRange): Promise<YearCount[]>;
  /** The range lies within one year. */
  fetchRecords(client: ServiceClient, request: RecordsRequest): Promise<Receipt>;
  /** Records as a file in the service's own format, which an import can read. */
  fileOf(records: string[], name: string): File;
}
