import type { Step } from '../../corpus/case.ts';
import { readBackendCall } from '../../upstream/backend-calls.ts';
import { finishReason } from '../../upstream/completion.ts';
import { perform } from '../../upstream/perform.ts';
import type { ScriptedModel } from '../../upstream/scripted-model.ts';
import { toolName } from '../../wire/chat-request.ts';
import type { Attempt, Staged } from '../route.ts';
import type { RouteSettings } from '../route-settings.ts';
import { withKey } from '../with-key.ts';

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
    clientTools: request.tools?.map(toolName),
    stalls: hangsUp,
  };
  const cue = model.load(script);
  // Worked out from the client's request, so a target that drops `stop` or a limit is caught.
  const planned = perform(emission, request, script);
  const calls = planned.calls.flatMap((call) => readBackendCall(call) ?? []);

  return {
    request: { ...request, model: modelId, messages: withKey(request.messages ?? [], cue.key) },
    pieces: planned.pieces,
    known: {
      text: planned.reasoning + planned.text,
      callTexts: calls.map(({ text }) => text),
      end: planned.end,
    },
    relayed: {
      content: planned.text,
      reasoning: planned.reasoning,
      calls,
      finishReason: finishReason(planned),
      error: planned.end === 'error',
    },
    async proveDelivery() {
      if (cue.requests.length > 0) return { state: 'delivered', received: cue.requests };
      return cue.refusal ? { state: 'diverted', reason: cue.refusal } : { state: 'not-reached' };
    },
    isGenerating: () => cue.stalled.size > 0,
    release: () => model.unload(cue),
  };
}
