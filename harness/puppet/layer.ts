import { HEAD_SIZE, HEADS, WIDTH } from './architecture.ts';
import { Matrix } from './matrix.ts';
import { digits, type Register, SLOT } from './residual.ts';

/** A score or gate this far from its rival is as good as infinite, and silu passes it unchanged. */
export const DECISIVE = 32;

/** The slowest rotary pair stands still over any context, so scores on this row ignore position. */
export const STILL_ROW = HEAD_SIZE - 2;

/** Undoes the scaling of attention scores. */
export const SCORE_SCALE = Math.sqrt(HEAD_SIZE);

export type Layer = Record<'query' | 'key' | 'value' | 'output' | 'gate' | 'up' | 'down', Matrix>;

/** A layer whose heads attend to the highest key on the still row, and whose neurons output silu(gate). */
export function blankLayer(neurons: number): Layer {
  const layer = {
    query: new Matrix(HEADS * HEAD_SIZE, WIDTH),
    key: new Matrix(HEAD_SIZE, WIDTH),
    value: new Matrix(HEAD_SIZE, WIDTH),
    output: new Matrix(WIDTH, HEADS * HEAD_SIZE),
    gate: new Matrix(neurons, WIDTH),
    up: new Matrix(neurons, WIDTH),
    down: new Matrix(WIDTH, neurons),
  };
  for (let neuron = 0; neuron < neurons; neuron++) layer.up.set(neuron, SLOT.one, 1);
  for (let head = 0; head < HEADS; head++) {
    layer.query.set(head * HEAD_SIZE + STILL_ROW, SLOT.one, DECISIVE * SCORE_SCALE);
  }
  return layer;
}

/** Sets a neuron's gate to DECISIVE + `bias` when each register holds its value, and far lower otherwise. */
export function fireWhen(layer: Layer, neuron: number, conditions: [Register, number][], bias = 0): void {
  let fullMatch = 0;
  for (const [register, value] of conditions) {
    layer.gate.setAcross(neuron, register.at, digits(register, value), DECISIVE);
    fullMatch += DECISIVE * register.size;
  }
  layer.gate.set(neuron, SLOT.one, DECISIVE - fullMatch + bias);
}
