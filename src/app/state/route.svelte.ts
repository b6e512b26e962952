import { decodeParams, encodeParams, type Params } from './link-format.ts';
import { restore, shorten } from './long-values.ts';

const SETTLE_MS = 300;

/** All view state. It lives in the address, so links, reloads and Back restore it. */
class Route {
  params: Params = $state.raw(restore(decodeParams(location.hash)));
  private timer: number | undefined;
  /** The section and the query that each view was left with. */
  private readonly left: Record<string, Params> = Object.create(null);

  constructor() {
    window.addEventListener('popstate', () => {
      clearTimeout(this.timer);
      this.follow(location.hash);
    });
  }

  /** The address of this state with some changes. */
  link(changes: Params = {}): string {
    // A section would be damage in another view, and a query is private to its own.
    const leaves = typeof changes.view === 'string' && changes.view !== this.params.view;
    const { section, sql } = leaves ? (this.left[changes.view as string] ?? {}) : this.params;
    const back = changes.view === 'compare' ? this.beforeDetour() : {};
    return `#${encodeParams(shorten({ ...this.params, section, sql, ...back, ...changes }))}`;
  }

  /**
   * A link from a comparison to one of its parts. It records the settings that it changes, so that
   * going back to Compare restores them.
   */
  detour(changes: Params): string {
    const changed = Object.keys(changes).filter(
      (key) => key !== 'view' && JSON.stringify(changes[key]) !== JSON.stringify(this.params[key]),
    );
    const compareHad = Object.fromEntries(changed.map((key) => [key, this.params[key] ?? null]));
    return this.link({ ...changes, compareHad });
  }

  private beforeDetour(): Params {
    const { compareHad } = this.params;
    const had = Object.entries(typeof compareHad === 'object' ? (compareHad ?? {}) : {});
    return {
      ...Object.fromEntries(had.map(([key, value]) => [key, value ?? undefined])),
      compareHad: undefined,
    };
  }

  /** Makes a change that Back undoes. `undefined` restores a default. */
  set(changes: Params): void {
    this.follow(this.link(changes));
    this.record();
  }

  /** For dragging and typing: takes effect at once, and becomes one step of history on settling. */
  adjust(changes: Params): void {
    this.follow(this.link(changes));
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.record(), SETTLE_MS);
  }

  private follow(fragment: string): void {
    const { view, section, sql } = this.params;
    if (typeof view === 'string') this.left[view] = { section, sql };
    this.params = restore(decodeParams(fragment));
  }

  private record(): void {
    clearTimeout(this.timer);
    if (this.link() !== location.hash) history.pushState(null, '', this.link());
  }
}

export const route = new Route();
