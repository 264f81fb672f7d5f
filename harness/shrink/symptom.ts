import type { CaseFinding, CaseResult, Variant } from '../results/format.ts';
import { ACROSS_VARIANTS } from '../results/summary.ts';

/** The errors of one variant. That it differs from another variant counts only when nothing else is wrong. */
export function errorsOf({ findings }: CaseResult, { mode, split }: Variant): CaseFinding[] {
  const errors = findings.filter(
    (finding) => finding.severity === 'error' && finding.mode === mode && finding.split === split,
  );
  const own = errors.filter(({ rule }) => rule !== ACROSS_VARIANTS);
  return own.length > 0 ? own : errors;
}

/** Equal for two failures that are the same but for the text: the same rules, each broken in the same way. */
export function symptomOf(result: CaseResult, variant: Variant): string {
  return [...new Set(errorsOf(result, variant).map(kindOf))].sort().join('\n');
}

function kindOf({ rule, message }: CaseFinding): string {
  const shape = message.replace(/"(?:[^"\\]|\\.)*"/g, '""').replace(/\d+/g, '0');
  if (rule === 'expect/finish-reason') return `${rule} ${message}`;
  if (rule === 'expect/content' || rule === 'expect/reasoning')
    return `${rule} ${shape.endsWith('got none.')}`;
  if (rule !== 'expect/tool-calls') return `${rule} ${shape.replace(/ \(0 more like it\.\)$/, '')}`;
  const argument = /, expected (.*?) to be /.exec(message)?.[1];
  if (argument !== undefined) return `${rule} ${argument}`;
  const [expected = 0, got = 0] = [/^Expected (no|a|\d+) call/, /, got (no|a|\d+) call/].map((pattern) => {
    const count = pattern.exec(message)?.[1];
    return count === 'a' ? 1 : Number(count) || 0;
  });
  return `${rule} ${got === 0 ? 'none' : Math.sign(got - expected)}`;
}
