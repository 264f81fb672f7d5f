import { randomBytes } from 'node:crypto';
import type { Emission } from '../corpus/case.ts';
import type { JsonObject } from '../support/json.ts';
import type { ApiName } from '../wire/apis.ts';
import type { ChatRequest } from '../wire/chat-request.ts';
import type { TurnUsage } from '../wire/turn.ts';
import { type Performance, type PerformOptions, perform } from './perform.ts';
import type { TakeTurn } from './turns.ts';

export const SCRIPTED_MODEL_ID = 'callproof';

// Letters and digits alone survive any escaping, and look like no markup or personal data.
export const SCRIPT_KEY = /callproof[0-9a-f]{12}x\d+x/g;

interface Script extends PerformOptions {
  dialect: string;
  emission: Emission;
  retry?: Emission;
  /** After its text the model neither ends nor writes more, until its client hangs up. */
  stalls: boolean;
}

/** A request that reached the upstream, in its own form and in the terms of Chat Completions. */
export interface Arrival {
  api: ApiName;
  body: JsonObject;
  request: ChatRequest;
}

/** A loaded script, and what has happened to it. */
export interface Cue {
  key: string;
  script: Script;
  requests: ChatRequest[];
  /** The first of them, if it came over HTTP. */
  arrival?: Arrival;
  /** What it counted for the last of them. */
  usage?: TurnUsage;
  /** Why the model had to refuse a request that carried this key. */
  refusal?: string;
  /** Stalled generations that are still waiting, each with the way to end it. */
  stalled: Set<() => void>;
  /** Present while it writes by turns with another. */
  takeTurn?: TakeTurn;
}

/** Answers each request with the script whose key it carries, since targets rewrite everything else. */
export class ScriptedModel {
  readonly #cues = new Map<string, Cue>();
  // Differs from run to run, so that a gateway's cache cannot answer for the model.
  readonly #run = randomBytes(6).toString('hex');
  #loaded = 0;

  load(script: Script): Cue {
    const key = `callproof${this.#run}x${this.#loaded++}x`;
    const cue: Cue = { key, script, requests: [], stalled: new Set() };
    this.#cues.set(key, cue);
    return cue;
  }

  unload(cue: Cue): void {
    this.#cues.delete(cue.key);
    for (const release of cue.stalled) release();
  }

  cueFor(request: unknown): Cue | undefined {
    const key = JSON.stringify(request ?? null)
      .match(SCRIPT_KEY)
      ?.at(-1);
    return key === undefined ? undefined : this.#cues.get(key);
  }
}

export function answer(cue: Cue, request: ChatRequest): Performance {
  const { emission, retry } = cue.script;
  cue.requests.push(request);
  const performance = perform(cue.requests.length > 1 ? (retry ?? emission) : emission, request, cue.script);
  cue.usage = performance.usage;
  return performance;
}

/** Resolves when the client has hung up or the script is unloaded. */
export function stall(cue: Cue, hangUp: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const release = (): void => {
      cue.stalled.delete(release);
      resolve();
    };
    cue.stalled.add(release);
    if (hangUp.aborted) release();
    else hangUp.addEventListener('abort', release, { once: true });
  });
}
