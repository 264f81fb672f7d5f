import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gguf } from '@huggingface/gguf';

const ALL_BYTES = Array.from({ length: 256 }, (_, byte) => byte);
const SHIFTED = ALL_BYTES.filter((byte) => byte <= 32 || (byte >= 127 && byte <= 160) || byte === 173);
const spell = (byte) => String.fromCharCode(SHIFTED.includes(byte) ? 256 + SHIFTED.indexOf(byte) : byte);
const BYTE_OF = new Map(ALL_BYTES.map((byte) => [spell(byte), byte]));
const PARTS = ['attentionNorm', 'query', 'key', 'value', 'output', 'feedForwardNorm', 'gate', 'up', 'down'];

/** Reads a written puppet back, for `generate`. */
export async function loadModel(path) {
  return statSync(path).isDirectory() ? loadFolder(path) : loadGguf(path);
}

async function loadGguf(path) {
  const { metadata, tensorInfos, tensorDataOffset } = await gguf(path, { allowLocalFile: true });
  const get = (key) => metadata[key];
  const file = readFileSync(path);
  const tensor = (name) => {
    const { shape, offset } = tensorInfos.find((info) => info.name === `${name}.weight`);
    const start = Number(tensorDataOffset + offset);
    return floats(file.subarray(start, start + 4 * Number(shape.reduce((product, side) => product * side))));
  };
  const types = get('tokenizer.ggml.token_type');
  const texts = get('tokenizer.ggml.tokens');
  return {
    ...weights(tensor, ['token_embd', 'output_norm', 'output'], 'blk', get('llama.block_count'), [
      ...['attn_norm', 'attn_q', 'attn_k', 'attn_v', 'attn_output'],
      ...['ffn_norm', 'ffn_gate', 'ffn_up', 'ffn_down'],
    ]),
    ...tokenizer(
      texts,
      (id) => types[id] === 3 || types[id] === 4,
      (id) => types[id] === 6,
    ),
    chatTemplate: get('tokenizer.chat_template'),
    endIds: get('tokenizer.ggml.eos_token_ids'),
    headSize: get('llama.attention.key_length'),
    epsilon: get('llama.attention.layer_norm_rms_epsilon'),
    ropeBase: get('llama.rope.freq_base'),
    pairOf: (pair) => [2 * pair, 2 * pair + 1],
  };
}

function loadFolder(path) {
  const json = (name) => JSON.parse(readFileSync(join(path, name), 'utf8'));
  const config = json('config.json');
  const { model, added_tokens } = json('tokenizer.json');
  const file = readFileSync(join(path, 'model.safetensors'));
  const data = 8 + file.readUInt32LE(0);
  const index = JSON.parse(file.toString('utf8', 8, data));
  const tensor = (name) =>
    floats(file.subarray(...index[`${name}.weight`].data_offsets.map((at) => data + at)));
  const texts = [];
  for (const [text, id] of Object.entries(model.vocab)) texts[id] = text;
  return {
    ...weights(
      tensor,
      ['model.embed_tokens', 'model.norm', 'lm_head'],
      'model.layers',
      config.num_hidden_layers,
      [
        ...[
          'input_layernorm',
          'self_attn.q_proj',
          'self_attn.k_proj',
          'self_attn.v_proj',
          'self_attn.o_proj',
        ],
        ...['post_attention_layernorm', 'mlp.gate_proj', 'mlp.up_proj', 'mlp.down_proj'],
      ],
    ),
    ...tokenizer(
      texts,
      (id) => added_tokens.some((token) => token.id === id),
      () => false,
    ),
    chatTemplate: json('tokenizer_config.json').chat_template,
    endIds: json('generation_config.json').eos_token_id,
    headSize: config.head_dim,
    epsilon: config.rms_norm_eps,
    ropeBase: config.rope_theta,
    pairOf: (pair) => [pair, pair + config.head_dim / 2],
  };
}

function floats(bytes) {
  return new Float32Array(new Uint8Array(bytes).buffer);
}

function weights(tensor, outerNames, prefix, length, partNames) {
  const [embedding, finalNorm, readout] = outerNames.map(tensor);
  const layers = Array.from({ length }, (_, layer) =>
    Object.fromEntries(PARTS.map((part, index) => [part, tensor(`${prefix}.${layer}.${partNames[index]}`)])),
  );
  return { embedding, finalNorm, readout, layers };
}

function tokenizer(texts, isAdded, isHexByte) {
  const added = texts.filter((_, id) => isAdded(id)).sort((first, second) => second.length - first.length);
  const pattern = new RegExp(`(${added.map((text) => text.replace(/[^\w\s]/g, '\\$&')).join('|')})`);
  return {
    encode: (prompt) =>
      prompt
        .split(pattern)
        .flatMap((part, index) => (index % 2 === 1 ? [part] : Array.from(Buffer.from(part), spell)))
        .map((text) => texts.indexOf(text)),
    bytesOf(id) {
      if (isHexByte(id)) return Buffer.from(texts[id].slice(3, 5), 'hex');
      const bytes = Array.from(texts[id], (character) => BYTE_OF.get(character));
      return Buffer.from(isAdded(id) || bytes.includes(undefined) ? texts[id] : bytes);
    },
  };
}
