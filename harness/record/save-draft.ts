import { join } from 'node:path';
import { caseToYaml } from '../corpus/case-to-yaml.ts';
import type { Dialect } from '../corpus/dialect.ts';
import { CallproofError } from '../support/errors.ts';
import { type DraftInput, draftCase } from './draft-case.ts';
import { detectDialects } from './emission/detect-dialects.ts';
import type { RecordSettings } from './recording.ts';
import { saveCase } from './save-case.ts';

/** Among dialects that a text cannot tell apart, these are the likeliest. */
const COMMONEST = ['hermes', 'qwen3-xml', 'glm-4.7'];

/** Finds the emission's dialect, drafts its case, and returns the path of the file. */
export function saveDraft(
  input: Omit<DraftInput, 'dialects' | 'keepPrompts'>,
  known: ReadonlyMap<string, Dialect>,
  { out, dialect, keepPrompts }: RecordSettings,
): string {
  const named = dialect === undefined ? undefined : known.get(dialect);
  const fits = named ? [named] : detectDialects(input.raw.pieces.join(''), known.values());
  const rank = ({ name }: Dialect): number => [...COMMONEST, name].indexOf(name);
  const [first, ...others] = fits.toSorted((a, b) => rank(a) - rank(b));
  if (!first)
    throw new CallproofError(
      'usage',
      'the text has the markers of no known dialect. Name one with --dialect',
    );
  const draft = draftCase({ ...input, dialects: [first, ...others], keepPrompts });
  return saveCase(join(out, first.name), 'recorded', caseToYaml(draft));
}
