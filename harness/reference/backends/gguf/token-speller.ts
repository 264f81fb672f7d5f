import { byteLevelBytes } from '../../../puppet/byte-level-text.ts';
import { CallproofError } from '../../../support/errors.ts';
import { excerpt } from '../../../support/text.ts';

const TOKEN_TYPE = { normal: 1, unused: 5, byte: 6 };

function fromSentencePiece(text: string): Buffer {
  return Buffer.from(text.replaceAll('▁', ' '));
}

const SPELLINGS = new Map<unknown, (text: string) => Buffer>([
  ['gpt2', byteLevelBytes],
  ['llama', fromSentencePiece],
  ['gemma4', fromSentencePiece],
  ['t5', fromSentencePiece],
]);

/**
 * The exact bytes of each token, markers included. The library's detokenizer gives only whole strings,
 * and for some vocabularies takes out the space before punctuation, which would damage arguments.
 */
export function tokenSpeller(metadata: ReadonlyMap<string, unknown>): (token: number) => Buffer {
  const [kind, texts, types] = ['model', 'tokens', 'token_type'].map((name) =>
    metadata.get(`tokenizer.ggml.${name}`),
  );
  const spell = SPELLINGS.get(kind);
  if (!spell || !Array.isArray(texts)) {
    throw new CallproofError(
      'file',
      `The model's tokenizer, ${excerpt(String(kind))}, is not supported. Serve the model yourself and use its URL.`,
    );
  }
  return (token) => {
    const text = String(texts[token]);
    const type: unknown = Array.isArray(types) ? types[token] : TOKEN_TYPE.normal;
    if (type === TOKEN_TYPE.normal) return spell(text);
    if (type === TOKEN_TYPE.byte) return Buffer.from(text.slice('<0x'.length, -1), 'hex');
    return Buffer.from(type === TOKEN_TYPE.unused ? '' : text);
  };
}
