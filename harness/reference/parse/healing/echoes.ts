import { isObject, parseJson } from '../../../support/json.ts';
import type { ParsedCall } from '../../turn-parser.ts';
import { trimBody } from '../framings/raw-body.ts';
import { JSON_SYNTAX } from '../values/json-syntax.ts';
import { parseLiteral } from '../values/read-literal.ts';
import { sameValue } from '../values/value.ts';

/** A block with a raw body, which may repeat a call of the backend. */
export interface RawBlock {
  name: string;
  body: string;
  /** Only whitespace lies between it and the block before. */
  adjacent: boolean;
}

/** The backend's calls, each of which explains the markup that repeats it, once. */
export class Echoes {
  readonly calls: ParsedCall[];
  private readonly unclaimed: Set<ParsedCall>;

  constructor(calls: readonly ParsedCall[]) {
    this.calls = calls.map((call) => ({ ...call }));
    this.unclaimed = new Set(this.calls);
  }

  /** The backend's call that says the same as this one. */
  claim(call: ParsedCall): ParsedCall | undefined {
    return this.claimFirst((other) => other.name === call.name && sameInput(call, other));
  }

  /** Which of the blocks are echoes. A call into which the echo leaked gets its input back. */
  claimBlocks(blocks: readonly RawBlock[]): Set<RawBlock> {
    const echoes = new Set<RawBlock>();
    for (let index = 0; index < blocks.length; index++) {
      const block = blocks[index] as RawBlock;
      const next = blocks[index + 1];
      const paired = next?.adjacent && next.name === block.name && next.body === block.body;
      const explainers = paired ? [...this.unclaimed].filter((call) => copiesIn(call, block) > 0) : [];
      const [only] = explainers;
      if (next && only && explainers.length === 1) {
        this.unclaimed.delete(only);
        if (copiesIn(only, block) === 2) setInput(only, block.body);
        echoes.add(block).add(next);
        index++;
      } else if (explainers.some((call) => copiesIn(call, block) === 2)) index++;
      else if (this.claimBlock(block)) echoes.add(block);
    }
    return echoes;
  }

  /** Gives the body to the turn's one call, if that is a freeform call that came with nothing. */
  fillEmptyCall({ name, body }: RawBlock): boolean {
    const [call, ...others] = this.calls;
    if (call?.kind !== 'custom' || call.name !== name || others.length > 0) return false;
    if (!/^(\{\s*\})?$/.test(call.text.trim())) return false;
    call.text = body;
    return true;
  }

  private claimBlock(block: RawBlock): boolean {
    if (this.claimFirst((call) => copiesIn(call, block) === 1)) return true;
    const leaked = this.claimFirst((call) => call.name === block.name && startsWithBody(call, block.body));
    if (leaked) setInput(leaked, block.body);
    return leaked !== undefined;
  }

  private claimFirst(matches: (call: ParsedCall) => boolean): ParsedCall | undefined {
    for (const call of this.unclaimed) if (matches(call) && this.unclaimed.delete(call)) return call;
    return undefined;
  }
}

function sameInput(one: ParsedCall, other: ParsedCall): boolean {
  if (one.kind === 'custom') return trimBody(one.text) === trimBody(other.text);
  return sameValue(parseLiteral(one.text, JSON_SYNTAX), parseLiteral(other.text, JSON_SYNTAX));
}

/** How many times the call's input is the block's body: 0, 1 or 2. */
function copiesIn(call: ParsedCall, { name, body }: RawBlock): number {
  if (call.name !== name) return 0;
  const json = parseJson(call.text);
  const wrapped = isObject(json) && typeof json.input === 'string' ? json : undefined;
  if (call.kind === 'custom' && trimBody(call.text) === body) return 1;
  if (!wrapped && call.kind === 'function') return 0;
  const input = trimBody(wrapped ? String(wrapped.input) : call.text);
  if (input === body) return 1;
  const mayRewrite = !wrapped || Object.keys(wrapped).length === 1;
  return mayRewrite && (input === body + body || input === `${body}\n${body}`) ? 2 : 0;
}

/** The arguments are the body, followed by JSON that holds it again. */
function startsWithBody(call: ParsedCall, body: string): boolean {
  const text = trimBody(call.text);
  const json = text.startsWith(body) ? parseJson(text.slice(body.length)) : undefined;
  return (
    isObject(json) &&
    Object.keys(json).length === 1 &&
    typeof json.input === 'string' &&
    trimBody(json.input) === body
  );
}

function setInput(call: ParsedCall, input: string): void {
  call.text = call.kind === 'custom' ? input : JSON.stringify({ input });
}
