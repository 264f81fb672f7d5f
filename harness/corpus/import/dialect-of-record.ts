import type { ImportedRecord } from './imported-record.ts';

const ANY = /./;

// A family may span several dialects. A model that fits no pattern is refused, never guessed at.
const FAMILIES: Record<string, [model: RegExp, dialect: string][]> = {
  deepseek: [
    [/V4\.1(?!\d)/i, 'deepseek-v4.1'],
    [/V4(?![.\d])/i, 'deepseek-v4'],
    [/V3\.2(?!\d|-Exp)/i, 'deepseek-v3.2'],
    [/V3\.1(?!\d)|V3\.2-Exp/i, 'deepseek-v3.1'],
    [/V3(?![.\d])|R1/i, 'deepseek-v3'],
  ],
  gemma4: [[ANY, 'gemma4']],
  glm: [
    [/GLM-4\.[56]/i, 'glm-4.5'],
    [/GLM-(4\.7|5)/i, 'glm-4.7'],
  ],
  'gpt-oss': [[ANY, 'harmony']],
  kimi: [
    [/Kimi-K2/i, 'kimi-k2'],
    [/Kimi-K3/i, 'kimi-k3'],
  ],
  llama: [
    [/Llama-3/i, 'llama3-json'],
    [/Llama-4/i, 'pythonic'],
  ],
  minimax: [
    [/MiniMax-M2/i, 'minimax-m2'],
    [/MiniMax-M3/i, 'minimax-m3'],
  ],
  mistral: [
    [/7B-Instruct-v0\.3|Nemo|Ministral-8B/i, 'mistral-json'],
    [/Magistral|Devstral|Ministral-3-|Small-(3\.2|4)|Medium-3/i, 'mistral-args'],
  ],
  nemotron: [[/Nemotron-3/i, 'qwen3-xml']],
  'qwen3-hermes': [[ANY, 'hermes']],
  'qwen3-xml': [[ANY, 'qwen3-xml']],
};

/** A family that is not listed stands for the dialect of the same name, if there is one. */
export function dialectOfRecord({ family, models }: ImportedRecord): string | undefined {
  if (!Object.hasOwn(FAMILIES, family)) return family;
  return FAMILIES[family]?.find(([model]) => model.test(models[0]))?.[1];
}
