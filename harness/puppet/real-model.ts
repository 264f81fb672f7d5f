import { existsSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { CallproofError, messageOf } from '../support/errors.ts';
import { decodeText, readStream, readText } from '../support/files.ts';
import { isObject, type JsonObject, parseJson } from '../support/json.ts';
import { readGgufMetadata, TOKEN_TYPE } from './formats/gguf.ts';

/** What is borrowed from a real model so that a puppet looks like it. Never its weights. */
export interface RealModel {
  /** For the report. */
  origin: string;
  chatTemplate?: string;
  /** Each added token, and whether the source marks it: GGUF as CONTROL, a tokenizer as special. */
  tokens?: { source: 'gguf' | 'tokenizer'; marked: ReadonlyMap<string, boolean> };
  bosToken?: string;
  endToken?: string;
}

const MAX_FILE_BYTES = 128 * 2 ** 20;
const REPOSITORY_ID = /^\w[\w.-]*\/\w[\w.-]*$/;

type FileSource = (name: string) => Promise<string | undefined>;

interface RealModelOptions {
  /** A GGUF file, a Hugging Face folder or a repository id. */
  like?: string;
  /** A Jinja file. It wins over the template of `like`. */
  chatTemplate?: string;
}

export async function readRealModel({
  like,
  chatTemplate,
}: RealModelOptions): Promise<RealModel | undefined> {
  const model = like === undefined ? undefined : await readLike(like);
  if (chatTemplate !== undefined) {
    const saved = readText(chatTemplate, MAX_FILE_BYTES);
    const config = parseJson(saved);
    const lent = isObject(config) ? fromConfig(config) : { chatTemplate: saved };
    const text = lent.chatTemplate;
    if (text === undefined) {
      throw new CallproofError(
        'file',
        `${chatTemplate}: this JSON has no "chat_template". Look for a chat_template.jinja beside it.`,
      );
    }
    // llama-server would fall back to ChatML without a word.
    if (text.trim() === '') throw new CallproofError('file', `${chatTemplate}: the chat template is empty`);
    const tokens = model ? `, with tokens ${model.origin}` : '';
    return { ...lent, ...model, origin: `file ${basename(chatTemplate)}${tokens}`, chatTemplate: text };
  }
  if (model && !model.chatTemplate?.trim()) {
    throw new CallproofError('file', `${like} has no chat template. Add one with --chat-template FILE.`);
  }
  return model;
}

async function readLike(like: string): Promise<RealModel> {
  const origin = `like ${basename(resolve(like))}`;
  const stats = statSync(like, { throwIfNoEntry: false });
  if (stats?.isDirectory()) {
    const source: FileSource = async (name) =>
      existsSync(join(like, name)) ? readText(join(like, name), MAX_FILE_BYTES) : undefined;
    return { origin, ...(await fromHuggingFace(like, source)) };
  }
  if (stats) return { origin, ...fromGguf(await readGgufMetadata(like)) };
  // A mistyped path must not be sent to the hub.
  if (!REPOSITORY_ID.test(like) || like.endsWith('.gguf') || existsSync(like.split('/')[0] ?? '')) {
    throw new CallproofError(
      'file',
      `${like}: no such file or folder. --like takes a GGUF file, a Hugging Face folder or a repository id.`,
    );
  }
  const source: FileSource = (name) => fetchHubFile(like, name, MAX_FILE_BYTES);
  return { origin: `like ${like}`, ...(await fromHuggingFace(like, source)) };
}

function fromGguf(metadata: ReadonlyMap<string, unknown>): Omit<RealModel, 'origin'> {
  const get = (key: string): unknown => metadata.get(`tokenizer.${key}`);
  const texts = listOf(get('ggml.tokens'));
  const marked = new Map<string, boolean>();
  for (const [id, type] of listOf(get('ggml.token_type')).entries()) {
    const isAdded = type === TOKEN_TYPE.control || type === TOKEN_TYPE.userDefined;
    if (isAdded) marked.set(String(texts[id]), type === TOKEN_TYPE.control);
  }
  return {
    chatTemplate: textOf(get('chat_template.tool_use') ?? get('chat_template')),
    tokens: { source: 'gguf', marked },
    bosToken: textOf(texts[Number(get('ggml.bos_token_id'))]),
    endToken: textOf(texts[Number(get('ggml.eos_token_id'))]),
  };
}

async function fromHuggingFace(like: string, source: FileSource): Promise<Omit<RealModel, 'origin'>> {
  const readJson = async (name: string): Promise<JsonObject> => {
    const value = parseJson((await source(name)) ?? '');
    if (!isObject(value))
      throw new CallproofError('file', `${like}: ${name} is missing or is not valid JSON`);
    return value;
  };
  const config = await readJson('tokenizer_config.json');
  // tokenizer.json can be tens of megabytes, so it is only the fallback.
  const added = isObject(config.added_tokens_decoder)
    ? Object.values(config.added_tokens_decoder)
    : listOf((await readJson('tokenizer.json')).added_tokens);
  const marked = new Map(
    added.filter(isObject).map((token) => [String(token.content), token.special === true]),
  );
  const own = fromConfig(config);
  const chatTemplate = own.chatTemplate ?? (await source('chat_template.jinja'));
  return { ...own, chatTemplate, tokens: { source: 'tokenizer', marked } };
}

/** From a `tokenizer_config.json`, which holds one template or several by name. */
function fromConfig(config: JsonObject): Omit<RealModel, 'origin' | 'tokens'> {
  const named = listOf(config.chat_template).filter(isObject);
  const template = (name: string): unknown => named.find((entry) => entry.name === name)?.template;
  return {
    chatTemplate: textOf(template('tool_use') ?? template('default') ?? config.chat_template),
    bosToken: textOf(config.bos_token),
    endToken: textOf(config.eos_token),
  };
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function textOf(value: unknown): string | undefined {
  const text = isObject(value) ? value.content : value;
  return typeof text === 'string' ? text : undefined;
}

const TIMEOUT_MS = 120_000;

/** One text file of a Hugging Face repository, or undefined when it has none of that name. */
async function fetchHubFile(repository: string, name: string, maxBytes: number): Promise<string | undefined> {
  const { HF_ENDPOINT, HF_TOKEN } = process.env;
  const hub = (HF_ENDPOINT || 'https://huggingface.co').replace(/\/$/, '');
  try {
    // fetch drops the token when a redirect leaves the hub.
    const response = await fetch(`${hub}/${repository}/resolve/main/${name}`, {
      headers: HF_TOKEN ? { authorization: `Bearer ${HF_TOKEN}` } : {},
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!response.ok) {
      await response.body?.cancel();
      if (response.status === 404) return undefined;
      throw new Error(`HTTP ${response.status}`);
    }
    const bytes = await readStream(response.body ?? [], maxBytes);
    if (!bytes) throw new Error(`larger than the limit of ${maxBytes / 2 ** 20} MiB`);
    return decodeText(bytes, name);
  } catch (error) {
    const reason = HF_TOKEN ? messageOf(error).replaceAll(HF_TOKEN.trim(), '…') : messageOf(error);
    throw new CallproofError(
      'setup',
      `Cannot fetch ${name} of ${repository} (${reason}). Check the id, set HF_TOKEN if the model is gated, or pass a local folder to --like.`,
    );
  }
}
