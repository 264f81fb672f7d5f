import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { CallproofError } from '../../../support/errors.ts';
import { tokenLimit } from '../../../wire/chat-request.ts';
import type { Plan } from '../plan.ts';
import { leftAt, ON_SCRIPT, type Proof } from './proof.ts';

const POLL_MS = 20;
const TIME_TO_RELEASE_MS = 3000;
const MARK = /<<(?:case|callproof|cue):[^<>"\\]+>>/g;
const CUE = /<<cue:[^<>]+>>/g;

/** A line that harness/engines writes. */
type Entry =
  | { event: 'loaded'; engine: string; found: string; tried: string }
  | { event: 'broken'; cause: string }
  | { event: 'prompt'; id: string; text: string }
  | { event: 'step'; id: string; tokens: string[]; forced: boolean }
  | { event: 'failed' | 'released' | 'grammar-ignored'; id: string };

/** One answer, as the model inside the engine saw it. */
export interface Generation {
  /** The exact prompt, with its special tokens. */
  prompt: string;
  tokens: { bytes: Buffer; forced: boolean }[];
  /** It failed on cue, or the engine let go of it. */
  isOver: boolean;
  ignoredGrammar: boolean;
}

/** Reads what a plug-in reports from inside its engine. An entry is written before the engine acts on it. */
export class Journal {
  readonly path: string;
  #bytesRead = 0;
  #loaded?: Extract<Entry, { event: 'loaded' }>;
  #broken?: string;
  readonly #unfinished = new Map<string, Generation>();
  readonly #generations: Generation[] = [];

  constructor(path: string) {
    this.path = path;
  }

  /** The version of the engine that loaded the plug-in. */
  version(): string {
    this.#catchUp();
    if (this.#loaded) return this.#loaded.found;
    throw new CallproofError(
      'setup',
      "The engine started without callproof's plug-in. Let its command keep PYTHONPATH, or give --gpu.",
    );
  }

  /** The problem to report if the plug-in has failed, or else if the engine has for this `cause`. */
  misfit(cause?: string): CallproofError | undefined {
    this.#catchUp();
    const why = this.#broken ?? cause;
    if (!this.#loaded || why === undefined) return undefined;
    const { engine, found, tried } = this.#loaded;
    const sentence = why.replace(/\.?$/, '.');
    return new CallproofError(
      'setup',
      found === tried
        ? `${engine} ${found} failed under callproof's plug-in: ${sentence} The rest is in target.log.`
        : `${engine} ${found} does not run with callproof's plug-in, which was tried with ${tried}: ${sentence} Its internals may have moved. Use ${tried}, or run the real weights with --gpu.`,
    );
  }

  /** Call it before a request. It gives the function that finds the generations begun for that request. */
  watch({ script, request }: Pick<Plan, 'script' | 'request'>): () => Generation[] {
    this.#catchUp();
    const known = this.#generations.length;
    return () => {
      const misfit = this.misfit();
      if (misfit) throw misfit;
      const begun = this.#generations.slice(known);
      const sent = JSON.stringify(request);
      // Other requests are under way too. A prompt with a key or cue that this one lacks is one of theirs.
      const own = begun.filter(({ prompt }) =>
        (prompt.match(MARK) ?? []).every((mark) => sent.includes(mark)),
      );
      const cues = sent.match(CUE) ?? [];
      const keyed = own.filter(({ prompt }) => [script.key, ...cues].every((mark) => prompt.includes(mark)));
      // A prompt that has lost its key is known to be this request's only if no other could be.
      return keyed.length > 0 ? keyed : own.length === 1 ? own : [];
    };
  }

  /** Compares the tokens that the model wrote with its script. */
  async prove(generation: Generation, plan: Plan): Promise<Proof> {
    if (generation.ignoredGrammar) return { state: 'off-script', where: 'the plug-in cannot apply it' };
    const { pieces, endToken } = plan.script;
    const script = [...pieces, Buffer.from(endToken)];
    const { tokens } = generation;
    const stray = tokens.slice(0, script.length).findIndex(({ bytes }, at) => !script[at]?.equals(bytes));
    if (stray >= 0) {
      const left = leftAt(plan, stray);
      return tokens[stray]?.forced
        ? left
        : { state: 'unknown', reason: `with no grammar at work, ${left.where}` };
    }
    // A server may cut an answer short. But an engine that died may have died of the plug-in.
    const deadline = performance.now() + TIME_TO_RELEASE_MS;
    while (tokens.length < plan.tokenCount && !generation.isOver) {
      if (performance.now() > deadline)
        return { state: 'unknown', reason: 'the engine stopped in mid-answer' };
      await sleep(POLL_MS);
      this.#catchUp();
    }
    // A limit is only an upper bound, but a case that it cuts is about the very place of the cut.
    const limit = tokenLimit(plan.request) ?? Number.POSITIVE_INFINITY;
    return limit <= plan.tokenCount && tokens.length < limit
      ? {
          state: 'unknown',
          reason: `the server stopped it after ${tokens.length} of the ${limit} tokens allowed`,
        }
      : ON_SCRIPT;
  }

  #catchUp(): void {
    const file = openSync(this.path, 'a+');
    const news = Buffer.alloc(fstatSync(file).size - this.#bytesRead);
    readSync(file, news, { position: this.#bytesRead });
    closeSync(file);
    const whole = news.subarray(0, news.lastIndexOf('\n') + 1);
    this.#bytesRead += whole.length;
    for (const line of whole.toString().split('\n').slice(0, -1)) this.#take(JSON.parse(line) as Entry);
  }

  #take(entry: Entry): void {
    if (entry.event === 'loaded') this.#loaded = entry;
    else if (entry.event === 'broken') this.#broken ??= entry.cause;
    else if (entry.event === 'prompt') {
      const generation = { prompt: entry.text, tokens: [], isOver: false, ignoredGrammar: false };
      this.#unfinished.set(entry.id, generation);
      this.#generations.push(generation);
    } else {
      const generation = this.#unfinished.get(entry.id);
      if (!generation) return;
      if (entry.event === 'step') {
        const { tokens, forced } = entry;
        generation.tokens.push(...tokens.map((hex) => ({ bytes: Buffer.from(hex, 'hex'), forced })));
      } else if (entry.event === 'grammar-ignored') generation.ignoredGrammar = true;
      else {
        generation.isOver = true;
        this.#unfinished.delete(entry.id);
      }
    }
  }
}
