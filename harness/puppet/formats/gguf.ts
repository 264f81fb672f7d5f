import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { CallproofError, messageOf } from '../../support/errors.ts';
import { HEAD_SIZE, HEADS, NORM_EPSILON, ROPE_BASE, WIDTH } from '../network/architecture.ts';
import type { Puppet } from '../network/compile-puppet.ts';
import { byteLevelText, ONLY_MERGE, type Token } from '../network/vocabulary.ts';
import { type TensorNames, tensorsOf } from './tensors.ts';

const GGUF_MAGIC = 'GGUF';

const VALUE_TYPE = { u32: 4, i32: 5, f32: 6, bool: 7, string: 8, array: 9 } as const;

export const TOKEN_TYPE = { normal: 1, control: 3, userDefined: 4, byte: 6 } as const;

const VERSION = 3;
const ALIGNMENT = 32;
const FLOAT_32 = 0;

const NAMES: TensorNames = {
  embedding: 'token_embd',
  finalNorm: 'output_norm',
  readout: 'output',
  layerPrefix: 'blk',
  layer: {
    attentionNorm: 'attn_norm',
    query: 'attn_q',
    key: 'attn_k',
    value: 'attn_v',
    output: 'attn_output',
    feedForwardNorm: 'ffn_norm',
    gate: 'ffn_gate',
    up: 'ffn_up',
    down: 'ffn_down',
  },
};

interface Value {
  type: number;
  bytes: Buffer;
}

export function encodeGguf(puppet: Puppet): Buffer {
  const tensors = tensorsOf(puppet, NAMES);
  const metadata = Object.entries(metadataOf(puppet));
  const header = [Buffer.from(GGUF_MAGIC), u32(VERSION).bytes, u64(tensors.length), u64(metadata.length)];
  for (const [key, value] of metadata) header.push(string(key).bytes, u32(value.type).bytes, value.bytes);

  const blocks = tensors.map(({ data }) => aligned(data));
  let offset = 0;
  for (const [index, { name, shape }] of tensors.entries()) {
    header.push(string(name).bytes, u32(shape.length).bytes, ...shape.toReversed().map(u64));
    header.push(u32(FLOAT_32).bytes, u64(offset));
    offset += blocks[index]?.length ?? 0;
  }
  return Buffer.concat([aligned(Buffer.concat(header)), ...blocks]);
}

function metadataOf({ traits, vocabulary, layers, neurons, contextLength }: Puppet): Record<string, Value> {
  const { tokens, bos, ends } = vocabulary;
  const [end, secondEnd, thirdEnd] = ends;
  return {
    'general.architecture': string('llama'),
    'general.name': string('callproof puppet'),
    'general.file_type': u32(FLOAT_32),
    'llama.context_length': u32(contextLength),
    'llama.embedding_length': u32(WIDTH),
    'llama.block_count': u32(layers.length),
    'llama.feed_forward_length': u32(neurons),
    'llama.vocab_size': u32(tokens.length),
    'llama.attention.head_count': u32(HEADS),
    'llama.attention.head_count_kv': u32(1),
    'llama.attention.key_length': u32(HEAD_SIZE),
    'llama.attention.value_length': u32(HEAD_SIZE),
    'llama.attention.layer_norm_rms_epsilon': f32(NORM_EPSILON),
    'llama.rope.dimension_count': u32(HEAD_SIZE),
    'llama.rope.freq_base': f32(ROPE_BASE),
    'tokenizer.chat_template': string(traits.chatTemplate),
    'tokenizer.ggml.model': string('gpt2'),
    'tokenizer.ggml.pre': string('qwen2'),
    'tokenizer.ggml.tokens': array('string', tokens.map(textOf).map(string)),
    'tokenizer.ggml.token_type': array('i32', tokens.map(typeOf).map(u32)),
    'tokenizer.ggml.merges': array('string', [string(ONLY_MERGE)]),
    'tokenizer.ggml.add_bos_token': { type: VALUE_TYPE.bool, bytes: Buffer.of(bos === undefined ? 0 : 1) },
    // Left out, the id defaults to that of a byte token.
    'tokenizer.ggml.bos_token_id': u32(bos ?? end),
    'tokenizer.ggml.eos_token_id': u32(end),
    // llama.cpp reads further end tokens from the two named ids, and Ollama's own engine from the list.
    ...(secondEnd !== undefined && { 'tokenizer.ggml.eom_token_id': u32(secondEnd) }),
    ...(thirdEnd !== undefined && { 'tokenizer.ggml.eot_token_id': u32(thirdEnd) }),
    'tokenizer.ggml.eos_token_ids': array('i32', ends.map(u32)),
  };
}

function textOf(token: Token): string {
  if (token.kind === 'added') return token.text;
  return token.kind === 'twin'
    ? `<0x${token.bytes.toString('hex').toUpperCase()}>`
    : byteLevelText(token.bytes);
}

function typeOf(token: Token): number {
  if (token.kind === 'added') return token.control ? TOKEN_TYPE.control : TOKEN_TYPE.userDefined;
  return token.kind === 'twin' ? TOKEN_TYPE.byte : TOKEN_TYPE.normal;
}

function u32(value: number): Value {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32LE(value);
  return { type: VALUE_TYPE.u32, bytes };
}

function f32(value: number): Value {
  const bytes = Buffer.alloc(4);
  bytes.writeFloatLE(value);
  return { type: VALUE_TYPE.f32, bytes };
}

function u64(value: number): Buffer {
  const bytes = Buffer.alloc(8);
  bytes.writeBigUInt64LE(BigInt(value));
  return bytes;
}

function string(text: string): Value {
  const bytes = Buffer.from(text);
  return { type: VALUE_TYPE.string, bytes: Buffer.concat([u64(bytes.length), bytes]) };
}

function array(type: keyof typeof VALUE_TYPE, items: Value[]): Value {
  const parts = [u32(VALUE_TYPE[type]).bytes, u64(items.length), ...items.map(({ bytes }) => bytes)];
  return { type: VALUE_TYPE.array, bytes: Buffer.concat(parts) };
}

function aligned(bytes: Buffer): Buffer {
  return Buffer.concat([bytes], Math.ceil(bytes.length / ALIGNMENT) * ALIGNMENT);
}

/** The key-value header of a GGUF file. The tensors after it, which may be huge, are not read. */
export async function readGgufMetadata(path: string): Promise<Map<string, unknown>> {
  // It takes a tenth of a second to load, and most runs read no model.
  const { gguf } = await import('@huggingface/gguf');
  try {
    const { metadata, tensorInfoByteRange } = await gguf(resolve(path), { allowLocalFile: true });
    // The library reads zeros past the end of a file.
    if (tensorInfoByteRange[1] > statSync(path).size) throw new Error('it ends inside its header');
    return new Map(Object.entries(metadata));
  } catch (error) {
    throw new CallproofError('file', `${path}: cannot be read as a GGUF file (${messageOf(error)})`);
  }
}
