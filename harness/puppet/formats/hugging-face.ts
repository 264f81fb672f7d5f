import type { JsonObject } from '../../support/json.ts';
import { HEAD_SIZE, HEADS, Matrix, NORM_EPSILON, ROPE_BASE, WIDTH } from '../network/architecture.ts';
import type { Puppet } from '../network/compile-puppet.ts';
import { byteLevelText, ONLY_MERGE, type Token } from '../network/vocabulary.ts';
import { type TensorNames, tensorsOf } from './tensors.ts';

const NAMES: TensorNames = {
  embedding: 'model.embed_tokens',
  finalNorm: 'model.norm',
  readout: 'lm_head',
  layerPrefix: 'model.layers',
  layer: {
    attentionNorm: 'input_layernorm',
    query: 'self_attn.q_proj',
    key: 'self_attn.k_proj',
    value: 'self_attn.v_proj',
    output: 'self_attn.o_proj',
    feedForwardNorm: 'post_attention_layernorm',
    gate: 'mlp.gate_proj',
    up: 'mlp.up_proj',
    down: 'mlp.down_proj',
  },
};

/** The files of a Hugging Face model folder, by name. */
export function encodeHuggingFace(puppet: Puppet): Record<string, Buffer | string> {
  const { traits, vocabulary } = puppet;
  const tokenIds = { bos_token_id: vocabulary.bos ?? null, eos_token_id: vocabulary.ends };
  return {
    'model.safetensors': safetensors(puppet),
    'config.json': withFloats(json({ ...configOf(puppet), ...tokenIds })),
    'generation_config.json': json(tokenIds),
    'tokenizer.json': json(tokenizerOf(puppet)),
    'tokenizer_config.json': json({
      ...traits.tokenizerConfig,
      tokenizer_class: 'PreTrainedTokenizerFast',
      bos_token: traits.bosToken ?? null,
      eos_token: traits.endTokens[0],
      model_max_length: puppet.contextLength,
      model_input_names: ['input_ids', 'attention_mask'],
      clean_up_tokenization_spaces: false,
      chat_template: traits.chatTemplate,
    }),
  };
}

function configOf({ vocabulary, layers, neurons, contextLength }: Puppet): JsonObject {
  return {
    architectures: ['LlamaForCausalLM'],
    model_type: 'llama',
    torch_dtype: 'float32',
    vocab_size: vocabulary.tokens.length,
    hidden_size: WIDTH,
    intermediate_size: neurons,
    hidden_act: 'silu',
    num_hidden_layers: layers.length,
    num_attention_heads: HEADS,
    num_key_value_heads: 1,
    head_dim: HEAD_SIZE,
    max_position_embeddings: contextLength,
    rms_norm_eps: NORM_EPSILON,
    rope_theta: Math.round(ROPE_BASE),
    tie_word_embeddings: false,
  };
}

// Python reads a number without a point as an int, which these two fields may not be.
function withFloats(config: string): string {
  return config.replace(/"(rms_norm_eps|rope_theta)": \d+/g, '$&.0');
}

function tokenizerOf({ vocabulary: { tokens } }: Puppet): JsonObject {
  const byteLevel = { type: 'ByteLevel', add_prefix_space: false, trim_offsets: false, use_regex: false };
  const matching = { single_word: false, lstrip: false, rstrip: false, normalized: false };
  return {
    version: '1.0',
    added_tokens: tokens.flatMap((token, id) =>
      token.kind === 'added' ? [{ id, content: token.text, special: token.special, ...matching }] : [],
    ),
    pre_tokenizer: byteLevel,
    decoder: byteLevel,
    model: {
      type: 'BPE',
      ignore_merges: false,
      vocab: Object.fromEntries(tokens.map((token, id) => [textOf(token), id])),
      merges: [ONLY_MERGE],
    },
  };
}

function textOf(token: Token): string {
  if (token.kind === 'added') return token.text;
  // Raw whitespace is outside the byte-level alphabet: the decoder passes it on, and no encoding yields it.
  return token.kind === 'twin' ? token.bytes.toString() : byteLevelText(token.bytes);
}

function safetensors(puppet: Puppet): Buffer {
  const layers = puppet.layers.map((layer) => ({
    ...layer,
    query: withPairsApart(layer.query),
    key: withPairsApart(layer.key),
  }));
  const tensors = tensorsOf({ ...puppet, layers }, NAMES);
  const index: JsonObject = { __metadata__: { format: 'pt' } };
  let offset = 0;
  for (const { name, shape, data } of tensors) {
    index[name] = { dtype: 'F32', shape, data_offsets: [offset, offset + data.length] };
    offset += data.length;
  }
  const text = JSON.stringify(index);
  const header = Buffer.from(text.padEnd(Math.ceil(text.length / 8) * 8));
  const size = Buffer.alloc(8);
  size.writeBigUInt64LE(BigInt(header.length));
  return Buffer.concat([size, header, ...tensors.map(({ data }) => data)]);
}

/** GGUF rotates neighbouring rows together; transformers rotates rows that are half a head apart. */
function withPairsApart({ rows, columns, values }: Matrix): Matrix {
  const moved = new Matrix(rows, columns);
  for (let row = 0; row < rows; row++) {
    const inHead = row % HEAD_SIZE;
    const target = row - inHead + Math.floor(inHead / 2) + (inHead % 2) * (HEAD_SIZE / 2);
    moved.values.set(values.subarray(row * columns, (row + 1) * columns), target * columns);
  }
  return moved;
}

function json(value: JsonObject): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
