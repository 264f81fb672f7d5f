import { byteLevelBytes } from '../../../puppet/network/vocabulary.ts';
import { isObject, type JsonObject } from '../../../support/json.ts';
import { excerpt } from '../../../support/text.ts';
import { tokenLimit } from '../../../wire/chat-request.ts';
import { type Asker, type Reply, valueAt } from '../ask.ts';
import type { Plan } from '../plan.ts';
import { compareWithScript, type Proof } from './proof.ts';

// A puppet gives its own choice a probability of 1.
const FORCED_BELOW = -1;
const STEP_TOKENS = 16;

/** Repeats the request with logprobs, which show each token as it was before any parser saw it. */
export async function proveByLogprobs(ask: Asker, plan: Plan): Promise<Proof> {
  const whole = await firstTokens(ask, plan, plan.tokenCount);
  if (!isFailure(whole)) return readProof(whole, plan, plan.tokenCount);
  if (await runsOn(ask, plan, whole)) return { state: 'off-script', where: 'it went on after the end' };

  // An error has no logprobs, so find the token that brings it on. If all before that one are the script's,
  // the server failed either on the script or on a token of its own grammar's choosing.
  let proof: Proof = { state: 'on-script' };
  let [served, failing] = [0, plan.tokenCount];
  while (failing - served > 1 && proof.state === 'on-script') {
    const count = Math.floor((served + failing) / 2);
    const reply = await firstTokens(ask, plan, count);
    if (isFailure(reply)) failing = count;
    else [served, proof] = [count, readProof(reply, plan, count)];
  }
  // It may be the logprobs that this server cannot serve.
  if (served > 0) return proof;
  return { state: 'unknown', reason: 'the server fails on the first token, or on a request for logprobs' };
}

/** An error that quotes the output changes when more tokens are allowed only if the model did not stop. */
async function runsOn(ask: Asker, plan: Plan, atEnd: Reply): Promise<boolean> {
  const limit = tokenLimit(plan.request) ?? 0;
  if (limit <= plan.tokenCount) return false;
  const later = await firstTokens(ask, plan, limit);
  if (later.status === undefined || later.text === atEnd.text) return false;
  // Some errors differ every time, by an id or a clock.
  return (await firstTokens(ask, plan, plan.tokenCount)).text === atEnd.text;
}

/** Asks for ever more of the script, so that the puppet never gets far from it before that is seen. */
export async function proveStepwise(ask: Asker, plan: Plan): Promise<Proof> {
  let proof: Proof = { state: 'on-script' };
  for (let count = 0; count < plan.tokenCount && proof.state === 'on-script'; ) {
    count = Math.min(count + STEP_TOKENS, plan.tokenCount);
    proof = readProof(await firstTokens(ask, plan, count), plan, count);
  }
  return proof;
}

function firstTokens(ask: Asker, plan: Plan, count: number): Promise<Reply> {
  const { stop: _stop, n: _n, max_completion_tokens: _limit, ...request } = plan.request;
  return ask.chat({ ...request, max_tokens: count, logprobs: true, top_logprobs: 1 });
}

// Some servers give a 400 when their parser fails.
function isFailure({ status = 0 }: Reply): boolean {
  return status >= 500 || status === 400;
}

function readProof({ status, json }: Reply, plan: Plan, count: number): Proof {
  if (status === undefined) return { state: 'no-response' };
  const listed = valueAt(json, 'choices.0.logprobs.content');
  const entries = Array.isArray(listed) ? listed.filter(isObject) : [];
  if (!entries.some((entry) => Array.isArray(entry.bytes) || typeof entry.token === 'string')) {
    return { state: 'unknown', reason: 'the server gives no logprobs' };
  }
  const textOf = (some: JsonObject[]): string => Buffer.concat(some.map(bytesOf)).toString();
  const forced = entries.findIndex(({ logprob }) => typeof logprob === 'number' && logprob < FORCED_BELOW);
  if (forced >= 0) {
    const before = textOf(entries.slice(0, forced)).slice(-30);
    return {
      state: 'off-script',
      where: `another token was forced ${before ? `after ${excerpt(before)}` : 'at the start'}`,
    };
  }
  // Some servers name a token as the vocabulary spells it, with Ġ for a space.
  const respelt = Buffer.concat(entries.map(({ token }) => byteLevelBytes(String(token)))).toString();
  if (compareWithScript(respelt, plan, count).state === 'same') return { state: 'on-script' };
  const comparison = compareWithScript(textOf(entries), plan, count);
  if (comparison.state === 'different') return { state: 'off-script', where: comparison.where };
  return comparison.state === 'same'
    ? { state: 'on-script' }
    : { state: 'unknown', reason: 'its logprobs end early' };
}

function bytesOf({ bytes, token }: JsonObject): Buffer {
  return Array.isArray(bytes) ? Buffer.from(bytes) : Buffer.from(typeof token === 'string' ? token : '');
}
