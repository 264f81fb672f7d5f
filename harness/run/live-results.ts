import type { Mode } from '../corpus/case.ts';
import type { Verdict } from '../judge/verdict.ts';
import type { JsonObject } from '../support/json.ts';
import type { Rate } from '../support/rate.ts';
import type { Spread } from '../support/spread.ts';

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
