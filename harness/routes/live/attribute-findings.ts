import type { Dialect } from '../../corpus/dialect.ts';
import type { Finding } from '../../judge/finding.ts';
import type { RuleFinding } from '../../judge/judgement.ts';
import { toFinding } from '../../run/judge-trip.ts';
import { constraintFindings } from './constraint-findings.ts';
import { findLeakedCall } from './find-leaked-call.ts';
import type { Answer } from './live-client.ts';
import { wasCut } from './was-cut.ts';

// What the request constrains is the server's to enforce, whatever the model would like to write.
const CONSTRAINT = /^(tool-choice\/|responses\/tool-choice|format\/|tool-call\/strict-schema)/;
// The server alone decides these.
const BOOKKEEPING = /^(limit\/|stop\/|finish\/|error\/|custom-tool\/|responses\/(incomplete|custom-call))/;

interface Attribution {
  server: Finding[];
  /** What the model did wrong, as far as anyone can tell from outside. */
  model: string[];
  /** The model did call, and the server left the call in the content. */
  leaked: boolean;
}

export function attributeFindings(answer: Answer, dialects: readonly Dialect[]): Attribution {
  const { judgement, exchange } = answer;
  const isCut = wasCut(answer);
  // The rules allow for a cut that the server reports, but not for one that only its usage shows.
  const isCutSilently = isCut && judgement.turn.finishReason !== 'length';
  const findings = [
    ...judgement.findings,
    ...(exchange.api === 'responses' ? constraintFindings(answer) : []),
  ].filter((finding) => !(isCutSilently && finding.aboutMeaning && isConstraint(finding)));
  const isOwed = (finding: RuleFinding): boolean =>
    !finding.aboutMeaning || isConstraint(finding) || BOOKKEEPING.test(finding.rule);
  const leak = isCut ? undefined : findLeakedCall(answer, dialects);
  return {
    server: [...findings.filter(isOwed).map(toFinding), ...(leak ? [leak] : [])],
    model: findings
      .filter((finding) => !isOwed(finding) && finding.rule !== leak?.rule)
      .map(({ message }) => message),
    leaked: leak !== undefined,
  };
}

function isConstraint({ rule, severity }: RuleFinding): boolean {
  // Broken arguments are an error only under a strict schema.
  return CONSTRAINT.test(rule) || (rule === 'tool-call/arguments-json-object' && severity === 'error');
}
