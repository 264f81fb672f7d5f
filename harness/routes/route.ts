import type { Case, Outcome } from '../corpus/case.ts';
import type { Dialect } from '../corpus/dialect.ts';
import type { Corpus } from '../corpus/load-corpus.ts';
import type { Finding, SkipKind } from '../judge/finding.ts';
import type { Judgement, KnownGeneration } from '../judge/judgement.ts';
import type { Prompt } from '../judge/prompt/prompt.ts';
import type { Hardware, Results, Variant, VariantResult } from '../results/format.ts';
import type { TakeTurn } from '../upstream/turns.ts';
import type { ApiName } from '../wire/apis.ts';
import type { ChatRequest } from '../wire/chat-request.ts';
import type { Endpoint, NoResponse } from '../wire/send-request.ts';
import type { TurnUsage } from '../wire/turn.ts';
import type { Adapter } from './adapter/adapter.ts';
import type { Access } from './target/endpoint.ts';

/** A way of getting a known emission inside a target. */
export interface Route {
  name: string;
  /** What a target claims unless the user says. `proven`: each dialect whose control case it parses. */
  defaultClaims: 'everything' | 'nothing' | 'proven';
  /** How many cases run at a time unless the user says. One if absent. */
  concurrency?: number;
  /** The target lives in this process and keeps nothing between requests, so each thread can open its own. */
  isCopyable?: boolean;
  /** What the target itself says that it claims. It counts as if the user had. */
  statedClaims?: string[];
  /** A case with no dialect of its own, as this route's model writes it in the one that it has borrowed. */
  spoken?(testCase: Case): Case;
  /** Why the case needs more than this route can deliver. */
  whyUndeliverable(testCase: Case): string | undefined;
  variantsOf(testCase: Case): Variant[];
  batches(cases: readonly Case[]): Batch[];
  /** Ends what the route started before its batches. */
  close?(): Promise<void>;
}

/** Cases that one start of the target can serve. */
export interface Batch {
  cases: readonly Case[];
  /** The dialects whose control cases it can deliver. */
  dialects: readonly string[];
  /** Replace the usual control cases, for a model that has to write them in its own way. */
  controls?: { plain: Case; call: Case };
  /** If present, a dialect's failed control case is a problem with the set-up, and this says what to change. */
  adviceIfUnparsed?: string;
  /** Nothing says that the target parses the dialect. If it returns the control case as text, it claims nothing. */
  mayRelay?: boolean;
  /** Replaces the route's. */
  variantsOf?(testCase: Case): Variant[];
  /** Drops or softens the findings that this kind of target does not answer for. */
  weigh?<Ruling extends Weighable>(testCase: Case, rulings: Ruling[]): Ruling[];
  /** A `CallproofError` from here or from the target ends the batch, as one problem with the set-up. */
  open(signal: AbortSignal): Promise<ReplayTarget>;
}

export interface Weighable extends Pick<VariantResult, 'matched' | 'expected'> {
  staged: Staged;
  findings: Finding[];
}

/** A target that is open. */
export interface Target {
  endpoint: Endpoint;
  description: Pick<Results['target'], 'name' | 'version' | 'url' | 'model'>;
  templates?: Results['templates'];
  /** What to check when the plain control case does not get through. */
  setupHint: string;
  /** Present where we started the target. */
  restart?(): Promise<void>;
  close(): Promise<void>;
}

export interface ReplayTarget extends Target {
  /** Readies the model for one request. */
  stage(attempt: Attempt): Promise<Staged>;
}

export interface LiveTarget extends Target {
  /** Known only where we started the target. */
  hardware?: Hardware;
}

export interface Attempt extends Variant {
  testCase: Case;
  step: number;
  /** The case's request with the conversation so far, and no key yet. */
  request: ChatRequest;
  /** The client is going to hang up in the middle of the answer. */
  hangsUp: boolean;
}

export interface Staged {
  /** The request to send: keyed, and with its model. */
  request: ChatRequest;
  /** The words that were added to it, to pick the model's script. */
  key?: string;
  /** The deltas or snapshots in which the model writes the emission. */
  pieces: string[];
  /** What the model does if all goes to plan. */
  known: KnownGeneration;
  /** The emission as a target that parses nothing would return it. */
  relayed: Outcome;
  /** Takes the place of the HTTP request, for a target that is no server. */
  answer?(signal: AbortSignal): Promise<Judgement | NoResponse>;
  /** Whether the emission really went in. Asked after the response, whose judgement is absent if none came. */
  proveDelivery(judgement: Judgement | undefined, reply?: HttpReply): Promise<Delivery>;
  /** What reached the model, if that can be seen. Asked after `proveDelivery`. */
  seePrompt?(): Promise<Prompt | undefined>;
  /** Whether the model is in the middle of this answer, where the route can see that. */
  isGenerating?(): boolean;
  /** Lets a model that waits for a hang-up end its answer instead. */
  resume?(): void;
  /** Makes the model wait for its turn before each delta, where the route can. */
  interleave?(takeTurn: TakeTurn): void;
  release(): void;
}

export interface HttpReply {
  status: number;
  /** Sends another request in the same way and on the same API. Without a response there is no status. */
  statusFor(request: ChatRequest): Promise<number | undefined>;
}

export type Delivery =
  /** Where the route can tell: how often the model was asked, and if once, what it told the target that it counted. */
  | { state: 'delivered'; generations?: number; usage?: TurnUsage }
  /** It may or may not have gone in. An accepted outcome stands, and any other is skipped. */
  | { state: 'unproven'; reason: string; kind?: SkipKind }
  /** The target never asked the model. */
  | { state: 'not-reached' }
  /** The model was asked but did not write the emission, so there is nothing to blame the target for. */
  | { state: 'diverted'; reason: string; kind?: SkipKind }
  /** The target kept the model from writing what it must allow. `reason` is the finding. */
  | { state: 'forbidden'; reason: string };

/** What every route is made from. */
export interface RouteSettings extends Access {
  corpus: Corpus;
  /** The cases that are selected. */
  cases: readonly Case[];
  dialects: ReadonlyMap<string, Dialect>;
  seed: number;
  api: ApiName;
  /** The seeded fault with which the reference runs. */
  fault?: string;
  /** An adapter in this process, in place of the one that the target's `start` would run. */
  adapter?: Adapter;
}
