import { checkTranscript } from '../judge/check-transcript.ts';
import { RULE_SUMMARIES } from '../judge/rule-catalogue.ts';
import type { DataFile } from '../support/data-file.ts';
import { didYouMean } from '../support/did-you-mean.ts';
import type { SchemaProblem } from '../support/schema-checker.ts';
import { excerpt } from '../support/text.ts';
import type { WireCase } from '../wire/saved/read-wire-case.ts';

const RULE_IDS = RULE_SUMMARIES.map(({ id }) => id);

/** A wire case must list just the rules that `check` finds in it. */
export function* validateWireCase(path: string, { value }: DataFile<WireCase>): Iterable<SchemaProblem> {
  const { origin, source, breaks } = value;
  if (origin !== 'constructed' && !source) {
    yield { at: ['origin'], message: `a ${origin} case needs a "source" that says where it came from` };
  }
  const { findings } = checkTranscript(path);
  for (const [index, rule] of breaks.entries()) {
    const at = ['breaks', index];
    if (!RULE_IDS.includes(rule))
      yield { at, message: `unknown rule ${excerpt(rule)}.${didYouMean(rule, RULE_IDS)}` };
    else if (!findings.some((finding) => finding.rule === rule)) {
      yield { at, message: `the response does not break ${rule}. Run "callproof check" on this file` };
    }
  }
  for (const { rule, message } of findings) {
    if (!breaks.includes(rule))
      yield { at: ['breaks'], message: `add ${rule}, which the response breaks too: ${message}` };
  }
}
