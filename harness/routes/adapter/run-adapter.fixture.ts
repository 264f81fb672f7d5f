import { join } from 'node:path';
import { BUILT_IN_CORPUS, loadDialects } from '../../corpus/dialect.ts';
import { readCase } from '../../corpus/read-case.ts';
import { runCorpus } from '../../run/replay/replay.ts';

const dialects = loadDialects();

/** Runs some built-in hermes cases through an adapter in this process. */
export async function runAdapter(adapter, names, target = {}) {
  const cases = names.map((name) =>
    readCase(join(BUILT_IN_CORPUS, 'hermes', `${name}.yaml`), name, dialects),
  );
  const results = await runCorpus({
    adapter,
    corpus: { entries: cases, cases, dialects, hash: '' },
    cases,
    target: { via: 'adapter', ...target },
    api: 'chat',
    seed: 1,
    logPath: '',
  });
  return { ...results, byName: Object.fromEntries(results.cases.map((result) => [result.id, result])) };
}

export function brokenRules({ findings }) {
  return [...new Set(findings.map(({ rule }) => rule))];
}
