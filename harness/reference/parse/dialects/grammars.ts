import { RAW_BODY } from '../framings/raw-body.ts';
import { COMMON_FRAMINGS } from './common-framings.ts';
import type { Grammar } from './grammar.ts';
import { JSON_GRAMMARS } from './json-grammars.ts';
import { LITERAL_GRAMMARS } from './literal-grammars.ts';
import { TAGGED_GRAMMARS } from './tagged-grammars.ts';

/** Every dialect by name. Each reads the common framings as well as its own. */
export const GRAMMARS: ReadonlyMap<string, Grammar> = new Map(
  Object.entries({ ...JSON_GRAMMARS, ...TAGGED_GRAMMARS, ...LITERAL_GRAMMARS }).map(([name, grammar]) => [
    name,
    { ...grammar, framings: [RAW_BODY, ...grammar.framings, ...COMMON_FRAMINGS] },
  ]),
);
