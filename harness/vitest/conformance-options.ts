import type { CaseResult } from '../results/format.ts';
import type { Adapter } from '../routes/adapter/adapter.ts';
import type { TargetSettings } from '../routes/target/settings.ts';

/** Those that share a name with a flag of `callproof run` mean the same. */
export interface ConformanceOptions {
  /** A preset, the path of a target file, or that file's fields. By default the reference server. */
  target?: string | TargetSettings;
  /** A parser in this process, to test instead of a server. */
  adapter?: Adapter;
  api?: 'chat' | 'responses';
  corpus?: string;
  dialect?: string | string[];
  only?: string | string[];
  strict?: boolean;
  baseline?: string;
  updateBaseline?: boolean;
  /** Further assertions of your own, on each case's entry in results.json. */
  check?(result: CaseResult): void;
}
