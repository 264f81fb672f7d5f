import { blankLayer, DECISIVE, type Layer, STILL_ROW } from './layer.ts';
import { SLOT } from './residual.ts';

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
