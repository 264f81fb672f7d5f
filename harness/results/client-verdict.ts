import { isJudged } from '../judge/finding.ts';
import { PROFILED_CLIENTS, type ProfiledClient, profileOf } from '../judge/harm/client-profiles.ts';
import { CLIENTS } from '../judge/harm/harm.ts';
import { shortened } from '../support/text.ts';
import { findBugs } from './bugs/bugs.ts';
import { gistOf } from './bugs/titles.ts';
import type { Bug, Results } from './format.ts';

const BUGS_NAMED = 3;
const LONGEST_CLAUSE = 120;
const DIALECTS_NAMED = 3;

/** Says whether the client works with the target. A baseline excuses nothing here: a known bug still breaks it. */
export function withClientVerdict(
  results: Results,
  name: string | undefined = results.client?.name,
): Results {
  const client = PROFILED_CLIENTS.find((known) => known === name);
  return client ? { ...results, client: { name: client, ...verdictOn(client, results) } } : results;
}

function verdictOn(client: ProfiledClient, results: Results): Omit<NonNullable<Results['client']>, 'name'> {
  const who = CLIENTS[client].replace(/^the/, 'The');
  const { target, cases } = results;
  const breaking = findBugs(results).filter(({ severity }) => severity === 'error');
  if (breaking.length > 0) {
    const clauses = [...new Set(breaking.map(clauseOf))];
    const named = clauses.slice(0, BUGS_NAMED);
    const more = clauses.length - named.length;
    const rest = more > 0 ? ` (and ${more} more)` : '';
    return { verdict: 'breaks', sentence: `${who} breaks when ${named.join('; when ')}${rest}.` };
  }
  const judged = cases.filter(({ verdict }) => isJudged(verdict));
  const share = `${judged.length} of ${cases.length} cases judged`;
  const gap = gapIn(client, results);
  if (gap) return { verdict: 'unknown', sentence: `${who} has no verdict, with ${share}: ${gap}.` };

  const parsed = judged.filter(({ level, relayed }) => level === 'parse' && !relayed);
  const dialects = [...new Set(parsed.map(({ dialect }) => dialect))];
  const names =
    dialects.length > DIALECTS_NAMED
      ? `${dialects.length} dialects`
      : new Intl.ListFormat('en-GB').format(dialects);
  const where = target.name === 'reference' ? 'the reference' : target.name;
  return { verdict: 'works', sentence: `${who} works with ${where}${names && ` in ${names}`} (${share}).` };
}

function clauseOf({ title, harm, example: { rule, message } }: Bug): string {
  const clause = shortened(title, LONGEST_CLAUSE).replace(/^[A-Z](?=[a-z]*[ ,'])/, (first) =>
    first.toLowerCase(),
  );
  // Such a title says what should be, which cannot follow "when".
  if (title === gistOf(message)) return `the server violates the rule ${rule} (${clause})`;
  return harm === 'malformed-only' ? `the model writes a malformed call and ${clause}` : clause;
}

/** What is missing before a run without a failure shows that a tool loop works. */
function gapIn(client: ProfiledClient, results: Results): string | undefined {
  const { modes, session } = profileOf(client);
  const { cases, summary, problems, shard } = results;
  if (shard) return 'this is only one shard';
  if (problems.length > 0 || cases.some(({ verdict }) => verdict === 'error')) return 'the run went wrong';
  if (cases.some(({ waived }) => waived)) return 'the target file waives a rule that is broken';
  const judged = cases.flatMap(({ variants }) => variants).filter(({ verdict }) => isJudged(verdict));
  for (const api of results.apis ?? [undefined]) {
    for (const mode of modes) {
      const own = judged.filter((variant) => variant.mode === mode && variant.api === api);
      if (!own.some(({ actual }) => actual?.calls.length)) return `no ${mode} call was among them`;
      if (!own.some(({ step }) => step > 0)) return `no ${mode} turn after a tool result was among them`;
    }
  }
  if (session && !cases.some(({ id, verdict }) => id === session && isJudged(verdict)))
    return `${session}, which has its usual request, was not among them`;
  // Dialects that the target lacks say nothing against those that it has.
  const owed = cases.filter(({ skip_kind }) => skip_kind !== 'unclaimed' && skip_kind !== 'undeliverable');
  return (summary.pass + summary.warn) * 2 < owed.length ? 'most were skipped' : undefined;
}
