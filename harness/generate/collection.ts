import type { Case, Emission, ExpectedCall, Outcome } from '../corpus/case.ts';
import { impossibleExpectations } from '../validate/impossible-expectations.ts';
import type { FunctionTool } from '../wire/chat-request.ts';
import { type CallableTool, callable } from './arguments.ts';
import type { Dice } from './dice.ts';
import type { Situation } from './situations.ts';
import type { Meaning } from './template.ts';

/** The folder of the cases that need no dialect. */
export const TOOLS_FOLDER = 'tools';

export interface Generated {
  cases: Case[];
  /** The ids of the turns that gave no case, by the reason. */
  leftOut: Map<string, string[]>;
}

export function outcomeOf({ content = '', reasoning = '', calls = [] }: Meaning): Outcome {
  const expected = calls.map(
    ({ name, arguments: args }): ExpectedCall => ({ kind: 'function', name, text: JSON.stringify(args) }),
  );
  return {
    content,
    reasoning,
    calls: expected,
    finishReason: calls.length > 0 ? 'tool_calls' : 'stop',
    error: false,
  };
}

/** Gathers cases under ids of their own, and what had to be left out. */
export class Collection implements Generated {
  readonly cases: Case[] = [];
  readonly leftOut = new Map<string, string[]>();
  readonly #dialect: string | undefined;
  readonly #sent = new Set<string>();
  readonly #names = new Set<string>();

  constructor(dialect: string | undefined) {
    this.#dialect = dialect;
  }

  leaveOut(id: string, reason: string): void {
    this.leftOut.set(reason, [...(this.leftOut.get(reason) ?? []), id]);
  }

  callableAmong(declared: readonly FunctionTool[], dice: Dice): CallableTool[] {
    return declared.flatMap((tool) => {
      const found = callable(tool, dice);
      if (typeof found !== 'string') return found;
      this.leaveOut(`call-${tool.function.name}`, found);
      return [];
    });
  }

  /** False if it repeats a case, or expects what the emission does not show. */
  add(
    { id, title, calls = [] }: Situation,
    tools: readonly FunctionTool[],
    written: Partial<Emission>,
    expect: Outcome[],
  ): boolean {
    const emission: Emission = {
      text: '',
      calls: [],
      reasoning_open: false,
      end: 'stop',
      ignores: [],
      ...written,
    };
    const request = { tools: [...tools], ...(calls.length > 1 && { parallel_tool_calls: true }) };
    const sent = JSON.stringify([request, emission]);
    if (this.#sent.has(sent)) return false;
    this.#sent.add(sent);
    // A tool's name is outside text, and some file systems ignore case.
    const stem = id
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, '-')
      .slice(0, 80)
      .replace(/-$/, '');
    let name = stem;
    for (let number = 2; this.#names.has(name); number++) name = `${stem}-${number}`;
    const testCase: Case = {
      id: `${this.#dialect ?? TOOLS_FOLDER}/${name}`,
      aliases: [],
      title,
      dialect: this.#dialect ?? '',
      borrows: this.#dialect === undefined ? [] : undefined,
      level: this.#dialect === undefined ? 'contract' : 'parse',
      origin: 'constructed',
      request,
      modes: ['buffered', 'streamed'],
      afterDisconnect: false,
      steps: [{ results: [], emission, expect: expect as [Outcome, ...Outcome[]] }],
    };
    if ([...impossibleExpectations(testCase)].length > 0) {
      this.leaveOut(id, 'the template changes the words that it is given');
      return false;
    }
    this.#names.add(name);
    this.cases.push(testCase);
    return true;
  }
}
