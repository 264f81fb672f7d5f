import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { dataFileReader } from '../../support/data-file.ts';

interface Family {
  reference_models?: { repo: string; default_generation_prompt?: string }[];
}

const text = { type: 'string' };
const readFamily = dataFileReader<Family>({
  type: 'object',
  properties: {
    reference_models: {
      type: 'array',
      items: {
        type: 'object',
        required: ['repo'],
        properties: { repo: text, default_generation_prompt: text },
      },
    },
  },
});

/** How each model's prompt usually ends, by the folder's family.json. That decides who opens the reasoning. */
export function readFamilyPrompts(folder: string): Map<string, string> {
  const path = join(folder, 'family.json');
  const models = existsSync(path) ? (readFamily(path).value.reference_models ?? []) : [];
  return new Map(models.map(({ repo, default_generation_prompt = '' }) => [repo, default_generation_prompt]));
}
