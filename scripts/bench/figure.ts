/** One line of the table. */
export interface Figure {
  what: string;
  measured: string;
  beside?: string;
  ratio?: number;
  /** Absent where the figure is given only for scale. */
  goal?: { text: string; isMet: boolean };
}

/** Measures, and throws if any output is wrong. */
export type Row = () => AsyncIterable<Figure>;

export function atMost(ratio: number, limit: number): Pick<Figure, 'ratio' | 'goal'> {
  return { ratio, goal: { text: `at most ${limit}×`, isMet: ratio <= limit } };
}

export function atLeast(ratio: number, limit: number): Pick<Figure, 'ratio' | 'goal'> {
  return { ratio, goal: { text: `at least ${limit}×`, isMet: ratio >= limit } };
}

export function within(ms: number, limitMs: number): Pick<Figure, 'measured' | 'goal'> {
  return { measured: duration(ms), goal: { text: `within ${duration(limitMs)}`, isMet: ms <= limitMs } };
}

export function duration(ms: number): string {
  return ms < 1000 ? `${Number(ms.toPrecision(3))} ms` : `${Number((ms / 1000).toPrecision(3))} s`;
}

export function count(value: number): string {
  return Math.round(value).toLocaleString('en-US');
}
