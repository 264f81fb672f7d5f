import type { Severity } from './finding.ts';
import type { RuleFinding } from './judgement.ts';
import type { Offence, Rule, RuleDescription } from './rule.ts';

export function severityOf({ level, severity }: RuleDescription): Severity {
  return severity ?? (level === 'MUST' ? 'error' : 'warning');
}

/** At most one finding for each severity: the first offence, and how many more there are. */
export function applyRule<Subject>(rule: Rule<Subject>, facts: Subject): RuleFinding[] {
  const offences = [...rule.check(facts)];
  return offences.length === 0 ? [] : findingsOf(rule, offences);
}

function findingsOf(rule: RuleDescription, offences: Offence[]): RuleFinding[] {
  const tallies = new Map<Severity, { offence: Offence; count: number }>();
  for (const offence of offences) {
    const severity = offence.severity ?? severityOf(rule);
    const tally = tallies.get(severity) ?? { offence, count: 0 };
    // An offence that a replay or a baseline may drop must not take a firm one with it.
    if (isDroppable(tally.offence) && !isDroppable(offence)) tally.offence = offence;
    tally.count++;
    tallies.set(severity, tally);
  }
  return [...tallies].map(([severity, { offence, count }]) => ({
    rule: rule.id,
    ...offence,
    severity,
    message: count > 1 ? `${offence.message} (${count - 1} more like it.)` : offence.message,
    ...(rule.breaks && { breaks: rule.breaks }),
  }));
}

function isDroppable({ aboutMeaning, timing }: Offence): boolean {
  return Boolean(aboutMeaning || timing);
}
