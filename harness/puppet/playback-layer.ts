import { HEAD_SIZE } from './architecture.ts';
import { clockTicks, HANDS, type Tick } from './clock.ts';
import { blankLayer, DECISIVE, fireWhen, type Layer, SCORE_SCALE, STILL_ROW } from './layer.ts';
import { digits, type Registers, SLOT } from './residual.ts';
import type { Vocabulary } from './vocabulary.ts';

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
