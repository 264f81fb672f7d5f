import { type DataFile, dataFileReader } from '../support/data-file.ts';
import { didYouMean } from '../support/did-you-mean.ts';
import { FileProblems } from '../support/errors.ts';
import type { DataPath } from '../support/schema-checker.ts';
import { APIS, DEFAULT_API } from '../wire/apis.ts';
import { type ChatRequest, checkChatRequest } from '../wire/chat-request.ts';
import { meaningOf } from '../wire/own-request.ts';
import { CASE_SCHEMA } from './case.schema.ts';
import type {
  Case,
  Emission,
  ExpectedCall,
  Outcome,
  Step,
  WrittenCase,
  WrittenEmission,
  WrittenOutcome,
} from './case.ts';
import { MOST_SERVED_DIALECT } from './case.ts';
import { exactJsonAt } from './exact-json-at.ts';
import { expandRepeats } from './repeats.ts';

type WrittenCall = NonNullable<WrittenOutcome['tool_calls']>[number];
type WrittenStep = Pick<WrittenCase, 'emission' | 'retry' | 'expect' | 'upstream'> &
  Partial<Pick<Step, 'results' | 'user' | 'stored'>>;

type DialectNames = Pick<ReadonlyMap<string, unknown>, 'has' | 'keys'>;

type CaseFile = DataFile<WrittenCase>;

/** A file, and a way to note a problem in it and read on. */
interface Reading {
  file: CaseFile;
  complain(at: DataPath, message: string): void;
}

export const readCaseFile = dataFileReader<WrittenCase>(CASE_SCHEMA);

export function readCase(path: string, id: string, dialects: DialectNames): Case {
  return toCase(readCaseFile(path), id, dialects);
}

export function toCase(file: CaseFile, id: string, dialects: DialectNames): Case {
  const problems: string[] = [];
  const complain: Reading['complain'] = (at, message) => problems.push(file.errorAt(at, message).message);
  const reading = { file, complain };
  const {
    api,
    title,
    note,
    dialect = MOST_SERVED_DIALECT,
    level,
    origin,
    source,
    draft,
    next = [],
  } = file.value;
  const borrows = file.value.dialect === undefined ? [...new Set([dialect, ...dialects.keys()])] : undefined;
  if (borrows && level !== 'contract') {
    complain(['level'], `a case of the level ${level} needs a "dialect", in whose markup its emission is`);
  }
  if (!borrows && !dialects.has(dialect)) {
    complain(
      ['dialect'],
      `unknown dialect "${dialect}".${didYouMean(dialect, dialects.keys())} Known: ${[...dialects.keys()].join(', ')}`,
    );
  }
  if (origin !== 'constructed' && !source) {
    complain(['origin'], `a ${origin} case needs a "source" that says where it came from`);
  }
  const requests = toRequests(reading);
  for (const [index, { results, user, stored }] of next.entries()) {
    if (!results && !user) complain(['next', index], 'a further turn needs "results", "user" or both');
    if (stored && !(api === 'responses' && file.value.request?.store === true))
      complain(
        ['next', index, 'stored'],
        '"stored" needs "api: responses", and "store: true" in the request',
      );
  }

  const steps: Case['steps'] = [
    toStep(reading, file.value, []),
    ...next.map((step, index) => toStep(reading, step, ['next', index])),
  ];
  if (problems.length > 0) throw new FileProblems(problems);

  return {
    id,
    aliases: file.value.aliases ?? [],
    title,
    note,
    dialect,
    ...(borrows && { borrows }),
    level,
    origin,
    source,
    draft,
    ...(api && { api }),
    ...requests,
    modes: file.value.modes ?? ['buffered', 'streamed'],
    paused: file.value.paused,
    afterDisconnect: file.value.after_disconnect ?? false,
    steps,
  };
}

function toRequests({ file, complain }: Reading): Pick<Case, 'request' | 'ownRequest'> {
  const { api = DEFAULT_API } = file.value;
  const expanded = expandRepeats(file.value.request ?? {});
  if ('problem' in expanded || api === DEFAULT_API) {
    const problem = 'problem' in expanded ? expanded.problem : checkChatRequest(expanded.value);
    if (problem) complain(['request', ...problem.at], `in the request, ${problem.message}`);
    return { request: 'value' in expanded ? expanded.value : {} };
  }
  const request: ChatRequest = meaningOf(api, expanded.value);
  const problem = checkChatRequest(request)?.message;
  if (problem) complain(['request'], `in the request, read as Chat Completions, ${problem}`);
  else if (!request.messages?.length || !expanded.value[APIS[api].ownForm?.field ?? ''])
    complain(['request'], `a request of ${APIS[api].title} needs "${APIS[api].ownForm?.field}"`);
  return { request, ownRequest: expanded.value };
}

function toStep(reading: Reading, step: WrittenStep, at: DataPath): Step {
  const emission = toEmission(reading, step.emission, [...at, 'emission']);
  const outcomes = Array.isArray(step.expect)
    ? step.expect.map((outcome, index) => toOutcome(reading, outcome, emission, [...at, 'expect', index]))
    : [toOutcome(reading, step.expect, emission, [...at, 'expect'])];
  return {
    results: step.results ?? [],
    ...(step.user && { user: step.user }),
    ...(step.stored && { stored: true }),
    emission,
    retry: step.retry && toEmission(reading, step.retry, [...at, 'retry']),
    expect: outcomes as Step['expect'],
    upstream: step.upstream,
  };
}

function toEmission({ complain }: Reading, written: WrittenEmission, at: DataPath): Emission {
  const { text, chunks, snapshots } = written;
  if ([text, chunks, snapshots].filter((form) => form !== undefined).length > 1) {
    complain(at, 'an emission has only one of "text", "chunks" and "snapshots"');
  }
  // A snapshot that only repeats the start of an earlier one adds nothing.
  const fullest = snapshots?.reduce((kept, snapshot) => (kept.startsWith(snapshot) ? kept : snapshot), '');
  return {
    calls: [],
    reasoning_open: false,
    end: 'stop',
    ignores: [],
    ...written,
    text: text ?? chunks?.join('') ?? fullest ?? '',
  };
}

function toOutcome(reading: Reading, written: WrittenOutcome, emission: Emission, at: DataPath): Outcome {
  const calls = (written.tool_calls ?? []).map((call, index) =>
    toCall(reading, call, [...at, 'tool_calls', index]),
  );
  const usualFinish = calls.length > 0 ? 'tool_calls' : 'stop';
  return {
    content: written.content ?? '',
    reasoning: written.reasoning ?? '',
    calls,
    finishReason: written.finish_reason ?? (emission.end === 'length' ? 'length' : usualFinish),
    error: written.error ?? false,
    withoutHealing: written.without_healing,
    warning: written.warning,
    conceals: written.conceals,
    anyText: written.any_text,
    completionTokens: written.completion_tokens,
  };
}

function toCall({ file, complain }: Reading, written: WrittenCall, at: DataPath): ExpectedCall {
  const { name, namespace, partial, id, input } = written;
  const named = { name, ...(namespace && { namespace }), partial, id };
  if (input !== undefined && written.arguments !== undefined) {
    complain(at, 'a call has "arguments" or, for a freeform tool, "input", but not both');
  }
  if (input !== undefined) return { kind: 'custom', ...named, text: input };
  const text =
    typeof written.arguments === 'object'
      ? exactJsonAt(file, [...at, 'arguments'])
      : (written.arguments ?? '{}');
  return { kind: 'function', ...named, text };
}
