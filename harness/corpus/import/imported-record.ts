import type { Fitting } from '../../support/schema-checker.ts';
import type { Tool } from '../../wire/chat-request.ts';
import type { RECORD_SCHEMA } from './imported-record.schema.ts';

/** One line of a canitoolcall fixture file, as far as it is read. */
export interface ImportedRecord extends Omit<Fitting<Omit<typeof RECORD_SCHEMA, 'anyOf'>>, 'provenance'> {
  models: [string, ...string[]];
  provenance: { kind: string; source_url: string; license: string };
  tools: Tool[];
}
