import { blankLayer, DECISIVE, fireWhen, type Layer, STILL_ROW } from './layer.ts';
import { type Registers, SLOT } from './residual.ts';
import type { Vocabulary } from './vocabulary.ts';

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
