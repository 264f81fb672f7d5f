import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CallproofError, messageOf } from '../../support/errors.ts';
import type { Puppet } from '../network/compile-puppet.ts';
import { encodeGguf } from './gguf.ts';
import { encodeHuggingFace } from './hugging-face.ts';

export type ModelFormat = 'gguf' | 'safetensors';

/** What a model is called in a folder of our making. */
export const MODEL_NAMES: Record<ModelFormat, string> = { gguf: 'puppet.gguf', safetensors: 'puppet' };

/** Writes one GGUF file, or a Hugging Face folder. */
export function writePuppet(puppet: Puppet, format: ModelFormat, path: string): void {
  const files = format === 'gguf' ? { '': encodeGguf(puppet) } : encodeHuggingFace(puppet);
  try {
    for (const [name, content] of Object.entries(files)) {
      const file = join(path, name);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, content);
    }
  } catch (error) {
    throw new CallproofError('file', `Cannot write the model to ${path} (${messageOf(error)}).`);
  }
}
