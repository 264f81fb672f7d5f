import type { Case } from '../corpus/case.ts';
import type { Dialect } from '../corpus/dialect.ts';
import type { Corpus } from '../corpus/load-corpus.ts';
import type { Adapter } from './adapter/adapter.ts';
import type { TargetSettings } from './target/target-settings.ts';

/** What every route is made from. */
export interface RouteSettings {
  target: TargetSettings;
  corpus: Corpus;
  /** The cases that are selected. */
  cases: readonly Case[];
  dialects: ReadonlyMap<string, Dialect>;
  seed: number;
  apiKey?: string;
  /** Where a started target's output is kept. */
  logPath: string;
  /** The seeded fault with which the reference runs. */
  fault?: string;
  /** An adapter in this process, in place of the one that the target's `start` would run. */
  adapter?: Adapter;
}
