import type { Case, Step } from '../corpus/case.ts';
import { type Split, splitsOf } from '../corpus/split-emission.ts';
import type { Variant } from '../results/format.ts';
import { finishReason } from '../upstream/completion.ts';
import { perform, readBackendCall } from '../upstream/perform.ts';
import type { ScriptedModel } from '../upstream/scripted-model.ts';
import { whyUnaskable, whyUnwritable } from '../upstream/written-reply.ts';
import { APIS, DEFAULT_API } from '../wire/apis.ts';
import { type ChatMessage, contentWith } from '../wire/chat-request.ts';
import type { Attempt, RouteSettings, Staged } from './route.ts';

/** Every split when streamed. One is enough when buffered, since the target then joins the pieces itself. */
export function scriptedVariants(testCase: Case): Variant[] {
  const { emission } = testCase.steps[0];
  // A case with no dialect has no markup for a split to cut.
  const isPlain = testCase.borrows && !emission.chunks && !emission.snapshots;
  const splits: Split[] = isPlain ? ['tokens'] : splitsOf(emission);
  return testCase.modes.toSorted().flatMap((mode): Variant[] => {
    if (mode === 'streamed') return splits.map((split) => ({ mode, split }));
    return [{ mode, split: splits.includes('as-written') ? 'as-written' : 'tokens' }];
  });
}

export function stageScript(
  model: ScriptedModel,
  modelId: string,
  attempt: Attempt,
  settings: RouteSettings,
): Staged {
  const { testCase, request, split, hangsUp } = attempt;
  const { emission, retry } = testCase.steps[attempt.step] as Step;
  const wholeTokens = settings.dialects.get(testCase.dialect)?.tokens ?? [];
  const script = {
    dialect: testCase.dialect,
    emission,
    retry,
    split,
    seed: settings.seed,
    wholeTokens,
    clientTools: request.tools ?? undefined,
    stalls: hangsUp,
  };
  const cue = model.load(script);
  // Worked out from the client's request, so a target that drops `stop` or a limit is caught.
  const planned = perform(emission, request, script);
  const calls = planned.calls.flatMap((call) => readBackendCall(call) ?? []);

  /** A gateway that translates cannot be held to what its upstream's API has no words for. */
  function whyUntranslatable(): string | undefined {
    const { api } = cue.arrival ?? {};
    const reason =
      api && ((api !== testCase.api && whyUnaskable(api, request)) || whyUnwritable(api, planned));
    return reason && `the target asks its upstream in ${APIS[api].title}, and ${reason}`;
  }

  return {
    request: { ...request, model: modelId, messages: withKey(request.messages ?? [], cue.key) },
    key: cue.key,
    pieces: planned.pieces,
    known: {
      text: planned.reasoning + planned.text,
      callTexts: calls.map(({ text }) => text),
      end: planned.end,
      interleavesCalls: planned.streamForm === 'calls-interleaved',
    },
    relayed: {
      content: planned.text,
      reasoning: planned.reasoning,
      calls,
      finishReason: finishReason(planned),
      error: planned.end === 'error',
    },
    async proveDelivery() {
      const reason = whyUntranslatable();
      if (reason) return { state: 'diverted', kind: 'inexpressible', reason };
      const generations = cue.requests.length;
      if (generations > 0)
        return { state: 'delivered', generations, usage: generations === 1 ? cue.usage : undefined };
      return cue.refusal ? { state: 'diverted', reason: cue.refusal } : { state: 'not-reached' };
    },
    async seePrompt() {
      const [received] = cue.requests;
      if (!received || whyUntranslatable()) return undefined;
      const { api, body } = cue.arrival?.api === DEFAULT_API ? {} : (cue.arrival ?? {});
      return { form: 'request', seenBy: 'the scripted upstream', request: received, api, body };
    },
    resume: () => model.unload(cue),
    isGenerating: () => cue.stalled.size > 0,
    interleave(takeTurn) {
      cue.takeTurn = takeTurn;
    },
    release: () => model.unload(cue),
  };
}

/** The messages with `key` at the end of the last user message, where it selects the model's script. */
export function withKey(messages: readonly ChatMessage[], key: string): ChatMessage[] {
  const position = messages.findLastIndex(({ role }) => role === 'user');
  const message = messages[position];
  if (!message) return [...messages, { role: 'user', content: key }];
  return messages.with(position, { ...message, content: contentWith(message.content, key) });
}
