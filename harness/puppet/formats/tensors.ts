import { endianness } from 'node:os';
import { type Matrix, NORM_WEIGHT, WIDTH } from '../network/architecture.ts';
import type { Puppet } from '../network/compile-puppet.ts';
import type { Layer } from '../network/layers.ts';

type LayerPart = keyof Layer | 'attentionNorm' | 'feedForwardNorm';

/** What a file format calls each tensor, without the final `.weight`. */
export interface TensorNames {
  embedding: string;
  finalNorm: string;
  readout: string;
  layerPrefix: string;
  layer: Record<LayerPart, string>;
}

interface Tensor {
  name: string;
  /** Rows first. */
  shape: number[];
  /** Little-endian 32-bit floats. */
  data: Buffer;
}

export function tensorsOf(puppet: Puppet, names: TensorNames): Tensor[] {
  return [
    weights(names.embedding, puppet.embedding),
    ...puppet.layers.flatMap((layer, index) => {
      const name = (part: LayerPart): string => `${names.layerPrefix}.${index}.${names.layer[part]}`;
      return [
        norm(name('attentionNorm')),
        norm(name('feedForwardNorm')),
        ...Object.entries(layer).map(([part, matrix]) => weights(name(part as keyof Layer), matrix)),
      ];
    }),
    norm(names.finalNorm),
    weights(names.readout, puppet.readout),
  ];
}

function weights(name: string, { rows, columns, values }: Matrix): Tensor {
  return { name: `${name}.weight`, shape: [rows, columns], data: littleEndian(values) };
}

function norm(name: string): Tensor {
  return {
    name: `${name}.weight`,
    shape: [WIDTH],
    data: littleEndian(new Float32Array(WIDTH).fill(NORM_WEIGHT)),
  };
}

function littleEndian(values: Float32Array): Buffer {
  const bytes = Buffer.from(values.buffer);
  return endianness() === 'LE' ? bytes : Buffer.from(bytes).swap32();
}
