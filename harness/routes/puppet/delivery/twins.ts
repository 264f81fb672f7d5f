import { isUtf8 } from 'node:buffer';
import { type ChatRequest, tokenLimit } from '../../../wire/chat-request.ts';
import { type Asker, type Reply, valueAt } from '../ask.ts';
import type { Plan } from '../plan.ts';
import type { PuppetSettings } from '../puppet-settings.ts';
import { asksForGrammar, mayConstrain } from './grammar.ts';
import { compareWithScript, leftAt, ON_SCRIPT, type Proof, textOf, type Witness } from './proof.ts';
import { isFailure, repeated, runsOn } from './repeat.ts';

/** The scripts with which a server's habits are found out. */
export interface TwinControls {
  plain: Plan;
  /** Ends in the middle of a call, which no grammar allows. */
  brokenOff: Plan;
}

/**
 * Proves delivery without logprobs, from twins of the request. A token count is enough only where there is no
 * grammar, since one can force other text of the same length.
 */
export function twinWitness(ask: Asker, settings: PuppetSettings, controls: TwinControls): Witness {
  let twins: Twins | undefined;
  return async (plan) => {
    try {
      twins ??= await Twins.calibrated(ask, controls);
      return await twins.prove(plan, mayConstrain(settings, plan.request));
    } catch (error) {
      if (error instanceof Silence) return { state: 'no-response' };
      throw error;
    }
  };
}

class Silence extends Error {}

interface Sample extends Reply {
  tokens?: number;
  /** The reasoning and the content. */
  said: string;
  /** It was served, with no text and no call. */
  isEmpty: boolean;
  wasCut: boolean;
}

// Keeps a stop sequence from matching, while the server holds text back for it just the same.
const NEVER_WRITTEN = '~never~';

class Twins {
  readonly #ask: Asker;
  readonly #controls: TwinControls;
  /** What the end token adds to a count. Absent if the server's counts are not the model's. */
  #endTokens: 0 | 1 | undefined;
  #obeysStop = false;
  #letsCallsBreakOff: boolean | undefined;

  private constructor(ask: Asker, controls: TwinControls) {
    this.#ask = ask;
    this.#controls = controls;
  }

  static async calibrated(ask: Asker, controls: TwinControls): Promise<Twins> {
    const twins = new Twins(ask, controls);
    const { plain } = controls;
    const { tokens } = await twins.#whole(plain);
    twins.#endTokens = ([0, 1] as const).find((extra) => tokens === plain.pieces.length + extra);
    twins.#obeysStop = (await twins.#writes(plain, plain.pieces.length)) === true;
    return twins;
  }

  async prove(plan: Plan, mayHaveGrammar: boolean): Promise<Proof> {
    const whole = await this.#whole(plan);
    const hasRightCount = this.#hasRightCount(plan, whole);
    if (hasRightCount && !mayHaveGrammar) return ON_SCRIPT;

    const byStop = this.#obeysStop ? await this.#proveByStop(plan, whole) : undefined;
    // Without a grammar, a script that breaks off was broken off by the server, which is for the case to judge.
    if (byStop && (byStop.state === 'on-script' || mayHaveGrammar)) return byStop;

    if (!mayHaveGrammar || (!asksForGrammar(plan.request) && (await this.#hasNoGrammar()))) {
      if (hasRightCount || (await this.#showsWithoutTools(plan))) return ON_SCRIPT;
    } else if (hasRightCount === false) {
      const where = `the model wrote ${whole.tokens} tokens instead of ${this.#rightCount(plan)}`;
      return { state: 'off-script', where };
    }
    return {
      state: 'unknown',
      reason: 'neither its token counts nor a stop sequence show what the model wrote',
    };
  }

  /** A server matches a stop sequence against the raw text. So if the script stops it, it wrote the script. */
  async #proveByStop(plan: Plan, whole: Sample): Promise<Proof | undefined> {
    const { pieces, persona } = plan;
    // The limit may cut a character, and a stop sequence holds only whole ones.
    const cuts = [0, ...wholeCharacterCuts(pieces)];
    const wroteAll = await this.#writes(plan, cuts.at(-1) ?? 0);
    if (wroteAll === undefined) return undefined;
    if (wroteAll) return (await this.#endsThere(plan, whole)) ? ON_SCRIPT : leftAt(plan, pieces.length);

    let [written, unwritten] = [0, cuts.length - 1];
    while (unwritten - written > 1) {
      const middle = Math.floor((written + unwritten) / 2);
      const wrote = await this.#writes(plan, cuts[middle] as number);
      if (wrote === undefined) return undefined;
      if (wrote) written = middle;
      else unwritten = middle;
    }
    const piece = cuts[written] as number;
    const mayBeHidden = persona.traits.addedTokens.some(
      ({ text, control, special }) => (control || special) && text === pieces[piece]?.toString(),
    );
    return mayBeHidden ? undefined : leftAt(plan, piece);
  }

  /** Whether the model writes the plan's first `count` pieces, or undefined if the replies do not tell. */
  async #writes(plan: Plan, count: number): Promise<boolean | undefined> {
    if (count === 0) return true;
    const text = textOf(plan.pieces.slice(0, count));
    const stoppedBy = (stop: string): Promise<Sample> =>
      this.#sample({ ...repeated(plan, count + 1), stop: [stop] });
    const stopped = await stoppedBy(text);
    if (stopped.status !== 200) return undefined;
    if (this.#endTokens !== undefined && stopped.tokens !== count) return false;
    if (!stopped.isEmpty) return false;
    if (this.#endTokens === 1) return true;
    // A parser may have swallowed the text, and then the reply is empty whether or not it was stopped.
    const unstopped = await stoppedBy(text + NEVER_WRITTEN);
    return unstopped.isEmpty && unstopped.tokens === stopped.tokens ? undefined : true;
  }

  async #endsThere(plan: Plan, whole: Sample): Promise<boolean> {
    if (plan.tokenCount === plan.pieces.length) return true;
    const hasRightCount = this.#hasRightCount(plan, whole);
    if (hasRightCount !== undefined) return hasRightCount;
    const withLimit = (count: number): Promise<Sample> => this.#sample(repeated(plan, count));
    const atEnd = await withLimit(plan.tokenCount);
    return isFailure(atEnd) ? !(await runsOn(plan, atEnd, withLimit)) : !atEnd.wasCut;
  }

  async #hasNoGrammar(): Promise<boolean> {
    const { brokenOff } = this.#controls;
    if (this.#letsCallsBreakOff === undefined) {
      const whole = await this.#whole(brokenOff);
      this.#letsCallsBreakOff =
        this.#hasRightCount(brokenOff, whole) ?? whole.said.trim() === textOf(brokenOff.pieces).trim();
    }
    return this.#letsCallsBreakOff;
  }

  /** Most servers parse no calls when no tools are offered. This shows nothing about a grammar. */
  async #showsWithoutTools(plan: Plan): Promise<boolean> {
    const { tools, tool_choice, parallel_tool_calls, ...request } = repeated(plan, plan.tokenCount);
    const { said, isEmpty } = await this.#sample(request);
    return !isEmpty && said !== '' && compareWithScript(said, plan).state === 'same';
  }

  #rightCount({ pieces, tokenCount }: Plan): number {
    return Math.min(tokenCount, pieces.length + (this.#endTokens ?? 0));
  }

  #hasRightCount(plan: Plan, { tokens }: Sample): boolean | undefined {
    return this.#endTokens === undefined || !tokens ? undefined : tokens === this.#rightCount(plan);
  }

  #whole(plan: Plan): Promise<Sample> {
    return this.#sample(repeated(plan, tokenLimit(plan.request) ?? plan.tokenCount));
  }

  async #sample(request: ChatRequest): Promise<Sample> {
    const reply = await this.#ask.chat(request);
    if (reply.status === undefined) throw new Silence();
    const tokens = valueAt(reply.json, 'usage.completion_tokens');
    const field = (name: string): unknown => valueAt(reply.json, `choices.0.message.${name}`);
    const said = [field('reasoning_content') ?? field('reasoning'), field('content')].join('');
    return {
      ...reply,
      tokens: typeof tokens === 'number' ? tokens : undefined,
      said,
      isEmpty: reply.status === 200 && said === '' && field('tool_calls.0') === undefined,
      wasCut: valueAt(reply.json, 'choices.0.finish_reason') === 'length',
    };
  }
}

/** The numbers of pieces after which no character is left open. */
function wholeCharacterCuts(pieces: readonly Buffer[]): number[] {
  const cuts: number[] = [];
  for (let count = 1; count <= pieces.length; count++) {
    if (isUtf8(Buffer.concat(pieces.slice(cuts.at(-1) ?? 0, count)))) cuts.push(count);
  }
  return cuts;
}
