import type { Case } from '../../corpus/case.ts';
import type { Variant } from '../../results/format.ts';
import type { ChatMessage, ChatRequest, WireCall } from '../../wire/chat-request.ts';
import type { Turn, TurnCall } from '../../wire/turn.ts';
import { compareVariants, turnOf } from './compare-variants.ts';
import { hangUp } from './deliver.ts';
import { runStep, type Session, type StepRun } from './step.ts';

/** Runs every step of a case in every variant, and checks that the variants agree. */
export async function runCase(
  session: Session,
  testCase: Case,
  variants: readonly Variant[],
  binds: boolean,
): Promise<StepRun[]> {
  const runs: StepRun[] = [];
  for (const variant of variants) {
    const isFirstOfMode = runs.every(({ attempt }) => attempt.mode !== variant.mode);
    runs.push(
      ...(await runVariant(session, testCase, variant, binds, testCase.afterDisconnect && isFirstOfMode)),
    );
    if (runs.at(-1)?.endsCase || session.health.lost) break;
  }
  for (const run of runs) {
    const first = runs.find((other) => other.attempt.step === run.attempt.step && turnOf(other));
    const difference = first && first !== run && compareVariants(first, run);
    if (difference) run.findings.push(difference);
  }
  return runs;
}

async function runVariant(
  session: Session,
  testCase: Case,
  variant: Variant,
  binds: boolean,
  hangsUpFirst: boolean,
): Promise<StepRun[]> {
  const runs: StepRun[] = [];
  let request = openingRequest(testCase, variant, session.unsupported);
  for (const step of testCase.steps.keys()) {
    const attempt = { ...variant, testCase, step, request, hangsUp: false };
    const afterHangUp = hangsUpFirst && step === 0 ? await hangUp(session, attempt) : undefined;
    const run = await runStep(session, attempt, binds, { afterHangUp: afterHangUp !== undefined });
    runs.push({ ...run, findings: [...run.findings, ...(afterHangUp ?? [])] });

    const turn = turnOf(run);
    const next = testCase.steps[step + 1];
    // With no call, or no id to answer under, a client could not go on either.
    if (!next || !turn || run.matched === undefined || turn.calls.length === 0) break;
    if (turn.calls.some(({ id }) => !id)) break;
    request = followingRequest(request, turn, next.results);
  }
  return runs;
}

const DEFAULT_MESSAGES: ChatMessage[] = [{ role: 'user', content: 'Please help with this.' }];

export function openingRequest(
  { request }: Case,
  { mode, split }: Variant,
  unsupported: readonly string[],
): ChatRequest {
  const { stream: _stream, stream_options, ...fields } = request;
  const opening = { ...fields, messages: request.messages ?? DEFAULT_MESSAGES };
  if (mode === 'buffered') return opening;
  // One split does not ask for usage, so that both kinds of stream are judged.
  const asksForUsage = split !== 'whole' && !unsupported.includes('stream_options');
  const options = stream_options ?? (asksForUsage ? { include_usage: true } : undefined);
  return { ...opening, stream: true, ...(options && { stream_options: options }) };
}

/** What a client sends next: the assistant's turn as it came, and a result under each id that it was given. */
export function followingRequest(request: ChatRequest, turn: Turn, results: readonly string[]): ChatRequest {
  const calls = turn.calls.map(toWireCall);
  const assistant: ChatMessage = {
    role: 'assistant',
    content: turn.content === '' ? null : turn.content,
    ...(turn.reasoning !== '' && { [turn.reasoningField ?? 'reasoning_content']: turn.reasoning }),
    tool_calls: calls,
  };
  const answers = calls.map(({ id }, index) => ({
    role: 'tool',
    tool_call_id: id,
    content: results[index] ?? '',
  }));
  return { ...request, messages: [...(request.messages ?? []), assistant, ...answers] };
}

function toWireCall({ kind, id, name, text }: TurnCall): WireCall {
  return kind === 'custom'
    ? { id: id ?? '', type: kind, custom: { name, input: text } }
    : { id: id ?? '', type: kind, function: { name, arguments: text } };
}
