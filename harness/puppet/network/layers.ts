import { HEAD_SIZE, HEADS, Matrix, WIDTH } from './architecture.ts';
import { clockTicks, digits, HANDS, type Register, type Registers, SLOT, type Tick } from './residual.ts';
import type { Vocabulary } from './vocabulary.ts';

/** A score or gate this far from its rival is as good as infinite, and silu passes it unchanged. */
const DECISIVE = 32;

/** The slowest rotary pair stands still over any context, so scores on this row ignore position. */
const STILL_ROW = HEAD_SIZE - 2;

/** Undoes the scaling of attention scores. */
const SCORE_SCALE = Math.sqrt(HEAD_SIZE);

export type Layer = Record<'query' | 'key' | 'value' | 'output' | 'gate' | 'up' | 'down', Matrix>;

/** A layer whose heads attend to the highest key on the still row, and whose neurons output silu(gate). */
function blankLayer(neurons: number): Layer {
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
function fireWhen(layer: Layer, neuron: number, conditions: [Register, number][], bias = 0): void {
  let fullMatch = 0;
  for (const [register, value] of conditions) {
    layer.gate.setAcross(neuron, register.at, digits(register, value), DECISIVE);
    fullMatch += DECISIVE * register.size;
  }
  layer.gate.set(neuron, SLOT.one, DECISIVE - fullMatch + bias);
}

/** Copies the script of the highest key to every later token, and flags those that equal its first token. */
export function selectorLayer(vocabulary: Vocabulary, registers: Registers, neurons: number): Layer {
  const layer = blankLayer(neurons);
  layer.key.set(STILL_ROW, SLOT.keyTurn, 1);
  layer.value.set(0, SLOT.keyTurn, 1);
  layer.output.set(SLOT.turn, 0, 1);
  for (let bit = 0; bit < registers.script.size; bit++) {
    layer.value.set(1 + bit, registers.keyScript.at + bit, 1);
    layer.output.set(registers.script.at + bit, 1 + bit, 1);
  }

  for (const [script, { tokens }] of vocabulary.scripts.entries()) {
    const [first, second] = tokens;
    // An empty script opens with its end token, which prompts contain too. It needs no clock.
    if (first === undefined || second === undefined) continue;
    fireWhen(layer, script, [
      [registers.script, script],
      [registers.token, first],
    ]);
    layer.down.set(SLOT.isOpening, script, 1 / DECISIVE);
  }
  return layer;
}

/** Counts the openings since the key. The first one is the anchor: the place where generation began. */
export function anchorLayer(neurons: number): Layer {
  const layer = blankLayer(neurons);
  // The key and the openings tie, so the key's share of attention is 1, 1/2, 1/3 and so on.
  for (const slot of [SLOT.isKey, SLOT.isOpening, SLOT.turn]) layer.key.set(STILL_ROW, slot, 1);
  layer.value.set(0, SLOT.isKey, 1);
  layer.output.set(SLOT.keyShare, 0, 1);

  flagShare(layer, 0, SLOT.isRepeat, { off: 1 / 2, on: 1 / 3 });
  flagShare(layer, 1, SLOT.isWaiting, { off: 1 / 2, on: 1 });
  return layer;
}

function flagShare(
  layer: Layer,
  neuron: number,
  flag: number,
  { off, on }: { off: number; on: number },
): void {
  const slope = (2 * DECISIVE) / (on - off);
  layer.gate.set(neuron, SLOT.keyShare, slope);
  layer.gate.set(neuron, SLOT.one, DECISIVE - slope * on);
  layer.down.set(flag, neuron, 1 / DECISIVE);
}

// Outweighs whatever the clock reads before there is an anchor.
const VETO = -(2 ** 14);

/** Reads the distance to the anchor as a clock. One neuron for each step of each script names the next token. */
export function playbackLayer(vocabulary: Vocabulary, registers: Registers, neurons: number): Layer {
  const layer = blankLayer(neurons);
  wireClock(layer);

  let neuron = 0;
  const write = (token: number): void => {
    layer.down.setDown(registers.next.at, neuron, digits(registers.next, token), 1 / DECISIVE);
    layer.down.set(SLOT.hasNext, neuron++, 1 / DECISIVE);
  };
  const ticks = clockTicks(Math.max(0, ...vocabulary.scripts.map(({ tokens }) => tokens.length)));
  for (const [script, { tokens }] of vocabulary.scripts.entries()) {
    for (const [step, token] of tokens.entries()) {
      const previous = tokens[step - 1];
      if (previous === undefined) {
        fireWhen(layer, neuron, [[registers.script, script]], -2 * DECISIVE);
        layer.gate.set(neuron, SLOT.isWaiting, 2 * DECISIVE);
      } else {
        const { direction, match, gap } = ticks[step - 1] as Tick;
        const gain = (2 * DECISIVE) / gap;
        fireWhen(
          layer,
          neuron,
          [
            [registers.script, script],
            [registers.token, previous],
          ],
          -gain * match,
        );
        layer.gate.setAcross(neuron, SLOT.clock, direction, gain);
        layer.gate.set(neuron, SLOT.isWaiting, VETO);
      }
      write(token);
    }
  }
  fireWhen(layer, neuron, [[registers.token, vocabulary.derailed]]);
  write(vocabulary.ends[0]);
  return layer;
}

// The key and the anchor tie on the still row. Each head breaks the tie by one rotary row of the anchor.
function wireClock(layer: Layer): void {
  for (const slot of [SLOT.isKey, SLOT.isOpening, SLOT.turn]) layer.key.set(STILL_ROW, slot, 1);
  layer.key.set(STILL_ROW, SLOT.isRepeat, -1);
  layer.value.set(0, SLOT.isOpening, 2);
  layer.value.set(0, SLOT.isKey, -2);
  for (let hand = 0; hand < HANDS; hand++) layer.key.set(2 * hand, SLOT.isOpening, 1);
  for (let head = 0; head < 2 * HANDS; head++) {
    layer.query.set(head * HEAD_SIZE + head, SLOT.one, SCORE_SCALE);
    layer.output.set(SLOT.clock + head, head * HEAD_SIZE, 1);
  }
}
