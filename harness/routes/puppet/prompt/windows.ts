import { randomUUID } from 'node:crypto';
import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { asText, objectsIn, parseJson } from '../../../support/json.ts';
import { HIDDEN_SECRET } from '../../../support/secrets.ts';
import type { ApiName } from '../../../wire/apis.ts';
import { type Asker, valueAt } from '../ask.ts';
import { repeated, withKeyAs } from '../delivery/repeat.ts';
import type { Plan } from '../plan.ts';
import type { Probe } from '../puppet-settings.ts';

/** Where a server shows the prompt of a request on any of its APIs. It is shown for a twin of one token. */
export interface Window {
  seenBy: string;
  look(plan: Plan): Promise<string | undefined>;
}

/** How llama-server, Ollama and vLLM show the prompt of a Chat Completions request. */
const RENDER_PROBES: Probe[] = [
  { path: '/apply-template', reply: 'prompt' },
  {
    path: '/v1/chat/completions',
    body: { _debug_render_only: true },
    reply: '_debug_info.rendered_template',
  },
  {
    path: '/v1/chat/completions',
    body: { return_prompt_text: true, max_tokens: 1, max_completion_tokens: 1 },
    reply: 'prompt_text',
  },
];

export async function findRenderProbe(ask: Asker, { request, script }: Plan): Promise<Probe | undefined> {
  for (const probe of RENDER_PROBES) {
    const { status, found } = await ask.probe(probe, request);
    if (status === undefined) return undefined;
    if (found?.includes(script.key)) return probe;
  }
  return undefined;
}

export function describeProbe({ path, body = {} }: Probe): string {
  const [field] = Object.keys(body);
  return field === undefined ? path : `${field} on ${path}`;
}

/** What a server that we start needs in order to open its window. Each ignores the others' variables. */
export function windowEnvironment(api: ApiName): Record<string, string> {
  const always = { CALLPROOF_LOG_PROMPTS: '1' };
  // These two show Chat's prompts anyway, and Ollama's trace is long.
  return api === 'chat' ? always : { ...always, LLAMA_SERVER_SLOTS_DEBUG: '1', OLLAMA_DEBUG: '2' };
}

/** The first window through which the control's prompt shows. Only a server that we started has a log. */
export async function findWindow(ask: Asker, control: Plan, logPath?: string): Promise<Window | undefined> {
  const hasSlots = Array.isArray((await ask.get('/slots')).json);
  const window = hasSlots ? slotsWindow(ask) : logPath === undefined ? undefined : logWindow(ask, logPath);
  return (await window?.look(control))?.includes(control.script.key) ? window : undefined;
}

const MOST_TRIES_FOR_A_SLOT = 50;
const FIRST_TAG = 1000;

/** llama-server keeps each slot's last prompt. A twin is known there by its `top_k`, which changes no prompt. */
function slotsWindow(ask: Asker): Window {
  let tag = FIRST_TAG;
  let queue: Promise<unknown> = Promise.resolve();
  async function look(plan: Plan): Promise<string | undefined> {
    for (let tries = 0; tries < MOST_TRIES_FOR_A_SLOT; tries++) {
      const top_k = ++tag;
      if ((await ask.own({ ...repeated(plan, 1), top_k })).status !== 200) return undefined;
      const slots = objectsIn((await ask.get('/slots')).json);
      const slot = slots.find((one) => valueAt(one, 'params.top_k') === top_k);
      if (slot) return asText(slot.prompt) || undefined;
      if (!slots.some((one) => 'prompt' in one)) return undefined;
    }
    return undefined;
  }
  return {
    seenBy: '/slots',
    // Another request may take the slot first. Since each case waits here in turn, those soon run out.
    look(plan) {
      const seen = queue.then(() => look(plan));
      queue = seen.catch(() => undefined);
      return seen;
    },
  };
}

// As Ollama's trace and our reference server write it.
const LOGGED_PROMPT = /(?:"completion request"|callproof) prompt=("[^"\\\n]*(?:\\.[^"\\\n]*)*")/g;
const POLL_MS = 10;
const TIME_TO_LOG_MS = 150;

/** A twin is known in the log by a mark in front of its key. */
function logWindow(ask: Asker, path: string): Window {
  return {
    seenBy: "the server's log",
    async look(plan) {
      const mark = `<<look:${randomUUID().slice(0, 8)}>>`;
      const start = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
      const twin = withKeyAs(repeated(plan, 1), plan, mark + plan.script.key);
      if ((await ask.own(twin)).status !== 200) return undefined;
      for (let waited = 0; waited <= TIME_TO_LOG_MS; waited += POLL_MS) {
        const logged = [...textFrom(path, start).matchAll(LOGGED_PROMPT)].map(([, quoted = '']) => quoted);
        const quoted = logged.find((one) => one.includes(mark));
        if (quoted) return quoted.includes(HIDDEN_SECRET) ? undefined : unquote(quoted)?.replaceAll(mark, '');
        await sleep(POLL_MS);
      }
      return undefined;
    },
  };
}

function textFrom(path: string, position: number): string {
  const file = openSync(path, 'a+');
  const bytes = Buffer.alloc(Math.max(fstatSync(file).size - position, 0));
  readSync(file, bytes, { position });
  closeSync(file);
  return bytes.toString();
}

/** Reads a string as Go quotes it, which is JSON with four more escapes. */
export function unquote(quoted: string): string | undefined {
  const json = quoted.replace(/\\(x[\da-f]{2}|U[\da-f]{8}|.)/g, (whole, code: string) => {
    const point = code.length > 1 ? Number.parseInt(code.slice(1), 16) : { a: 7, v: 11 }[code];
    return point === undefined ? whole : JSON.stringify(String.fromCodePoint(point)).slice(1, -1);
  });
  return asText(parseJson(json)) || undefined;
}
