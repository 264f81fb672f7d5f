import { GEAR_RATIO, WIDTH } from './architecture.ts';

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

/** Holds a number as binary digits of +1 and -1, so that a dot product tests for equality. */
export interface Register {
  at: number;
  size: number;
}

/** The residual stream's dimensions that hold one value each. */
export const SLOT = {
  /** Always 1: a llama has no biases, so they are weights on this. */
  one: 0,
  isKey: 1,
  /** On a key: its turn, from 1. */
  keyTurn: 2,
  /** The turn of the key in force. */
  turn: 3,
  /** This token equals the first token of the script in force. */
  isOpening: 4,
  /** 1 / (1 + openings since the key). */
  keyShare: 5,
  /** There has been more than one opening. */
  isRepeat: 6,
  /** There has been none: the model is still reading the prompt. */
  isWaiting: 7,
  /** A neuron has chosen the next token. */
  hasNext: 8,
  /** The first of two dimensions for each hand. */
  clock: 9,
} as const;

export interface Registers {
  token: Register;
  /** On a key: its script. */
  keyScript: Register;
  /** The script in force. */
  script: Register;
  next: Register;
}

export function allotRegisters(tokenCount: number, scriptCount: number): Registers {
  let free = SLOT.clock + 2 * HANDS;
  const allot = (count: number): Register => {
    const size = count.toString(2).length;
    free += size;
    if (free > WIDTH) throw new RangeError('Too many tokens and scripts for one puppet');
    return { at: free - size, size };
  };
  return {
    token: allot(tokenCount),
    keyScript: allot(scriptCount),
    script: allot(scriptCount),
    next: allot(tokenCount),
  };
}

export function digits(register: Register, value: number): number[] {
  return Array.from({ length: register.size }, (_, bit) => ((value >> bit) & 1 ? 1 : -1));
}
