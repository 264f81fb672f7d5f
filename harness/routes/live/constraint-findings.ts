import { judgeExchange } from '../../judge/judge-exchange.ts';
import type { RuleFinding } from '../../judge/judgement.ts';
import type { Answer } from './live-client.ts';

const CONSTRAINTS = new Set([
  'format/json',
  'limit/token-cap',
  'tool-call/arguments-json-object',
  'tool-call/strict-schema',
  'tool-choice/parallel-false',
]);

/** Responses has no rules of its own for these constraints, so its turn is judged as the completion it amounts to. */
export function constraintFindings({ request, judgement }: Answer): RuleFinding[] {
  const { content, refusal, calls, finishReason, usage } = judgement.turn;
  const tool_calls = calls.map(({ id, kind, name, text }) => ({
    id,
    type: kind,
    [kind]: { name, [kind === 'custom' ? 'input' : 'arguments']: text },
  }));
  const completion = {
    choices: [
      { index: 0, message: { role: 'assistant', content, refusal, tool_calls }, finish_reason: finishReason },
    ],
    usage: usage && { prompt_tokens: usage.promptTokens, completion_tokens: usage.completionTokens },
  };
  const body = Buffer.from(JSON.stringify(completion));
  const found = new Set(judgement.findings.map(({ rule }) => rule));
  return judgeExchange(
    { api: 'chat', request: { ...request, stream: false }, body, ending: 'complete' },
    { dialects: [] },
  )
    .findings.filter(({ rule }) => CONSTRAINTS.has(rule) && !found.has(rule))
    .map((finding) => ({ ...finding, event: undefined }));
}
