import type { ImportReport } from '../../corpus/count/report.ts';
import { caveatsOf } from '../../corpus/fetch/caveats.ts';
import { baselineWarnings } from '../../corpus/fetch/coverage.ts';
import { today, yearOfDay } from '../../corpus/fetch/date-range.ts';
import { describeFetch } from '../../corpus/fetch/describe-fetch.ts';
import { joinGroups, writeEdited } from '../../corpus/fetch/edit-counts.ts';
import type { FetchLogEntry } from '../../corpus/fetch/fetch-log.ts';
import { isSampled, totalOf, type Stratum } from '../../corpus/fetch/fetch-plan.ts';
import { nameOf } from '../../corpus/fetch/target.ts';
import type { UnfinishedFetch } from '../../corpus/fetch/unfinished-fetch.ts';
import { abstractCount } from '../../counts/cells.ts';
import { readCountedCorpus } from '../../counts/formats/frequency-reader.ts';
import type { CorpusProvenance } from '../../counts/provenance.ts';
import { explain, Problem } from '../../problem.ts';
import { formatCount, formatCounted } from '../../text/format.ts';
import type { Context } from '../../engine/context.ts';
import { count } from '../count.ts';
import type { Connection } from './connection.ts';

export interface FetchResult {
  name: string;
  /** The frequency file. */
  bytes: Uint8Array;
  /** The service, query, date and sample, as the file records them. Null if nothing was new. */
  fetched: FetchLogEntry | null;
  /** Of the records that this run fetched: after an interruption, not all of them. */
  report: ImportReport | null;
  warnings: string[];
}

/** A service's count can be a little ahead of its records. A larger gap stops the fetch. */
const MOST_MISSING = 0.02;

/** Fetches the strata of a plan in turn, and keeps their counts so that it can go on if stopped. */
export class FetchRun {
  /** The records of this run, one file for each stratum. They are only ever held in memory. */
  readonly files: File[] = [];

  private state: UnfinishedFetch;
  /** The state that the store has, or null if it could not be written. */
  private saved: UnfinishedFetch | null;
  private nextSave = 0;

  constructor(
    private readonly start: UnfinishedFetch,
    private readonly connection: Connection,
    private readonly context: Context,
  ) {
    this.state = this.saved = start;
  }

  async finish(): Promise<FetchResult> {
    const { id, name, plan, counts, before } = this.start;
    if (totalOf(plan.strata, 'size') === 0) {
      if (plan.purpose === 'update' && counts)
        return { name, bytes: counts, fetched: null, report: null, warnings: [] };
      throw new Problem(
        `${this.connection.service.label} has no abstracts for this from ${plan.from} to ${plan.until}; check the query, or try the other service.`,
      );
    }

    await this.fetchAll();
    const { service, mirror, report } = this.connection;
    report({ label: 'Counting', done: 0, total: 0 });
    const counted = await this.countSoFar(this.context);
    const corpus = await readCountedCorpus(counted.bytes, name, { signal: this.context.signal });
    const added = before === undefined ? undefined : abstractCount(corpus.cells) - before;
    const forget = () => this.context.platform.fetchStore.remove(id).catch(() => {});
    if (added === 0 && plan.purpose === 'early years') {
      await forget();
      throw new Problem(
        `No early years were added: ${service.label} has no abstract from ${plan.from} to ${plan.until} that the corpus lacks; choose an earlier first year (--from), or try the other service.`,
      );
    }

    const fetched = { ...plan, date: today(), received: this.state.received, added, mirror };
    const provenance = this.provenanceAfter(fetched, corpus.provenance);
    joinGroups(corpus, plan.targets);
    const bytes = await writeEdited(corpus, provenance);
    await forget();
    const warnings = [...caveatsOf(provenance), ...baselineWarnings(plan), ...counted.warnings];
    return { name, fetched, ...counted, bytes, warnings: [...new Set(warnings)] };
  }

  /** The corpus's provenance, with this fetch appended to what it held before. */
  private provenanceAfter(fetched: FetchLogEntry, earlier: CorpusProvenance): CorpusProvenance {
    const { name, warnings, missing } = this.state;
    const { label, credit } = this.connection.service;
    const gap = `${label} did not send ${formatCounted(missing, 'record')} that it had listed.`;
    const joined = (separator: string, old: string | undefined, ...items: string[]) =>
      [...new Set([...(old?.split(separator) ?? []), ...items])].join(separator) || undefined;
    return {
      name,
      description: [earlier.description, describeFetch(fetched)].filter(Boolean).join(' '),
      credit: joined('; ', earlier.credit, credit),
      caveats: joined('\n', earlier.caveats, ...warnings, ...(missing > 0 ? [gap] : [])),
      fetches: joined('\n', earlier.fetches, JSON.stringify(fetched)),
    };
  }

  private async fetchAll(): Promise<void> {
    const { signal } = this.context;
    const remaining = this.start.plan.strata.slice(this.start.done);
    await this.save(signal);
    try {
      for (const [i, stratum] of remaining.entries()) {
        if (stratum.size > 0) await this.fetchStratum(stratum);
        this.state = { ...this.state, done: this.state.done + 1 };
        const goesOn = totalOf(remaining.slice(i + 1), 'size') > 0;
        if (goesOn && stratum.size > 0 && performance.now() >= this.nextSave) {
          await this.save(signal);
        }
      }
    } catch (error) {
      // What has arrived is kept also after a cancellation, so this save takes no signal.
      if (this.saved?.received !== this.state.received) await this.save();
      signal?.throwIfAborted();
      const total = formatCount(totalOf(this.start.plan.strata, 'size'));
      const kept = this.saved?.received
        ? `, but the counts of ${formatCount(this.saved.received)} of ${total} abstracts are kept, and the same fetch goes on from there`
        : '';
      throw new Problem(`${explain(error)} No corpus was made${kept}.`);
    }
  }

  private async fetchStratum(stratum: Stratum): Promise<void> {
    const { service, client, report } = this.connection;
    const { plan, done, ids, received } = this.state;
    const target = plan.targets[stratum.target];
    const where = `${nameOf(target)}, ${yearOfDay(stratum.from)}`;
    const earlier = ids[done] ?? [];
    const arrived = [...earlier];
    // PubMed lists an article under both its online and its print year.
    const known = new Set(ids.flat());
    const records: string[] = [];

    const reportProgress = () =>
      report({
        label: `Fetching from ${service.label}`,
        done: totalOf(plan.strata.slice(0, done), 'size') + Math.min(arrived.length, stratum.size),
        total: totalOf(plan.strata, 'size'),
        unit: 'abstracts',
        detail: where,
      });
    function onRecord(id: string, record: string): void {
      if (!known.has(id)) records.push(record);
      if (arrived.push(id) % service.pageSize === 0) reportProgress();
    }

    reportProgress();
    const sample = isSampled(stratum) ? { size: stratum.size, seed: plan.seed } : undefined;
    const request = { ...stratum, target, sample, earlier, onRecord };
    const receipt = await service.fetchRecords(client, request).finally(() => {
      if (records.length > 0) this.files.push(service.fileOf(records, where));
      this.state = {
        ...this.state,
        ids: Array.from({ length: done + 1 }, (_, i) => (i === done ? arrived : (ids[i] ?? []))),
        received: received + records.length,
      };
    });

    // The plan's number guards against a listing that is short throughout.
    const expected = receipt.received < stratum.size / 2 ? stratum.size : receipt.expected;
    const lacking = Math.max(0, expected - receipt.received);
    if (lacking > MOST_MISSING * expected) {
      throw new Problem(
        `${service.label} sent only ${formatCount(receipt.received)} of ${formatCounted(expected, 'record')} for ${where}; try again later.`,
      );
    }
    this.state = { ...this.state, missing: this.state.missing + lacking };
  }

  /** Counts as an import of the same files would, together with the counts that the run began with. */
  private countSoFar({ platform, signal, onNotice }: Context) {
    const { name, counts, plan } = this.start;
    const earlier = counts ? [new File([counts as BlobPart], 'the earlier counts')] : [];
    // Fetched records have the service's columns and the plan's groups, so they inherit no column
    // choices and skip the checks for conflicts.
    const joining = { force: true, inheritColumns: false };
    const request = {
      files: [...earlier, ...this.files],
      raw: plan.raw,
      provenance: { name },
      ...joining,
    };
    return count(plan.ungrouped ? { ...request, group: null } : request, {
      platform,
      signal,
      onNotice,
    });
  }

  /** A failure here costs only the chance to go on later, so the fetch continues. */
  private async save(signal?: AbortSignal): Promise<void> {
    const { platform, onNotice } = this.context;
    const { counts } = this.start;
    const began = performance.now();
    try {
      const counted = this.files.length > 0 ? await this.countSoFar({ platform, signal }) : null;
      await platform.fetchStore.save({ ...this.state, counts: counted?.bytes ?? counts });
      this.saved = this.state;
    } catch (error) {
      signal?.throwIfAborted();
      if (this.saved) onNotice?.(`Warning: the progress could not be kept. ${explain(error)}`);
      this.saved = null;
    }
    // Each save counts all records of the run again, so saves are kept to a third of the time.
    if (this.files.length > 0) this.nextSave = performance.now() + 2 * (performance.now() - began);
  }
}
