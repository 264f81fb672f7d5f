import { caseToYaml } from '../corpus/write-case.ts';
import { block, code, failureReport } from '../report/bug-report.ts';
import { counted } from '../report/wording.ts';
import type { CaseResult } from '../results/format.ts';
import type { Shrunk } from './shrink-case.ts';
import { errorsOf } from './symptom.ts';

/** The report of a shrunk case, which ends with that case's file. */
export function bugReport(shrunk: Shrunk, caseFile: string, command: string): string {
  const { results, variant, testCase } = shrunk;
  const result = results.cases[0] as CaseResult;
  const findings = errorsOf(result, variant);
  const rules = [...new Set(findings.map(({ rule }) => code(rule)))].join(', ');
  return failureReport({ results, result, findings }, `${rules} in ${code(results.target.name)}`, [
    `Save this as ${code(caseFile)}:`,
    block(caseToYaml(testCase), 'yaml', Infinity),
    block(command, 'sh'),
    `Shrunk in ${counted(shrunk.trials, 'trial')}${shrunk.isMinimal ? '' : ', and it may shrink further'}. ` +
      (shrunk.isVetted
        ? "callproof's reference server passes this case."
        : "**callproof's reference server does not confirm this case, so check the expectation first.**"),
  ]);
}
