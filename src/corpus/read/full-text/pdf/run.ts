/** A run of text in one font. Positions are in points, from the page's lower left corner. */
export interface Run {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
  font: string;
  /** What a tagged PDF says it is part of, such as `Caption`. */
  tag?: string;
}
