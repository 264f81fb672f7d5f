import type { RealModel } from '../puppet/real-model.ts';
import type { JsonObject } from '../support/json.ts';
import { escapeRegExp, excerpt } from '../support/text.ts';
import type { FunctionTool } from '../wire/chat-request.ts';
import { atomsOf, closesTagIn, commonStart, isTag, tagsIn, wordsOf } from './markers.ts';
import { CONTROL_CALL, EOS, type Meaning, Refusal, Template, unlessRefused } from './template.ts';

const ANSWER = 'Qanswerq';
const THOUGHT = 'Qthoughtq';
const NEXT = 'Qnextq';
const CONTROL: Meaning = { calls: [CONTROL_CALL] };

/** What stands before and after a thought, with the whitespace that the template puts there. */
interface ThoughtFrame {
  before: string;
  after: string;
  /** The prompt, with thinking on, leads up to it. */
  followsPrompt: boolean;
}

export function writerFor(model: RealModel): TurnWriter {
  return new TurnWriter(new Template(model));
}

/** Cuts what the model itself writes out of a rendered turn: from the end of the prompt to the end token. */
export class TurnWriter {
  readonly template: Template;
  readonly thought: ThoughtFrame | undefined;
  readonly reasoning: { open: string; close: string } | undefined;
  /** The one that ends an answer, then any other that ends a call. */
  readonly endTokens: [string, ...string[]];
  /** The prompt opens the reasoning block when thinking is on. */
  readonly opensReasoning: boolean;
  /** It does so also when thinking is off. */
  readonly mustThink: boolean;
  readonly canThink: boolean;
  /** The end of the prompt, with thinking off. */
  readonly prompt: string;

  constructor(template: Template) {
    this.template = template;
    try {
      const [off = '', on = ''] = [false, true].map((thinks) =>
        template.after(undefined, { thinks, asPrompt: true }),
      );
      this.prompt = off;
      this.thought = renderedThought(template, off, on) ?? promptedThought(template, on);
      this.reasoning = this.thought && { open: this.thought.before.trim(), close: this.thought.after.trim() };
      const endsWith = (prompt: string, marker?: string): boolean =>
        marker !== undefined && prompt.trimEnd().endsWith(marker);
      this.opensReasoning = endsWith(on, this.reasoning?.open);
      this.mustThink = this.opensReasoning && endsWith(off, this.reasoning?.open);
      this.canThink = this.opensReasoning || this.thought?.followsPrompt === true;
      this.endTokens = endTokensOf(template, off);
      if (!this.body(CONTROL).includes('Oslo')) throw new Refusal('it ends the turn before the call');
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw template.unusable(`cannot write tool calls as a model would: ${error.message}`);
    }
  }

  /** The emission. Where the prompt opens the reasoning block, it begins inside that. */
  write(meaning: Meaning, tools: readonly FunctionTool[]): string {
    const { reasoning } = meaning;
    if (!reasoning) return this.body(meaning, tools);
    if (!this.thought || !this.canThink) throw new Refusal('it has no reasoning');
    const opening = this.opensReasoning ? '' : this.thought.before;
    const rendered = this.template.after(meaning, { tools, thinks: true });
    const start = rendered.indexOf(reasoning);
    // Many templates drop the reasoning of a turn that is over.
    return start < 0
      ? opening + reasoning + this.thought.after + this.body(meaning, tools)
      : opening + this.#untilEnd(rendered.slice(start));
  }

  /** The emission without any reasoning block. */
  body({ content, calls }: Meaning, tools?: readonly FunctionTool[]): string {
    const rendered = this.template.after({ content, calls }, { tools });
    const prompt = tools ? this.#promptWith(tools) : this.prompt;
    const [open, close] = [this.reasoning?.open, this.reasoning?.close].map((marker) =>
      marker === undefined ? '(?!)' : escapeRegExp(marker),
    );
    const head = prompt.replace(new RegExp(`(?:${open})?\\s{0,9}(?:${close})?\\s{0,9}$`), '').trimEnd();
    if (!rendered.startsWith(head)) {
      throw new Refusal(
        `its prompt ends ${excerpt(prompt.slice(-60))}, and its turns do not go on from there`,
      );
    }
    const rest = rendered.startsWith(prompt)
      ? rendered.slice(prompt.length)
      : rendered.slice(head.length).trimStart();
    return this.#untilEnd(rest.replace(new RegExp(`^\\s*(?:${open})?\\s*${close}\\s*`), ''));
  }

  /** A few templates list the tools after the question. */
  #promptWith(tools: readonly FunctionTool[]): string {
    return this.prompt.includes(CONTROL_CALL.name)
      ? this.template.after(undefined, { tools, asPrompt: true })
      : this.prompt;
  }

  #untilEnd(text: string): string {
    return this.endTokens.reduce((kept, token) => kept.split(token, 1).join(''), text);
  }
}

/** From the difference between a turn with a thought and the same turn without. */
function renderedThought(template: Template, off: string, on: string): ThoughtFrame | undefined {
  for (const turn of [{ content: ANSWER }, CONTROL]) {
    const rendered = unlessRefused(() => template.after({ ...turn, reasoning: THOUGHT }, { thinks: true }));
    const [lead = '', rest] = rendered?.split(THOUGHT) ?? [];
    if (rest === undefined) continue;
    const plain = template.after(turn);
    const body = beyond(plain, off).trimStart();
    const between = rest.endsWith(body) ? rest.slice(0, -body.length) : '';
    const [upToBody = ''] = rest.split(ANSWER);
    const closer = wordsOf(upToBody)[0] ?? '';
    // It could as well be the call's own opening.
    if (!between.trim() && turn === CONTROL && plain.includes(closer)) continue;
    // The plain turn may have an empty block, which hides the closing marker from the comparison.
    const after = between.trim()
      ? between
      : new RegExp(`^\\s*${escapeRegExp(closer)}\\s*`).exec(upToBody)?.[0];
    const before = openingIn(lead, off, on, closer);
    if (before.trim() && after?.trim())
      return { before, after, followsPrompt: lead.startsWith(on.trimEnd()) };
  }
  return undefined;
}

function openingIn(lead: string, off: string, on: string, closer: string): string {
  const own = beyond(lead, on);
  if (own.trim()) return own.trimStart();
  const prompted = beyond(on, lead);
  if (prompted.trim() && !prompted.includes(closer)) return prompted.trimStart();
  // The prompt has opened the block. Its marker begins with a tag at or before the point where thinking shows.
  const atoms = atomsOf(lead);
  const last = atoms.findLastIndex((atom) => atom.trim() !== '');
  const differs = Math.min(atomsOf(commonStart(lead, off)).length, last);
  const isWordAfterTag =
    /^\w/.test(atoms[differs] ?? '') && differs < last && isTag(atoms[differs - 1] ?? '');
  const start = isWordAfterTag ? differs - 1 : differs;
  return atoms.slice(start).join('').trimStart();
}

/** A template that never writes a thought may still open one in the prompt, and name the closing tag somewhere. */
function promptedThought(template: Template, on: string): ThoughtFrame | undefined {
  const open = wordsOf(on).at(-1) ?? '';
  const close = open.replace(/^[<[]+/, '$&/');
  const isPair = isTag(open) && template.model.chatTemplate?.includes(close);
  // A tag such as <assistant> closes after the call, and not before it.
  const closesTurn = template.after(CONTROL).split('Oslo').at(-1)?.includes(close);
  if (!isPair || closesTurn) return undefined;
  const space = on.slice(on.trimEnd().length);
  return { before: open + space, after: space + close, followsPrompt: true };
}

/** What is left of `text` after the start that it shares with `start`. */
function beyond(text: string, start: string): string {
  return text.slice((text.startsWith(start) ? start : commonStart(text, start)).length);
}

function endTokensOf(template: Template, prompt: string): [string, ...string[]] {
  const eos = template.model.endToken ?? EOS;
  const questionEnd = firstMarker(prompt);
  // Some templates add the next turn's header, or the end of the whole text, without being asked.
  const header = template.after(undefined) === prompt ? prompt.replace(questionEnd, '').trim() : '';
  const withoutExtras = (text: string): string => {
    const turn = (header && withoutEnding(text, header)) || text.trim();
    const beforeEos = withoutEnding(turn, eos);
    return questionEnd && beforeEos?.endsWith(questionEnd) ? beforeEos : turn;
  };
  // With no end token of its own, a turn ends where the next one's header begins.
  const nextHeader = (turn: Meaning, next: JsonObject): string => {
    const alone = template.after(turn).trimEnd();
    const followed = unlessRefused(() => template.after(turn, { next: [{ ...next, content: NEXT }] })) ?? '';
    const sequel = followed.split(turn.content ?? alone)[1] ?? '';
    return firstMarker(sequel.split(NEXT)[0] ?? '');
  };

  const ownEnd = lastMarker(withoutExtras(template.after({ content: ANSWER }).split(ANSWER)[1] ?? ''));
  const end = ownEnd || nextHeader({ content: ANSWER }, { role: 'user' }) || eos;
  const call = withoutExtras(template.after(CONTROL));
  const closing = call.slice(call.lastIndexOf('Oslo'));
  if (closing.includes(end)) return [end];
  const callEnd = ownEnd ? lastMarker(closing) : nextHeader(CONTROL, template.resultOf(CONTROL_CALL));
  const isCloser = ownEnd && closesTagIn(beyond(call, prompt).slice(0, -callEnd.length), callEnd);
  return isTag(callEnd) && !isCloser && callEnd !== end ? [end, callEnd] : [end];
}

function withoutEnding(text: string, ending: string): string | undefined {
  return text.trimEnd().endsWith(ending) ? text.trimEnd().slice(0, -ending.length).trim() : undefined;
}

/** The tag at that end of the text or, where there is none, the whole line. */
function firstMarker(text: string): string {
  const [line = ''] = text.trim().split('\n');
  return tagsIn(line).length > 0 ? (wordsOf(line)[0] ?? '') : line.trim();
}

function lastMarker(text: string): string {
  const line = text.trim().split('\n').at(-1) ?? '';
  return tagsIn(line).length > 0 ? (wordsOf(line).at(-1) ?? '') : line.trim();
}
