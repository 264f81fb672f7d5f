import { unknownName } from '../support/did-you-mean.ts';
import type { JsonObject } from '../support/json.ts';
import type { Defined, Fitting } from '../support/schema-checker.ts';
import type { ChatRequest } from '../wire/chat-request.ts';
import type { CASE_SCHEMA } from './case.schema.ts';

/** A case as its file has it. */
export type WrittenCase = Fitting<
  typeof CASE_SCHEMA,
  [{ pattern: { $ref: '#/$defs/expect' }; output: WrittenOutcome | WrittenOutcome[] }]
>;
export type WrittenOutcome = Defined<typeof CASE_SCHEMA, 'outcome'>;
export type WrittenEmission = WrittenCase['emission'];

export type Level = WrittenCase['level'];
export type Origin = WrittenCase['origin'];
export type DraftSource = NonNullable<WrittenCase['draft']>;
export type Mode = NonNullable<WrittenCase['modes']>[number];
export type EmissionEnd = Emission['end'];
export type UpstreamExpectation = NonNullable<WrittenCase['upstream']>;

/** What the model wrote, before any parsing. `text` is the whole, also when it was given as chunks or snapshots. */
export type Emission = WrittenEmission &
  Required<Pick<WrittenEmission, 'text' | 'calls' | 'reasoning_open' | 'end' | 'ignores'>>;

export interface ExpectedCall {
  kind: 'function' | 'custom';
  name: string;
  namespace?: string;
  /** The arguments as JSON text, which keeps every digit of a number, or a custom call's input. */
  text: string;
  /** The arguments may be unfinished. */
  partial?: boolean;
  /** The call must have exactly this id. */
  id?: string;
}

/** One acceptable result. */
export interface Outcome {
  content: string;
  reasoning: string;
  calls: ExpectedCall[];
  finishReason: string;
  error: boolean;
  /** Only a target that does not claim healing may give it. */
  withoutHealing?: boolean;
  /** It passes with a warning, in these words. */
  warning?: string;
  /** Text that the error's message must not show. */
  conceals?: string;
  /** The content and the reasoning are not compared. */
  anyText?: boolean;
  completionTokens?: number;
}

/** One request of a case, and the model's answer to it. */
export interface Step {
  /** What the client returns for each call of the step before. */
  results: string[];
  /** What the user says after them. */
  user?: string;
  /** The request names the reply before it, and leaves out what the server has stored. */
  stored?: boolean;
  emission: Emission;
  /** What the model writes if it is asked again. */
  retry?: Emission;
  /** The preferred outcome comes first. */
  expect: [Outcome, ...Outcome[]];
  upstream?: UpstreamExpectation;
}

export interface Case
  extends Pick<WrittenCase, 'api' | 'title' | 'note' | 'level' | 'origin' | 'source' | 'draft'> {
  id: string;
  aliases: string[];
  /** Its own, or the one that it has borrowed. */
  dialect: string;
  /** In a case with no dialect of its own: those in which it may run, the preferred one first. */
  borrows?: readonly string[];
  /** The puppet's profile in whose markup such a case has been put. */
  profile?: string;
  /** In the terms of Chat Completions, also where it is written in the form of `api`. */
  request: ChatRequest;
  /** The request as it is written, where that is in the form of another API. */
  ownRequest?: JsonObject;
  modes: Mode[];
  /** The request is first sent by a client that hangs up in the middle of the answer. */
  afterDisconnect: boolean;
  /** The model also pauses once before it ends, to show whether its text is held back. */
  paused?: boolean;
  steps: [Step, ...Step[]];
}

/** A case with no dialect of its own may borrow only these, if any are named. Any other case stays as it is. */
export function borrowing(testCase: Case, dialects: readonly string[]): Case {
  const [dialect] = dialects;
  return testCase.borrows && dialect ? { ...testCase, dialect, borrows: dialects } : testCase;
}

export const MOST_SERVED_DIALECT = 'hermes';
export const HEALING = 'healing';

export function checkClaims(claims: readonly string[], dialects: readonly string[]): void {
  const unknown = claims.find((claim) => claim !== HEALING && !dialects.includes(claim));
  if (unknown !== undefined) throw unknownName('claim', unknown, [HEALING, ...dialects]);
}

/** Whether a target with these claims is held to the case's listed outcomes. */
export function binds({ level, dialect }: Case, claims: ReadonlySet<string>): boolean {
  if (level === 'contract') return true;
  if (level === 'parse') return claims.has(dialect);
  // With no dialect beside it, the claim would otherwise mean nothing and pass unexamined.
  return claims.has(HEALING) && (claims.has(dialect) || claims.size === 1);
}

/** On what terms an outcome passes, if it does not simply pass. */
export function toleranceOf({ withoutHealing, warning }: Outcome): string | undefined {
  const terms = [
    withoutHealing && 'Only without the claim of healing.',
    warning && `With a warning: ${warning}`,
  ];
  return terms.filter(Boolean).join(' ') || undefined;
}

/** Why only the reference is given `end: cancel`. It names no API, since it holds on each. */
export const NO_STOP_REQUEST = 'callproof has no request that stops a generation on this server';
