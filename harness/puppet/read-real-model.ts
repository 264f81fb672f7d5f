import { existsSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { CallproofError } from '../support/errors.ts';
import { readFileAsUtf8 } from '../support/files.ts';
import { isObject, type JsonObject, parseJson } from '../support/json.ts';
import { fetchHubFile } from './fetch-hub-file.ts';
import { TOKEN_TYPE } from './gguf-format.ts';
import { readGgufMetadata } from './read-gguf-metadata.ts';
import type { RealModel } from './real-model.ts';

const MAX_FILE_BYTES = 128 * 2 ** 20;
const REPOSITORY_ID = /^\w[\w.-]*\/\w[\w.-]*$/;

type FileSource = (name: string) => Promise<string | undefined>;

export interface RealModelOptions {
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
    const text = readText(chatTemplate);
    // llama-server would fall back to ChatML without a word.
    if (text.trim() === '') throw new CallproofError('file', `${chatTemplate}: the chat template is empty`);
    const tokens = model ? `, with tokens ${model.origin}` : '';
    return { ...model, origin: `file ${basename(chatTemplate)}${tokens}`, chatTemplate: text };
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
      existsSync(join(like, name)) ? readText(join(like, name)) : undefined;
    return { origin, ...(await fromHuggingFace(like, source)) };
  }
  if (stats) return { origin, ...fromGguf(readGgufMetadata(like)) };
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
  const named = listOf(config.chat_template).filter(isObject);
  const template = (name: string): unknown => named.find((entry) => entry.name === name)?.template;
  const marked = new Map(
    added.filter(isObject).map((token) => [String(token.content), token.special === true]),
  );
  return {
    chatTemplate:
      textOf(template('tool_use') ?? template('default') ?? config.chat_template) ??
      (await source('chat_template.jinja')),
    tokens: { source: 'tokenizer', marked },
    bosToken: textOf(config.bos_token),
    endToken: textOf(config.eos_token),
  };
}

function readText(path: string): string {
  return readFileAsUtf8(path, MAX_FILE_BYTES).toString();
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function textOf(value: unknown): string | undefined {
  const text = isObject(value) ? value.content : value;
  return typeof text === 'string' ? text : undefined;
}
