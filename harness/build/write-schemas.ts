import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { CASE_SCHEMA } from '../corpus/case.schema.ts';
import { DIALECT_SCHEMA } from '../corpus/dialect.schema.ts';
import { FIXTURE_SCHEMA } from '../corpus/import/fixture.schema.ts';
import { SCENARIO_SCHEMA } from '../corpus/scenario.schema.ts';
import responsesRequest from '../reference/responses/responses-request.schema.json' with { type: 'json' };
import compact from '../report/comparison/compact.schema.json' with { type: 'json' };
import { BASELINE_SCHEMA } from '../results/baseline/baseline.schema.ts';
import { RESULTS_SCHEMA } from '../results/results.schema.ts';
import { ADAPTER_SCHEMA } from '../routes/adapter/adapter.schema.ts';
import { TARGET_SCHEMA } from '../routes/target/target.schema.ts';
import { packagePath } from '../support/package.ts';
import chatRequest from '../wire/chat-request.schema.json' with { type: 'json' };
import { WIRE_CASE_SCHEMA } from '../wire/saved/wire-case.schema.ts';

// Users' editors and programs point at these paths, so they stay when a source moves.
const PUBLISHED = {
  'corpus/case': CASE_SCHEMA,
  'corpus/dialect': DIALECT_SCHEMA,
  'corpus/import/imported-record': FIXTURE_SCHEMA,
  'reference/responses/responses-request': responsesRequest,
  'report/comparison/compact': compact,
  'routes/adapter/adapter': ADAPTER_SCHEMA,
  'routes/live/scenario': SCENARIO_SCHEMA,
  'routes/target/target': TARGET_SCHEMA,
  'run/baseline/baseline': BASELINE_SCHEMA,
  'run/results': RESULTS_SCHEMA,
  'wire/chat-request': chatRequest,
  'wire/saved/wire-case': WIRE_CASE_SCHEMA,
};

export function writeSchemas(): void {
  for (const [name, schema] of Object.entries(PUBLISHED)) {
    const path = packagePath(`dist/${name}.schema.json`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `${JSON.stringify(schema, null, 2)}\n`);
  }
}
