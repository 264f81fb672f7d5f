import { execFile } from 'node:child_process';
import { isDeepStrictEqual, promisify } from 'node:util';
import { packagePath } from '../../../harness/support/package.ts';

const here = (file) => packagePath(`suites/real/clients/${file}`);

/** For each client: the APIs that it speaks, and the program that reads replies with it. */
export const DRIVERS = {
  'openai-node': {
    apis: ['chat', 'responses'],
    command: [process.execPath, here('openai-node.mjs')],
    // The readers from this one on declare plain tools, and those before it strict ones.
    firstPlain: { chat: 2 },
  },
  'openai-python': {
    apis: ['chat', 'responses'],
    command: [packagePath('.real/clients-python/bin/python'), here('openai_python.py')],
  },
  'anthropic-node': { apis: ['messages'], command: [process.execPath, here('anthropic-node.mjs')] },
  'ai-sdk': { apis: ['chat', 'responses', 'messages'], command: [process.execPath, here('ai-sdk.mjs')] },
  langchain: { apis: ['chat', 'responses'], command: [process.execPath, here('langchain.mjs')] },
};

const agent = (name, api) => ({ apis: [api], command: [process.execPath, here('agent.mjs'), name] });

export const AGENT_DRIVERS = {
  codex: agent('codex', 'responses'),
  'claude-code': agent('claude-code', 'messages'),
  opencode: agent('opencode', 'chat'),
};

/** For each reply, what each of the client's readers made of it. */
async function read({ command: [program, ...args] }, replies) {
  const running = promisify(execFile)(program, args, { maxBuffer: 2 ** 28, env: { PATH: process.env.PATH } });
  running.child.stdin.end(
    JSON.stringify(replies.map((reply) => ({ ...reply, body: reply.body.toString('base64') }))),
  );
  const outcomes = JSON.parse((await running).stdout);
  return new Map(replies.map((reply, at) => [reply, outcomes[at]]));
}

const PARTS = {
  calls: 'calls',
  text: 'text',
  reasoning: 'reasoning',
  role: 'role',
  finish: 'finish reason',
  usage: 'usage',
  running: 'running text',
  goesOn: 'next step',
};

/** An id may be made up where the server sent none, but must be the server's otherwise. */
function sameCalls(right, found, body) {
  const ids = found.map(({ id }) => id);
  const isUsable = (id, at) =>
    id && typeof id === 'string' && (id === right[at].id || !body.includes(right[at].id));
  const called = (calls) => calls.map(({ call }) => call);
  return (
    isDeepStrictEqual(called(right), called(found)) && new Set(ids).size === ids.length && ids.every(isUsable)
  );
}

/** How the outcome of a wrong reply differs from that of the correct one. */
function effect(right, found, { good: { failure }, bad: { body } }) {
  const [owed, told] = [right, found].map(({ threw, reported }) => threw ?? reported ?? undefined);
  if (failure && owed?.includes(failure)) {
    if (told === undefined) return 'takes the failure for a success';
    return String(told).includes(failure) ? undefined : 'loses the error message';
  }
  // An agent may put a failure in its own words, or try again.
  if (failure && (owed !== undefined || right.asksAgain) && found.asksAgain === false)
    return 'takes the failure for a success';
  // A reader that cannot read the correct reply says nothing about the wrong one.
  if (failure || owed !== undefined) return undefined;
  if (told !== undefined) return found.threw === undefined ? 'reports an error' : 'throws';
  if (found.asksAgain && !right.asksAgain) return 'drops the reply and asks again';
  // Usage that nobody asked for misleads nobody.
  const hasUsage = right.usage.some((count) => count);
  const wrong = Object.keys(PARTS)
    .filter((part) => part !== 'usage' || hasUsage)
    .filter((part) =>
      part === 'calls'
        ? !sameCalls(right.calls, found.calls, body)
        : !isDeepStrictEqual(right[part], found[part]),
    );
  return wrong.length > 0
    ? `gets the wrong ${new Intl.ListFormat('en-GB').format(wrong.map((part) => PARTS[part]))}`
    : undefined;
}

/** Gives each trial its `harm`, and the `outcomes` of its correct and its wrong reply. One process for each client. */
export async function measure(trials, drivers = DRIVERS) {
  const clients = await Promise.all(
    Object.entries(drivers).map(async ([client, driver]) => {
      const replies = new Set(trials.flatMap(({ good, bad }) => [good, bad]));
      return [
        client,
        await read(
          driver,
          [...replies].filter(({ api }) => driver.apis.includes(api)),
        ),
      ];
    }),
  );
  return trials.map((trial) => {
    const [harm, outcomes] = [{}, {}];
    for (const [client, results] of clients) {
      const [right = [], found] = [results.get(trial.good), results.get(trial.bad)];
      const effects = right.map((outcome, reader) => effect(outcome, found[reader], trial));
      const first = effects.includes('throws') ? 'throws' : effects.find(Boolean);
      const plain = effects.slice(drivers[client].firstPlain?.[trial.good.api] ?? 0);
      if (first) harm[client] = plain.includes(first) ? first : `${first} when a tool is strict`;
      outcomes[client] = { right, found };
    }
    return { ...trial, harm, outcomes };
  });
}

export const harmed = ({ harm }) => Object.keys(harm).sort();

/** A fault is tried on several cases. A client is harmed if it is in any, and a throw is the worst harm. */
export function joined(trials) {
  const effects = trials.flatMap(({ harm }) => Object.entries(harm)).reverse();
  const harm = Object.fromEntries([...effects, ...effects.filter(([, effect]) => effect === 'throws')]);
  return { ...trials[0], harm, findings: trials.flatMap(({ findings }) => findings) };
}

/** As `judge/harm/harm.ts` reads it. */
export function harmFile(faults, fields) {
  const table = (trials) =>
    trials
      .map(({ name, harm }) => `    ${JSON.stringify(name)}: ${JSON.stringify(harm, harmed({ harm }))}`)
      .sort()
      .join(',\n');
  const harmful = fields.filter((trial) => harmed(trial).length > 0);
  return `{\n  "faults": {\n${table(faults)}\n  },\n  "fields": {\n${table(harmful)}\n  }\n}\n`;
}
