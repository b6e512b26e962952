import { plot, type PlotOptions } from '@observablehq/plot';

import { FIXED, type ChartOptions } from '../../report/figures/figure.ts';

const STYLE = { fontFamily: 'var(--sans)', fontSize: '12px', overflow: 'visible' };
const MARKS = `:scope > :not(style, .${FIXED}, [aria-label*="-axis"], [aria-label$="-grid"])`;

/** Returns a function that draws a chart into a container, or updates the one that is there. */
export function chartDrawer(container: HTMLElement) {
  let frame: string | undefined;

  function rebuild(options: PlotOptions) {
    container.onpointerenter = null;
    const svg = plot({ style: STYLE, ...options });
    // To a screen reader the chart is one picture; its table has the numbers.
    svg.setAttribute('aria-hidden', 'true');
    container.replaceChildren(svg);
  }

  return ({ update, ...options }: ChartOptions): void => {
    const before = frame;
    frame = update && JSON.stringify([options.width, update.frame]);
    const svg = container.firstElementChild;
    if (!update || !svg || frame !== before || container.matches(':hover')) return rebuild(options);

    const bare = { axis: null, grid: false };
    const [x, y] = [options.x, options.y].map((scale) => ({ ...scale, ...bare }));
    const fresh = plot({ ...options, x, y, marks: update.marks });
    svg.querySelectorAll(MARKS).forEach((mark) => mark.remove());
    const fixed = svg.querySelector(`.${FIXED}`);
    fresh.querySelectorAll(MARKS).forEach((mark) => svg.insertBefore(mark, fixed));
    // The tooltip is made when a pointer comes that could show it.
    container.onpointerenter = () => rebuild(options);
  };
}
