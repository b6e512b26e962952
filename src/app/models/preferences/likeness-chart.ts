import * as Plot from '@observablehq/plot';
import { profileName, type ProfileInfo } from '../../../counts/formats/profile-file.ts';
import { clamp } from '../../../math/vectors.ts';
import type { Likeness } from '../../../profiles/preferences/likeness.ts';
import { formatShare } from '../../../text/format.ts';
import type { TableData } from '../../../text/table.ts';
import { familyColour } from '../../../report/figures/palette.ts';
import { placeLabels } from './place-labels.ts';

const [PADDING, LETTER_WIDTH, FEW_TEXTS] = [30, 6.1, 100];
const namesOf = (profiles: ProfileInfo[]) => [...profiles.map(profileName), 'Human text'];

const nearestTo = ({ distances }: Likeness, i: number) =>
  [...distances.keys()].filter((j) => j !== i).sort((a, b) => distances[i][a] - distances[i][b])[0];

/** Drawn in pixels, with one scale for both directions so that distances can be compared. */
export function likenessChart(
  likeness: Likeness,
  profiles: ProfileInfo[],
  width: number,
): Plot.PlotOptions {
  const names = namesOf(profiles);
  const [across, up] = [0, 1].map((axis) => {
    const values = likeness.points.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { middle: (low + high) / 2, range: Math.max(0.01, high - low) };
  });
  const tallest = clamp(26 * names.length, 220, 620);
  const scale = Math.min((width - 2 * PADDING) / across.range, (tallest - 2 * PADDING) / up.range);
  // A narrow map is low too, and then needs only some room for its labels.
  const height = Math.min(tallest, scale * up.range + 2 * PADDING + 6 * names.length);

  const dots = likeness.points.map(([x, y], i) => {
    const profile = profiles.at(i);
    const nearest = nearestTo(likeness, i);
    const colour = profile ? familyColour(profile.family) : 'var(--ink)';
    return {
      x: width / 2 + scale * (x - across.middle),
      y: height / 2 - scale * (y - up.middle),
      name: names[i],
      labelWidth: LETTER_WIDTH * names[i].length,
      colour,
      fill: profile && profile.machineDocuments < FEW_TEXTS ? 'var(--paper)' : colour,
      title: `${names[i]}\nNearest: ${names[nearest]}, at ${formatShare(likeness.distances[i][nearest])}`,
    };
  });
  const labels = placeLabels(dots, { width, height: height - 20 }).flatMap((box, i) => {
    if (!box) return [];
    const { x, y, name, colour } = dots[i];
    const x2 = clamp(x, box.x - box.width / 2, box.x + box.width / 2);
    const y2 = clamp(y, box.y - box.height / 2, box.y + box.height / 2);
    // Widths are estimates, so the text hugs the end of its box that is nearer its dot.
    const side = Math.abs(box.x - x) < box.width / 2 ? 0 : Math.sign(box.x - x);
    return [
      { name, colour, side, x: box.x - (side * box.width) / 2, y: box.y, x1: x, y1: y, x2, y2 },
    ];
  });
  const bar = Number((Math.min(120, width / 4) / scale).toPrecision(1));

  return {
    height,
    margin: 0,
    color: { type: 'identity' },
    x: { domain: [0, width], axis: null },
    y: { domain: [height, 0], axis: null },
    marks: [
      Plot.link(labels, {
        x1: 'x1',
        y1: 'y1',
        x2: 'x2',
        y2: 'y2',
        stroke: 'colour',
        strokeOpacity: 0.5,
      }),
      Plot.dot(dots, { x: 'x', y: 'y', r: 4.5, fill: 'fill', stroke: 'colour', strokeWidth: 1.5 }),
      ...(['end', 'middle', 'start'] as const).map((textAnchor, i) =>
        Plot.text(
          labels.filter(({ side }) => side === i - 1),
          {
            x: 'x',
            y: 'y',
            text: 'name',
            textAnchor,
            fontSize: 11,
            fill: 'var(--ink)',
            stroke: 'var(--paper)',
          },
        ),
      ),
      Plot.ruleY([height - 8], { x1: 0, x2: bar * scale, stroke: 'var(--muted)', strokeWidth: 2 }),
      Plot.text([[bar * scale + 6, height - 8]], {
        text: () => `a distance of ${formatShare(bar, bar < 0.01 ? 1 : 0)}`,
        textAnchor: 'start',
        fill: 'var(--muted)',
      }),
      Plot.tip(dots, Plot.pointer({ x: 'x', y: 'y', title: 'title', fill: 'var(--paper)' })),
    ],
  };
}

export function likenessTable(likeness: Likeness, profiles: ProfileInfo[]): TableData {
  const names = namesOf(profiles);
  return {
    columns: [
      { label: 'Profile' },
      { label: 'Nearest' },
      ...names.map((label) => ({ label, format: (distance: number) => formatShare(distance) })),
    ],
    rows: likeness.distances.map((row, i) => [names[i], names[nearestTo(likeness, i)], ...row]),
  };
}
