import { dataFileReader } from '../../support/data-file.ts';
import type { JsonObject } from '../../support/json.ts';
import schema from './wire-case.schema.json' with { type: 'json' };

/** A file of `corpus/wire/`. */
export interface WireCase {
  title: string;
  origin: 'captured' | 'reconstructed' | 'constructed';
  source?: string;
  note?: string;
  request?: JsonObject;
  generation?: { text: string; end: 'stop' | 'length' | 'error' | 'cancel' };
  response: string;
  breaks: string[];
}

export const readWireCase = dataFileReader<WireCase>(schema);
