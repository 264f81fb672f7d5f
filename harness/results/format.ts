import type { Emission, Level, Mode, Origin, Outcome } from '../corpus/case.ts';
import type { Split } from '../corpus/split-emission.ts';
import type { Finding } from '../judge/finding.ts';
import type { RuleSummary, ShownEvent } from '../judge/judgement.ts';
import type { Verdict } from '../judge/verdict.ts';
import type { JsonObject } from '../support/json.ts';
import type { Rate, Spread } from '../support/statistics.ts';
import type { ApiName } from '../wire/apis.ts';
import type { Turn } from '../wire/turn.ts';

export type { Verdict };

/** One way of running a case. */
export interface Variant {
  mode: Mode;
  split: Split;
  /** Which repeat of a live scenario, from 0. */
  trial?: number;
}

export interface CaseFinding extends Finding, Variant {
  api: ApiName;
  /** Which request of the case, from 0. */
  step: number;
  /** The baseline's reason, when it lists this failure. */
  known?: string;
}

/** Kept only for a variant that did not pass. */
export interface Evidence {
  request: JsonObject;
  /** The deltas or snapshots in which the emission was delivered. */
  pieces: string[];
  status?: number;
  contentType?: string;
  events: ShownEvent[];
  /** What the model was sent, when the finding is about that. */
  upstreamRequest?: JsonObject;
}

/** One exchange. Its findings are those of the case with the same mode, split and step. */
export interface VariantResult extends Variant {
  step: number;
  verdict: Verdict;
  /** Why it was skipped or could not be judged. */
  reason?: string;
  /** The outcome that was met: an index into the step's `expect`, or what an unclaimed case also allows. */
  matched?: number | 'untouched' | 'clear-error';
  /** The nearest acceptable outcome, when none was met. */
  expected?: Outcome;
  actual?: Omit<Turn, 'growth'>;
  ms?: number;
  evidence?: Evidence;
}

export interface CaseResult {
  id: string;
  aliases?: string[];
  title: string;
  note?: string;
  dialect: string;
  level: Level;
  origin: Origin;
  source?: string;
  verdict: Verdict;
  /** Why it was skipped or could not be judged. */
  reason?: string;
  /** It was accepted without being parsed: the text came back untouched, or a clear error did. */
  relayed: boolean;
  /** The target is no server, so no wire rule was applied. */
  meaningOnly?: true;
  /** The rules that would have failed it, had the target file not switched them off or downgraded them. */
  waived?: string[];
  findings: CaseFinding[];
  steps: { emission: Emission; expect: Outcome[] }[];
  variants: VariantResult[];
  /** Present for a live scenario, which has no steps. */
  live?: LiveCase;
  /** A shell command that runs this case again. */
  command: string;
}

export interface Score {
  passed: number;
  judged: number;
}

export interface Summary extends Record<Verdict, number> {
  /** Of the cases that passed or only warned, those that were not parsed. */
  relayed: number;
  /** Of the cases that failed, those whose every failure is in the baseline. */
  known: number;
  /** Cases that met their expectation. Relayed ones are in neither number. */
  meaning: Score;
  /** Cases that broke no rule of error severity. */
  wire: Score;
}

export interface BaselineEntry {
  /** `case` and `rule` are globs. */
  case: string;
  rule: string;
  /** Absent for both modes. */
  mode?: Mode;
  reason: string;
  /** It comes and goes, so it is never stale. */
  flaky?: boolean;
}

interface BaselineResult {
  path: string;
  /** This run wrote the file. */
  updated: boolean;
  /** Entries whose failure is gone. Each fails the run. */
  stale: BaselineEntry[];
  /** Cases that the baseline had judged and this run skipped. Each fails the run. */
  noLongerJudged: string[];
}

/** How the user changed the rules' severities. */
export interface Grading {
  strict: boolean;
  rules: Record<string, 'off' | 'warning'>;
}

/** Which part of a run this is, and what a merge needs to know of the whole. */
export interface Shard {
  /** From 1. */
  index: number;
  count: number;
  /** The number of cases in this part. */
  size: number;
  /** A hash of the selected cases and the target's settings, which all parts share. */
  plan: string;
  /** Every case, selected or not, by which stale baseline entries are told. */
  corpus: { id: string; aliases?: string[] }[];
}

/** The content of `results.json`, from which every report is made. */
export interface Results {
  version: 1;
  callproof: string;
  startedAt: string;
  durationMs: number;
  route: string;
  api: ApiName;
  seed: number;
  target: { name: string; version: string | null; url?: string; model?: string; claims: string[] };
  /** The chat templates that a target rendered. Empty on routes that use none. */
  templates: { dialect: string; profile: string; origin: string; hash: string }[];
  corpus: { hash: string; size: number };
  /** Exit codes 0, 1 and 2. */
  status: 'passed' | 'failed' | 'inconclusive';
  /** What went wrong with the run as a whole, such as a failed control case or Ctrl-C. */
  problems: string[];
  grading?: Grading;
  shard?: Shard;
  baseline?: BaselineResult;
  summary: Summary;
  live?: LiveRun;
  /** The rules that have a finding in this run, by id. */
  rules: Record<string, RuleSummary>;
  /** Each dialect's markers, for showing emissions. */
  markers: Record<string, string[]>;
  cases: CaseResult[];
}

export const MEASURES = ['firstTokenMs', 'firstCallMs', 'tokensPerSecond'] as const;
export type Measure = (typeof MEASURES)[number];

/** One run of a scenario in one mode. */
export interface Trial extends Partial<Record<Measure, number>> {
  mode: Mode;
  /** Which repeat, from 0. */
  trial: number;
  /** About the server alone. */
  verdict: Verdict;
  reason?: string;
  /** It was skipped because the model did not do what judging the server takes. */
  skippedByModel?: boolean;
  /** The rules that the server broke with error severity, and with a warning. */
  failed?: string[];
  warned?: string[];
  /** Whether the model did what the prompt asked. Absent where that cannot be told. */
  modelDid?: boolean;
  /** What the model did wrong. None of it is held against the server. */
  modelNotes?: string[];
}

export interface LiveRates {
  /** Of the trials that could be judged, those in which the server did not fail. */
  server: Rate;
  /** Of the trials that tell, those in which the model did what the prompt asked. */
  model: Rate;
  speed: Partial<Record<Measure, Spread>>;
}

export interface LiveCase extends LiveRates {
  /** The scenario's own request. Compact results leave it out. */
  request?: JsonObject;
  trials: Trial[];
}

export interface Hardware {
  platform: string;
  cpu: string;
  cores: number;
  memoryGiB: number;
  gpus: string[];
}

export interface LiveRun extends LiveRates {
  repeat: number;
  concurrency: number;
  maxTokens: number;
  extraBody?: JsonObject;
  /** What the run cost. Tokens are estimated for a response that reports none. */
  requests: number;
  tokens: number;
  /** Known only where callproof started the target. */
  hardware?: Hardware;
}
