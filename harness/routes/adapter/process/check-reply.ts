import { schemaChecker } from '../../../support/schema-checker.ts';
import schema from '../adapter.schema.json' with { type: 'json' };

const { $defs } = schema;

/** The schema check of the reply to each operation. */
export const CHECK_REPLY = {
  describe: schemaChecker({ ...$defs.description, $defs }),
  parse: schemaChecker({ ...$defs.parsed, $defs }),
  loop: schemaChecker({ ...$defs.looped, $defs }),
};

export type Operation = keyof typeof CHECK_REPLY;
