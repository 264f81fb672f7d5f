import type { RealModel } from '../puppet/real-model.ts';
import { CallproofError, messageOf } from '../support/errors.ts';
import { compileJinja, type Render, TemplateLimitError } from '../support/jinja.ts';
import type { JsonObject } from '../support/json.ts';
import { excerpt } from '../support/text.ts';
import type { FunctionTool } from '../wire/chat-request.ts';

export interface Call {
  name: string;
  arguments: JsonObject;
}

/** What an assistant's turn means. */
export interface Meaning {
  reasoning?: string;
  content?: string;
  calls?: readonly Call[];
}

/** The template raised an error on this input, or wrote no turn for it. */
export class Refusal extends Error {}

export const BOS = '<s>';
export const EOS = '</s>';
export const CALL_ID = /call\d{5}/;

const QUESTION = 'Please see to it';
const MAX_TURN_LENGTH = 2 ** 18;
// One slow render is stopped by the engine. These stop a template that is slow every time.
const SPARE_CPU_MS = 4000;
const CPU_MS_A_RENDER = 50;

export const CONTROL_CALL: Call = { name: 'get_weather', arguments: { city: 'Oslo' } };

/** A tool that takes these arguments. Some templates need every description and type. */
export function toolFor({ name, arguments: given }: Call): FunctionTool {
  const keys = Object.keys(given);
  const properties = Object.fromEntries(
    keys.map((key) => [key, { type: 'string', description: 'A value.' }]),
  );
  const parameters = { type: 'object', properties, required: keys };
  return { type: 'function', function: { name, description: 'A tool.', parameters } };
}

/** Templates differ in how they want to be told of a call. */
interface Shape {
  argumentsAsText: boolean;
  /** The template writes only the id, and counts on the name being inside it. */
  nameInId: boolean;
  blank: JsonObject;
}

const BLANKS = [{ content: '' }, { content: null }, { content: '', reasoning_content: '' }];

interface Setting {
  tools?: readonly FunctionTool[];
  thinks?: boolean;
  asPrompt?: boolean;
  /** The messages after the turn. */
  next?: JsonObject[];
}

/** A chat template, asked what it writes after a user's question. */
export class Template {
  readonly model: RealModel;
  readonly #render: Render;
  #shape: Shape;
  #cpuMsLeft = SPARE_CPU_MS;

  constructor(model: RealModel) {
    this.model = model;
    try {
      this.#render = compileJinja(model.chatTemplate ?? '');
    } catch (error) {
      if (error instanceof TemplateLimitError) throw error;
      throw this.unusable(`is not Jinja that callproof can read (${messageOf(error).slice(0, 200)})`);
    }
    this.#shape = this.#findShape();
  }

  unusable(reason: string): CallproofError {
    return new CallproofError('file', `The chat template (${this.model.origin}) ${reason}.`);
  }

  /** All that follows the question, with this turn or with none. */
  after(turn: Meaning | undefined, setting: Setting = {}): string {
    const { tools = [toolFor(CONTROL_CALL)], thinks = false, asPrompt = false, next = [] } = setting;
    const text = this.#timed({
      messages: [{ role: 'user', content: QUESTION }, ...(turn ? [this.#message(turn)] : []), ...next],
      tools,
      add_generation_prompt: asPrompt,
      bos_token: this.model.bosToken ?? BOS,
      eos_token: this.model.endToken ?? EOS,
      enable_thinking: thinks,
      thinking: thinks,
    });
    const start = text.lastIndexOf(QUESTION);
    if (start < 0) throw new Refusal("it leaves out the user's message");
    if (text.length - start > MAX_TURN_LENGTH)
      throw new TemplateLimitError(`writes a turn of more than ${MAX_TURN_LENGTH} characters`);
    return text.slice(start + QUESTION.length);
  }

  resultOf(call: Call): JsonObject {
    return { role: 'tool', name: call.name, tool_call_id: this.#id(call, 0) };
  }

  #timed(variables: JsonObject): string {
    if (this.#cpuMsLeft < 0) throw new TemplateLimitError('is too slow to be rendered for every case');
    const before = process.cpuUsage();
    try {
      return this.#render(variables);
    } catch (error) {
      throw error instanceof TemplateLimitError ? error : new Refusal(excerpt(messageOf(error), 200));
    } finally {
      this.#cpuMsLeft += CPU_MS_A_RENDER - process.cpuUsage(before).user / 1000;
    }
  }

  #id({ name }: Call, index: number): string {
    // Some templates accept only nine letters and digits.
    return this.#shape.nameInId ? `functions.${name}:${index}` : `call${String(index + 1).padStart(5, '0')}`;
  }

  #message({ reasoning, content, calls = [] }: Meaning): JsonObject {
    const { argumentsAsText, blank } = this.#shape;
    const toolCalls = calls.map((call, index) => ({
      id: this.#id(call, index),
      type: 'function',
      function: {
        name: call.name,
        arguments: argumentsAsText ? asModelsWrite(call.arguments) : call.arguments,
      },
    }));
    return {
      role: 'assistant',
      ...blank,
      ...(content && { content }),
      ...(reasoning && { reasoning_content: reasoning, reasoning, thinking: reasoning }),
      ...(calls.length > 0 && { tool_calls: toolCalls }),
    };
  }

  #findShape(): Shape {
    let refusal: Refusal | undefined;
    let hasRendered = false;
    const attempt = (shape: Shape): { shape: Shape; text: string }[] => {
      this.#shape = shape;
      const text = unlessRefused(
        () => this.after({ calls: [CONTROL_CALL] }),
        (error) => (refusal ??= error),
      );
      hasRendered ||= text !== undefined;
      return text && ['get_weather', 'city', 'Oslo'].every((word) => text.includes(word))
        ? [{ shape, text }]
        : [];
    };
    for (const nameInId of [false, true]) {
      // The shortest has no "None", and no empty block for the missing content.
      const [asObject, asText] = [false, true].map((argumentsAsText) =>
        BLANKS.flatMap((blank) => attempt({ argumentsAsText, nameInId, blank }))
          .sort((a, b) => a.text.length - b.text.length)
          .at(0),
      );
      // A template that prints the arguments as they come is meant to be given JSON text.
      const printsThem =
        asObject?.text.includes("{'city': 'Oslo'}") && asText?.text.includes('{"city": "Oslo"}');
      const found = printsThem ? asText : (asObject ?? asText);
      if (found) return found.shape;
    }
    throw this.unusable(
      hasRendered
        ? "cannot write tool calls: given an assistant's turn with a call, it leaves out the name or the arguments. If the model has a separate template for tools, give that one"
        : `cannot write tool calls: it fails on an assistant's turn with a call (${refusal?.message})`,
    );
  }
}

export function unlessRefused<Value>(
  work: () => Value,
  note?: (refusal: Refusal) => void,
): Value | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    note?.(error);
    return undefined;
  }
}

/** JSON on one line, with the spaces that Python puts in. */
function asModelsWrite(value: unknown): string {
  return JSON.stringify(value, null, 1).replace(/,\n */g, ', ').replace(/\n */g, '');
}
