import type { Dialect } from '../corpus/dialect.ts';
import type { JsonObject } from '../support/json.ts';
import { chatRequestOf } from './chat-request-of.ts';
import { Masker } from './privacy/masker.ts';
import type { Recording, RecordSettings } from './recording.ts';
import { saveDraft } from './save-draft.ts';

/** Drafts a case from text that a user says a model wrote. */
export function recordText(
  text: string,
  request: JsonObject | undefined,
  dialects: ReadonlyMap<string, Dialect>,
  settings: RecordSettings,
): Recording {
  const masker = new Masker(settings.secrets);
  // Line ends are the editor's, and so is the last one.
  const emission = text.replaceAll('\r\n', '\n').replace(/\n$/, '');
  const provenance = 'The emission was given as text.';
  const draftCase = saveDraft(
    {
      raw: { pieces: [emission], end: 'stop', exact: false, provenance },
      request: request && chatRequestOf(request),
      source: 'callproof record --text',
      masker,
    },
    dialects,
    settings,
  );
  return { draftCase, masked: [...masker.found], remarks: [] };
}
