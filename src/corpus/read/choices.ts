export const ROLES = ['text', 'title', 'date', 'group', 'authors', 'id'] as const;
export type Role = (typeof ROLES)[number];

export const DAY_ORDERS = ['day-first', 'month-first', 'year-first'] as const;
export type DayOrder = (typeof DAY_ORDERS)[number];

/** Which column plays which role: a column's name, null for none, or absent for our guess. */
export interface ImportChoices extends Partial<Record<Role, string | null>> {
  /** How to read 01/02/2024. */
  dayOrder?: DayOrder;
  /** Columns to keep for each abstract, besides its journal, category, country, type and number of authors. */
  covariates?: string[];
}
