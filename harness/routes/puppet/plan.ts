import type { Outcome, Step } from '../../corpus/case.ts';
import type { KnownGeneration } from '../../judge/judgement.ts';
import { type Cue, scriptOfStep } from '../../puppet/case-scripts.ts';
import type { Persona } from '../../puppet/persona.ts';
import type { Script } from '../../puppet/script.ts';
import {
  messagesThatOpenReasoning,
  opensReasoning,
  type Thinking,
  thinkingOf,
} from '../../puppet/thinking.ts';
import { isObject } from '../../support/json.ts';
import { excerpt } from '../../support/text.ts';
import { perform } from '../../upstream/perform.ts';
import { type ChatMessage, type ChatRequest, tokenLimit } from '../../wire/chat-request.ts';
import type { Attempt } from '../route.ts';
import { type PuppetSettings, thinkingFields } from './puppet-settings.ts';

// Ends a generation that a grammar keeps from ending, and is too far off to touch one that goes to plan.
const SPARE_TOKENS = 16;
// As many as speculative decoding commonly accepts in one step.
const TOKENS_A_GROUP = 3;

/** One request to a puppet, and what the puppet does with it when nothing interferes. */
export interface Plan {
  persona: Persona;
  script: Script;
  /** What we add to the last message: the cues and the script's key. */
  key: string;
  thinking: Thinking;
  request: ChatRequest;
  /** The pieces within the token limit. */
  pieces: Buffer[];
  /** How many tokens those are, with the end token if it is reached. */
  tokenCount: number;
  known: KnownGeneration;
  /** What the prompt asks of a plug-in, each with a number of tokens. */
  cues: Partial<Record<Cue, number>>;
  /** What the script says, if it is a whole turn that needs no repair. */
  meaning?: Outcome;
  /** The request's fields that are ours and not the case's. */
  addedFields: string[];
}

export function planStep(
  attempt: Pick<Attempt, 'testCase' | 'step' | 'request'> & Partial<Attempt>,
  persona: Persona,
  settings: PuppetSettings,
  model: string,
): Plan {
  const { testCase, step, request } = attempt;
  const planned = testCase.steps[step] as Step;
  const { emission } = planned;
  const script = scriptOfStep(testCase, step, persona);
  const thinking = thinkingOf(planned, persona.dialect);
  const ownLimit = tokenLimit(request);
  const limit = ownLimit ?? script.pieces.length + (emission.end === 'length' ? 0 : SPARE_TOKENS);
  const pieces = script.pieces.slice(0, limit);
  const tokenCount = Math.min(limit, script.pieces.length + 1);
  const text = Buffer.concat(pieces).toString();
  const obedient = { ...emission, text, chunks: [text], ignores: [] };
  const kept = perform(obedient, { stop: request.stop }, { split: 'whole', seed: 0, wholeTokens: [] }).text;
  const isStopped = kept.length < text.length;
  const ownEnd = emission.end === 'error' ? 'error' : 'stop';
  const end = isStopped ? 'stop' : limit <= script.pieces.length ? 'length' : ownEnd;
  const cues = {
    ...(attempt.split === 'token-groups' && { stride: TOKENS_A_GROUP }),
    ...(emission.end === 'error' && { fail: script.pieces.length }),
    ...(attempt.hangsUp && { slow: Math.ceil(pieces.length / 2) }),
  };
  const cued = Object.entries(cues).map(([name, count]) => `<<cue:${name}=${count}>>`);
  const key = cued.join('') + script.key;

  const switches = Object.entries(thinkingFields(settings, persona, thinking !== 'off')).map(
    ([name, value]) => {
      const own = request[name];
      // A case that sets an effort is about that effort, and any but `none` lets the model think.
      if (thinking !== 'off' && typeof own === 'string' && own !== 'none') return [name, own];
      return [name, isObject(value) && isObject(own) ? { ...own, ...value } : value];
    },
  );
  const sent = {
    // Some servers refuse to draw several choices greedily. No temperature changes what a puppet writes.
    temperature: (request.n ?? 1) > 1 ? 1 : 0,
    ...request,
    ...Object.fromEntries(switches),
    ...(ownLimit === undefined && { max_tokens: limit }),
  };
  const isWhole = testCase.level !== 'recovery' && end === 'stop' && !isStopped;
  return {
    persona,
    script,
    key,
    thinking,
    pieces,
    tokenCount,
    known: {
      text: kept,
      end,
      sawStopSequence: isStopped,
      completionTokens: isStopped || end === 'error' ? undefined : tokenCount,
    },
    cues,
    meaning: isWhole ? planned.expect[0] : undefined,
    addedFields: Object.keys(sent).filter((name) => !(name in request)),
    request: {
      ...sent,
      model,
      messages: withKeyLast(messagesFor(attempt, thinking, persona), key),
    },
  };
}

/** Where a case leaves the conversation to us, it can be one after which the template opens the reasoning block. */
function messagesFor(
  { testCase, step, request }: Pick<Attempt, 'testCase' | 'step' | 'request'>,
  thinking: Thinking,
  { traits, dialect }: Persona,
): readonly ChatMessage[] {
  const { messages = [] } = request;
  if (thinking !== 'pre-opened' || step > 0 || testCase.request.messages) return messages;
  const opening = messagesThatOpenReasoning(traits, dialect) ?? [];
  return opening.length > 1 ? opening : messages;
}

/** Last of all, so that no earlier call or result lies between the key and the start of generation. */
function withKeyLast(messages: readonly ChatMessage[], key: string): ChatMessage[] {
  const last = messages.at(-1) ?? { role: 'user' };
  const content = Array.isArray(last.content)
    ? [...last.content, { type: 'text', text: key }]
    : `${last.content ?? ''} ${key}`.trimStart();
  return [...messages.slice(0, -1), { ...last, content }];
}

const LAST_ASCII_SPACE = 0x20;

/** Why the emission would not follow from this prompt, or would mean something else after it. */
export function whyPromptMisleads(prompt: string, { script, persona, thinking }: Plan): string | undefined {
  const [, tail, ...more] = prompt.split(script.key);
  if (tail === undefined) return 'the prompt lacks the last message, whose key selects the script';
  if (more.length > 0) return 'the prompt repeats the last message, which confuses a puppet';

  const isOpen = opensReasoning(tail, persona.dialect);
  if (isOpen !== (thinking === 'pre-opened')) {
    const ending = `the prompt ends ${excerpt(tail.slice(-40))}`;
    return `${ending}, but the case needs one that ${isOpen ? 'does not open' : 'opens'} the reasoning block`;
  }
  const [first] = script.pieces;
  if (!first) return undefined;
  // Only markers and single bytes occur in prompts as tokens, and a whitespace byte has a twin.
  const opening = first.toString();
  const markers = persona.traits.addedTokens.map(({ text }) => text);
  const isByte = first.length === 1 && first.readUInt8() > LAST_ASCII_SPACE;
  const collides = isByte
    ? [...markers, ...persona.traits.endTokens]
        .reduce((text, marker) => text.replaceAll(marker, ''), tail)
        .includes(opening)
    : markers.includes(opening) && tail.includes(opening);
  return collides
    ? `a puppet cannot start with ${excerpt(opening)}, since the prompt's ending has that token too`
    : undefined;
}
