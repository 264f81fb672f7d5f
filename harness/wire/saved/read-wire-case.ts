import { dataFileReader } from '../../support/data-file.ts';
import type { Fitting } from '../../support/schema-checker.ts';
import { WIRE_CASE_SCHEMA } from './wire-case.schema.ts';

/** A file of `corpus/wire/`. */
export type WireCase = Fitting<typeof WIRE_CASE_SCHEMA>;

export const readWireCase = dataFileReader<WireCase>(WIRE_CASE_SCHEMA);
