import type { Dialect } from '../corpus/dialect.ts';
import type { TargetSettings } from './target/target-settings.ts';

/** What every route is made from. */
export interface RouteSettings {
  target: TargetSettings;
  dialects: ReadonlyMap<string, Dialect>;
  seed: number;
  apiKey?: string;
  /** Where a started target's output is kept. */
  logPath: string;
  /** The seeded fault with which the reference runs. */
  fault?: string;
}
