import { onDestroy } from 'svelte';
import { getIsShown } from './shown.ts';

type Take = (files: File[]) => unknown;

const targets = new Set<{ isShown: () => boolean; take: Take }>();

/** Gives the component being set up the files that are dropped on the page while it is shown. */
export function takeDroppedFiles(take: Take): void {
  const target = { isShown: getIsShown(), take };
  targets.add(target);
  onDestroy(() => targets.delete(target));
}

/**
 * A section is set up after its view, so the last handler on the screen belongs to the innermost
 * component.
 */
export const dropTarget = (): Take | undefined =>
  [...targets].findLast(({ isShown }) => isShown())?.take;
