import type { ServiceName } from '../../corpus/fetch/service.ts';
import type { FetchTarget, TargetKind } from '../../corpus/fetch/target.ts';
import type { Input } from '../../platform/platform.ts';

export interface ServiceRequest {
  /** By default OpenAlex, or for an update the service that the corpus came from. */
  service?: ServiceName;
  /** The address of a mirror or a test server, in place of the service's own. */
  serviceUrl?: string;
  /** The user's own key. It goes to the service and nowhere else. */
  key?: string;
  /** An address at which NCBI can reach the user if their requests cause trouble. */
  email?: string;
}

export interface FindRequest extends ServiceRequest {
  /** A name, an ISSN, a country code or the words to search for. */
  query: string;
  /** By default a journal. */
  kind?: TargetKind;
}

export interface FetchRequest extends ServiceRequest {
  /**
   * What to fetch: a text as for `findTargets` that leaves no doubt, or one of its matches. Several
   * journals become groups.
   */
  query?: string | FetchTarget | (string | FetchTarget)[];
  kind?: TargetKind;
  /** A year, month or day, such as "2015" (the default) or "2015-06-01". */
  from?: string | number;
  /** Likewise; by default today. */
  until?: string | number;
  /** Sample a year that has more abstracts. By default it suits the result and the allowance. */
  perYear?: number;
  /** Which sample to draw; by default 1. */
  seed?: number;
  /** A fetched frequency file, to which what is new is added. It takes no query. */
  update?: Input;
  /** A frequency file, to which the years before its first are added: by default of its journals. */
  earlyYears?: Input;
  /** A frequency file, for which other journals of its subfield are sampled. A query names its journals. */
  fieldOf?: Input;
  /** The corpus's name. By default that of what is fetched. */
  name?: string;
  /** Count the texts as they are, without cleaning or de-duplication. */
  raw?: boolean;
}
