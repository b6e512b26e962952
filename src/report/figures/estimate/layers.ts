import type { ProfileInfo } from '../../../counts/formats/profile-file.ts';
import { releaseMonth } from '../../../estimate/bounds.ts';
import { hasEta, type Interval, type Reading } from '../../../estimate/result.ts';
import { sum } from '../../../math/vectors.ts';
import { memberColour, type LegendEntry } from '../palette.ts';

export const STACKINGS = ['total', 'family', 'model', 'profile'] as const;
export type Stacking = (typeof STACKINGS)[number];

/** One band of the stacked chart. */
export interface Layer extends LegendEntry {
  /** Positions in a period's `eta`. */
  components: number[];
  /** The models whose whole share it is, or none for a part of a model. */
  models: string[];
}

/** For models of different families that are shown together. */
const MIXED = '#7a8594';

/** Null where the period's figure is withheld, since its layers would add up to that. */
export const shareOf = (layer: Layer, period: Reading): number | null =>
  hasEta(period) && !period.rangeOnly ? sum(layer.components.map((i) => period.eta[i])) : null;

export function intervalOf({ models }: Layer, period: Reading): Interval | undefined {
  return (hasEta(period) ? period.byModel : null)?.find(
    (own) =>
      own.models.length === models.length && own.models.every((model) => models.includes(model)),
  );
}

/**
 * From the bottom up: families together, older models first. Stacked by model, those that the
 * data cannot tell apart share a layer.
 * @param profiles In the estimate's order.
 */
export function layersOf(profiles: ProfileInfo[], stacking: Stacking, alike: string[][]): Layer[] {
  if (stacking === 'total') return [];
  const nameOf = (model: string) => {
    const group = alike.find((models) => models.includes(model)) ?? [model];
    return group.length > 2 ? `${group[0]} or ${group.length - 1} like it` : group.join(' or ');
  };
  const labelOf = ({ family, model, prompt }: ProfileInfo) =>
    ({ family, model: nameOf(model), profile: `${model}, ${prompt}` })[stacking];

  const families = [...new Set(profiles.map((profile) => profile.family))];
  const ordered = profiles.toSorted(
    (a, b) =>
      families.indexOf(a.family) - families.indexOf(b.family) || releaseMonth(a) - releaseMonth(b),
  );
  const groups = [...new Set(ordered.map(labelOf))].map((label) =>
    ordered.filter((profile) => labelOf(profile) === label),
  );

  return groups.map((members) => {
    const { family } = members[0];
    const siblings = groups.filter((group) => group.every((profile) => profile.family === family));
    return {
      label: labelOf(members[0]),
      colour: siblings.includes(members)
        ? memberColour(family, siblings.indexOf(members), siblings.length)
        : MIXED,
      components: members.map((profile) => profiles.indexOf(profile) + 1),
      models: stacking === 'profile' ? [] : [...new Set(members.map(({ model }) => model))],
    };
  });
}
