import type { AbsentText, PromptTemplate } from '../../../judge/prompt/prompt.ts';
import { asIndex, isObject, parseJson } from '../../../support/json.ts';
import type { ChatRequest } from '../../../wire/chat-request.ts';
import { type Asker, valueAt } from '../ask.ts';

// No tokenizer of a puppet joins this with anything, and no template escapes it.
const PAD = 'Q';
const LEAST_PAD = 16;
const PAD_SIZES = 13;
const PROMPT_COUNTS = [
  'prompt_tokens',
  'input_tokens',
  'cache_read_input_tokens',
  'cache_creation_input_tokens',
];

/** Where a request has the texts that a model must read. */
const TEXT = /^tools\..*\bdescription$|^messages\.\d+\.(reasoning(_content)?|content(\.\d+\.text)?)$/;
const ARGUMENTS = /^messages\.\d+\.tool_calls\.\d+\.function\.arguments$/;
const FIRST_STRING_VALUE = /^(.*?[^\\]"\s*:\s*")(?:[^"\\]|\\.)+/s;

interface Text extends AbsentText {
  path: string;
  /** Where in the text the pad goes. */
  at: number;
  pad: string;
}

export type Count = (request: ChatRequest) => Promise<number | undefined>;

export function promptCounter(send: Asker['own']): Count {
  return async (request) => {
    const { json } = await send(request);
    return (
      PROMPT_COUNTS.reduce((sum, name) => sum + (asIndex(valueAt(json, `usage.${name}`)) ?? 0), 0) ||
      undefined
    );
  };
}

/** Whether the server's counts are the puppet's own, and are the same for a prompt that it has cached. */
export async function countsAreExact(count: Count, control: ChatRequest): Promise<boolean> {
  const texts = textsOf(control).slice(-1);
  const plain = await count(padded(control, []));
  if (plain === undefined || (await count(padded(control, []))) !== plain) return false;
  return (await count(padded(control, texts))) === plain + sizeOf(texts);
}

/**
 * A pad costs a token for each letter. So a text is absent if the prompt is no longer when that
 * text is. All are lengthened at once, which settles most requests, and then half of those in doubt.
 */
export async function absentTexts(
  count: Count,
  request: ChatRequest,
  template?: PromptTemplate,
): Promise<AbsentText[] | undefined> {
  const plain = await count(padded(request, []));
  if (plain === undefined) return undefined;
  const all = textsOf(request);
  const absent: Text[] = [];
  const groups = [all];
  for (const texts of groups) {
    const longer = await count(padded(request, texts));
    // A prompt that cannot grow at all has been cut to fit the context.
    if (longer === undefined || (longer <= plain && texts === all)) return undefined;
    if (longer === plain) absent.push(...texts);
    else if (longer !== plain + sizeOf(texts) && texts.length > 1)
      groups.push(texts.slice(0, texts.length >> 1), texts.slice(texts.length >> 1));
  }
  const marked = absent
    // The judge knows a text by its words alone.
    .filter(({ text }) => all.every((other) => other.text !== text || absent.includes(other)))
    .map((text, index) => ({ ...text, pad: `${PAD}${index}${text.pad}` }));
  const rendered = marked.length > 0 ? template?.render(padded(request, marked)) : undefined;
  return marked.map(({ text, rest, pad }) => ({ text, rest, hasPlace: rendered?.includes(pad) }));
}

function textsOf(request: ChatRequest): Text[] {
  const texts: Text[] = [];
  const visit = (value: unknown, path: string): void => {
    if (typeof value === 'object' && value !== null) {
      for (const [key, child] of Object.entries(value))
        if (!key.includes('.')) visit(child, `${path}.${key}`);
    } else if (typeof value === 'string' && value.trim() !== '') {
      const first = ARGUMENTS.test(path) && isObject(parseJson(value)) && FIRST_STRING_VALUE.exec(value);
      if (!first && !TEXT.test(path)) return;
      const place = first
        ? { at: first[1]?.length ?? 0, rest: value.replace(FIRST_STRING_VALUE, '$1') }
        : { at: value.search(/\S/), rest: '' };
      // Unequal, so that a text which is there twice does not make up for one that is absent.
      const pad = PAD.repeat(LEAST_PAD + (texts.length % PAD_SIZES));
      texts.push({ ...place, path, text: value, pad });
    }
  };
  visit(request.tools, 'tools');
  visit(request.messages, 'messages');
  return texts;
}

/** Every text gets one letter, since a puppet may hold a whole text as a token, which the first letter breaks up. */
function padded(request: ChatRequest, texts: readonly Text[]): ChatRequest {
  const twin = structuredClone(request);
  const pads = new Map(texts.map(({ path, pad }) => [path, pad]));
  for (const { path, text, at } of textsOf(request)) {
    const cut = path.lastIndexOf('.');
    const longer = text.slice(0, at) + PAD + (pads.get(path) ?? '') + text.slice(at);
    Object.assign(valueAt(twin, path.slice(0, cut)) as object, { [path.slice(cut + 1)]: longer });
  }
  return twin;
}

function sizeOf(texts: readonly Text[]): number {
  return texts.reduce((sum, { pad }) => sum + pad.length, 0);
}
