import { isUtf8 } from 'node:buffer';
import { byteLevelBytes } from '../../../puppet/network/vocabulary.ts';
import { isObject, type JsonObject } from '../../../support/json.ts';
import { type Asker, type Reply, valueAt } from '../ask.ts';
import type { Plan } from '../plan.ts';
import { compareWithScript, leftAt, ON_SCRIPT, type Proof, textOf, type Witness } from './proof.ts';
import { isFailure, repeated, runsOn } from './repeat.ts';

// A puppet gives its own choice a probability of 1.
const FORCED_BELOW = -1;
const STEP_TOKENS = 16;
const NONE = { state: 'unknown', reason: 'the server gives no logprobs' } as const;

/** Repeats the request with logprobs, which show each token as it was before any parser saw it. */
export function logprobsWitness(ask: Asker, control: Plan): Witness {
  let isOffered: boolean | undefined;
  return async (plan) => {
    if (isOffered === undefined) {
      const reply = await firstTokens(ask, control, control.tokenCount);
      if (reply.status === undefined) return { state: 'no-response' };
      isOffered = entriesOf(reply).length > 0;
    }
    return isOffered ? proveByLogprobs(ask, plan) : NONE;
  };
}

async function proveByLogprobs(ask: Asker, plan: Plan): Promise<Proof> {
  const whole = await firstTokens(ask, plan, plan.tokenCount);
  if (!isFailure(whole)) return readProof(whole, plan, plan.tokenCount);

  // An error has no logprobs, so find the token that brings it on. If all before that one are the script's,
  // the server failed either on the script or on a token of its own grammar's choosing.
  const goesOn = await runsOn(plan, whole, (count) => firstTokens(ask, plan, count));
  let proof: Proof = ON_SCRIPT;
  let [served, failing] = [0, plan.tokenCount];
  while (failing - served > 1 && proof.state === 'on-script') {
    const count = Math.floor((served + failing) / 2);
    const reply = await firstTokens(ask, plan, count);
    if (isFailure(reply)) failing = count;
    else [served, proof] = [count, readProof(reply, plan, count)];
  }
  if (goesOn && proof.state !== 'off-script')
    return { state: 'off-script', where: 'the model went on after the end of its script' };
  // It may be the logprobs that this server cannot serve.
  if (served > 0) return proof;
  return { state: 'unknown', reason: 'the server fails on the first token, or on a request for logprobs' };
}

/** Asks for ever more of the script, so that the puppet never gets far from it before that is seen. */
export async function proveStepwise(ask: Asker, plan: Plan): Promise<Proof> {
  let proof: Proof = ON_SCRIPT;
  for (let count = 0; count < plan.tokenCount && proof.state === 'on-script'; ) {
    count = Math.min(count + STEP_TOKENS, plan.tokenCount);
    proof = readProof(await firstTokens(ask, plan, count), plan, count);
  }
  return proof;
}

function firstTokens(ask: Asker, plan: Plan, count: number): Promise<Reply> {
  return ask.chat({ ...repeated(plan, count), logprobs: true, top_logprobs: 1 });
}

function entriesOf({ json }: Reply): JsonObject[] {
  const listed = valueAt(json, 'choices.0.logprobs.content');
  const entries = Array.isArray(listed) ? listed.filter(isObject) : [];
  return entries.some(({ bytes, token }) => Array.isArray(bytes) || typeof token === 'string') ? entries : [];
}

function readProof(reply: Reply, plan: Plan, count: number): Proof {
  if (reply.status === undefined) return { state: 'no-response' };
  const entries = entriesOf(reply);
  if (entries.length === 0) return NONE;
  const forced = entries.findIndex(({ logprob }) => typeof logprob === 'number' && logprob < FORCED_BELOW);
  // Some servers name a token as the vocabulary spells it, with Ġ for a space.
  const spellings = [entries.map(bytesOf), entries.map(({ token }) => byteLevelBytes(String(token)))];
  if (forced >= 0) {
    const placed = spellings.map((tokens) => placeForced(tokens, forced, plan)).find(Boolean);
    if (placed) return placed;
  }
  const comparisons = spellings.map((tokens) => compareWithScript(textOf(tokens), plan, count));
  if (forced < 0 && comparisons.some(({ state }) => state === 'same')) return ON_SCRIPT;
  const piece = Math.max(...comparisons.map((one) => (one.state === 'different' ? one.piece : -1)));
  if (forced < 0 && comparisons.some(({ state }) => state === 'cut-short'))
    return { state: 'unknown', reason: 'its logprobs end early' };
  // Servers spell part of a character in many ways, such as `bytes:\xc3`, so a difference there shows nothing.
  if (plan.pieces.slice(Math.max(0, piece - 1), piece + 1).some((bytes) => !isUtf8(bytes)))
    return { state: 'unknown', reason: 'its logprobs garble a character that is split across tokens' };
  // Markers were left out of the comparison, so the place is only near.
  return { ...leftAt(plan, piece < 0 ? forced : piece), forbidden: undefined };
}

/** Finds the piece for which a token was forced. It can be a later one, since servers leave entries out. */
function placeForced(tokens: readonly Buffer[], forced: number, plan: Plan): Proof | undefined {
  const before = textOf(tokens.slice(0, forced));
  for (let piece = forced; piece <= plan.pieces.length; piece++) {
    const { state } = compareWithScript(before, plan, piece);
    if (state === 'cut-short') break;
    if (state === 'different') continue;
    const wanted = plan.pieces[piece];
    // A grammar that takes the same bytes in other tokens objects only to the way in which we cut them.
    const isRecut = wanted && Buffer.concat(tokens.slice(forced)).indexOf(wanted) === 0;
    return { ...leftAt(plan, piece), ...(isRecut && { forbidden: undefined }) };
  }
  return undefined;
}

function bytesOf({ bytes, token }: JsonObject): Buffer {
  return Array.isArray(bytes) ? Buffer.from(bytes) : Buffer.from(typeof token === 'string' ? token : '');
}
