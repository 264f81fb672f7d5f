import { GEAR_RATIO } from './architecture.ts';

export const HANDS = 3;

// A server may run a few tokens past the end of a script, which must not look like an earlier step.
const OVERRUN = 8;

/** How to recognise one distance from the anchor. */
export interface Tick {
  /** The cosine and sine of each hand. */
  direction: number[];
  /** The dot product of `direction` with the clock at this distance. */
  match: number;
  /** How far below `match` it stays at every other distance. */
  gap: number;
}

/** A tick for each distance in scripts of up to `length` tokens. */
export function clockTicks(length: number): Tick[] {
  const directions = Array.from({ length: length + OVERRUN }, (_, distance) => directionAt(distance));
  // Attention splits between the key and the anchor, so a score reaches the residual through tanh.
  const readings = directions.map((direction) => direction.map((score) => 2 * Math.tanh(score / 2)));
  return directions.map((direction, distance) => {
    const products = readings.map((reading) => dot(direction, reading));
    const [match = 0] = products.splice(distance, 1);
    return { direction, match, gap: match - Math.max(...products) };
  });
}

function directionAt(distance: number): number[] {
  return Array.from({ length: HANDS }, (_, hand) => distance / GEAR_RATIO ** hand).flatMap((angle) => [
    Math.cos(angle),
    -Math.sin(angle),
  ]);
}

function dot(first: readonly number[], second: readonly number[]): number {
  return first.reduce((sum, value, index) => sum + value * (second[index] ?? 0), 0);
}
