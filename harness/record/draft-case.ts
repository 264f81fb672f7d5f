import { join } from 'node:path';
import type { Case, Emission, Level, Outcome } from '../corpus/case.ts';
import type { Dialect } from '../corpus/dialect.ts';
import { caseToYaml } from '../corpus/write-case.ts';
import { PUPPET_KEY } from '../puppet/case-scripts.ts';
import { PARSED_DIALECTS } from '../reference/parse/create-turn-parser.ts';
import { CallproofError } from '../support/errors.ts';
import { type JsonObject, squeeze } from '../support/json.ts';
import { SCRIPT_KEY } from '../upstream/scripted-model.ts';
import type { ChatRequest } from '../wire/chat-request.ts';
import type { Turn } from '../wire/turn.ts';
import { detectDialects } from './emission/detect-dialects.ts';
import type { RawEmission } from './emission/raw-emission.ts';
import { guessTools, readWithReference } from './emission/read-with-reference.ts';
import { Masker } from './privacy/masker.ts';
import { stripRequest } from './privacy/strip-request.ts';
import { chatRequestOf, type Recording, type RecordSettings, saveCase } from './recording.ts';

/** Among dialects that a text cannot tell apart, these are the likeliest. */
const COMMONEST = ['hermes', 'qwen3-xml', 'glm-4.7'];

/** Finds the emission's dialect, drafts its case, and returns the path of the file. */
export function saveDraft(
  input: Omit<DraftInput, 'dialects' | 'keepPrompts'>,
  known: ReadonlyMap<string, Dialect>,
  { out, dialect, keepPrompts }: RecordSettings,
): string {
  const named = dialect === undefined ? undefined : known.get(dialect);
  const fits = named ? [named] : detectDialects(input.raw.pieces.join(''), known.values());
  const rank = ({ name }: Dialect): number => [...COMMONEST, name].indexOf(name);
  const [first, ...others] = fits.toSorted((a, b) => rank(a) - rank(b));
  if (!first)
    throw new CallproofError(
      'usage',
      'the text has the markers of no known dialect. Name one with --dialect',
    );
  const draft = draftCase({ ...input, dialects: [first, ...others], keepPrompts });
  return saveCase(join(out, first.name), 'recorded', caseToYaml(draft));
}

interface DraftInput {
  raw: RawEmission;
  /** The dialects that fit. The first is used. */
  dialects: [Dialect, ...Dialect[]];
  request?: ChatRequest;
  /** What the server made of this very emission. */
  turn?: Turn;
  source: string;
  masker: Masker;
  keepPrompts: boolean;
}

/** A replayable case whose expectation is marked as a draft. */
export function draftCase(input: DraftInput): Case {
  const { raw, turn, masker } = input;
  const [dialect, ...alike] = input.dialects;
  const hasParser = PARSED_DIALECTS.includes(dialect.name);
  const pieces = masker.pieces(raw.pieces);
  const emission = emissionOf(pieces, raw, dialect);
  const tools = input.request ? [] : guessTools(emission, dialect.name);
  const request = input.request ? masker.value(replayedFields(input.request, input.keepPrompts)) : { tools };
  const outcome =
    hasParser || !turn ? readWithReference(emission, dialect.name, request) : masker.value(outcomeOf(turn));
  const wasMasked = pieces.join('') !== raw.pieces.join('');
  const prompt = JSON.stringify([input.request?.messages, raw.prompt]);
  const isScripted = [PUPPET_KEY, SCRIPT_KEY].some((key) => prompt.search(key) >= 0);
  const notes = [
    raw.provenance,
    isScripted && 'A puppet or a scripted model wrote it, from text that it was given.',
    wasMasked && 'Personal data in it is masked.',
    tools.length > 0 && 'The tools are guessed from the text.',
    alike.length > 0 && `The markup fits ${alike.map(({ name }) => name).join(', ')} as well.`,
  ];
  return {
    id: '',
    aliases: [],
    title: titleOf(outcome),
    note: notes.filter(Boolean).join(' '),
    dialect: dialect.name,
    level: levelOf(emission, outcome, dialect),
    origin: isScripted ? 'constructed' : raw.exact && !wasMasked ? 'captured' : 'reconstructed',
    source: input.source,
    draft: hasParser || !turn ? 'reference' : 'server',
    request: input.request || tools.length > 0 ? request : {},
    modes: ['buffered', 'streamed'],
    afterDisconnect: false,
    steps: [{ results: [], emission, expect: [outcome] }],
  };
}

function emissionOf(pieces: string[], { end, prompt }: RawEmission, dialect: Dialect): Emission {
  const whole = pieces.join('');
  const endToken = dialect.end_tokens.find((token) => whole.trimEnd().endsWith(token));
  const text = endToken ? whole.slice(0, whole.lastIndexOf(endToken)) : whole;
  const chunks = [pieces, pieces.slice(0, -1)].find((some) => some.length > 1 && some.join('') === text);
  return { text, chunks, calls: [], reasoning_open: opensReasoning(text, prompt, dialect), end, ignores: [] };
}

function opensReasoning(
  text: string,
  prompt: string | undefined,
  { reasoning, call_markers }: Dialect,
): boolean {
  if (!reasoning) return false;
  if (prompt !== undefined) return prompt.trimEnd().endsWith(reasoning.open);
  const close = call_markers.includes(reasoning.close) ? -1 : text.indexOf(reasoning.close);
  return close >= 0 && !text.slice(0, close).includes(reasoning.open);
}

/** Stops and limits are left out, since the emission already ends where they ended it. */
function replayedFields(request: ChatRequest, keepPrompts: boolean): ChatRequest {
  const { tools, tool_choice, parallel_tool_calls, response_format, messages } = stripRequest(
    request,
    keepPrompts,
  );
  const fields = {
    tools,
    tool_choice,
    parallel_tool_calls,
    response_format,
    messages: keepPrompts ? messages : null,
  };
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined && value !== null),
  );
}

function outcomeOf({ content, reasoning, calls, finishReason }: Turn): Outcome {
  const usualFinish = calls.length > 0 ? 'tool_calls' : 'stop';
  return {
    content,
    reasoning,
    calls: calls.map(({ kind, name, text }) => ({ kind, name, text })),
    finishReason: finishReason === 'length' ? 'length' : usualFinish,
    error: false,
  };
}

function titleOf({ calls }: Outcome): string {
  const [first] = calls;
  return first
    ? `A call to ${first.name} reaches the client as a call`
    : 'Text with no call in it reaches the client';
}

/** `parse` binds more targets than `recovery`, so it is chosen only for text that looks like the control call. */
function levelOf({ text, end }: Emission, { calls }: Outcome, { control, call_markers }: Dialect): Level {
  if (end === 'length') return 'recovery';
  if (calls.length === 0) return call_markers.some((marker) => text.includes(marker)) ? 'recovery' : 'parse';
  const squeezed = squeeze(text);
  const [opening = '', ...rest] = squeeze(control).split(/get_weather|city|Oslo/);
  const closing = rest.at(-1)?.replace(/^[^<[]*/, '') ?? '';
  const argumentsAreJson = control.includes('{"city": "Oslo"}');
  const isVerbatim = !argumentsAreJson || calls.every((call) => squeezed.includes(squeeze(call.text)));
  const closes = call_markers.every((marker) => !closing.includes(marker) || text.includes(marker));
  return squeezed.includes(opening) && closes && isVerbatim ? 'parse' : 'recovery';
}

/** Drafts a case from text that a user says a model wrote. */
export function recordText(
  text: string,
  request: JsonObject | undefined,
  dialects: ReadonlyMap<string, Dialect>,
  settings: RecordSettings,
): Recording {
  const masker = new Masker(settings.secrets);
  // Line ends are the editor's, and so is the last one.
  const emission = text.replaceAll('\r\n', '\n').replace(/\n$/, '');
  const provenance = 'The emission was given as text.';
  const draftCase = saveDraft(
    {
      raw: { pieces: [emission], end: 'stop', exact: false, provenance },
      request: request && chatRequestOf(request),
      source: 'callproof record --text',
      masker,
    },
    dialects,
    settings,
  );
  return { draftCase, masked: [...masker.found], remarks: [] };
}
