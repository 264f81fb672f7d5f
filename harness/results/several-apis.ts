import { compareOutcome } from '../judge/expect/compare-outcome.ts';
import { isJudged, worstOf } from '../judge/finding.ts';
import { groupBy } from '../support/group-by.ts';
import { APIS, type ApiName } from '../wire/apis.ts';
import { emptyTurn } from '../wire/turn.ts';
import type { CaseResult, Difference, KeptTurn, Results, VariantResult } from './format.ts';
import { brokenRules, liveRates, statusOf, summarise } from './summary.ts';

interface Part {
  api: ApiName;
  result: CaseResult;
}

export function apisOf({ api, apis }: Pick<Results, 'api' | 'apis'>): ApiName[] {
  return apis ?? [api];
}

/** Makes one run of the runs of one selection on several APIs. Each case stands in it once. */
export function joinApis(runs: readonly [Results, ...Results[]]): Results {
  const [first] = runs;
  if (runs.length === 1) return first;
  const parts = runs.flatMap(({ api, cases }) => cases.map((result) => ({ api, result })));
  const cases = groupBy(parts, ({ result }) => result.id).map(joinCase);
  const total = (count: (run: Results) => number | undefined): number =>
    runs.reduce((sum, run) => sum + (count(run) ?? 0), 0);
  const templates = runs.flatMap((run) => run.templates);
  const joined = {
    ...first,
    apis: runs.map(({ api }) => api),
    durationMs: total((run) => run.durationMs),
    target: {
      ...(runs.find(({ target }) => target.version) ?? first).target,
      claims: [...new Set(runs.flatMap(({ target }) => target.claims))],
    },
    templates: groupBy(templates, ({ dialect, profile }) => `${dialect}/${profile}`).map(([one]) => one),
    problems: runs.flatMap(({ api, problems }) =>
      problems.map((problem) => `On ${APIS[api].title}: ${problem}`),
    ),
    live: first.live && {
      ...first.live,
      ...liveRates(cases.flatMap(({ live }) => live?.trials ?? [])),
      requests: total(({ live }) => live?.requests),
      tokens: total(({ live }) => live?.tokens),
    },
    summary: summarise(cases),
    rules: brokenRules(cases),
    cases,
  };
  return { ...joined, status: statusOf(joined) };
}

/** The cases as they went on one of the run's APIs. Their findings are the same objects. */
export function casesOn(api: ApiName, { apis, cases }: Results): CaseResult[] {
  if (!apis) return cases;
  const own = <Item extends { api?: ApiName }>(items: Item[]): Item[] =>
    items.filter((item) => item.api === api);
  return cases.flatMap((result) =>
    own(result.apis ?? []).map(({ verdict, reason }) => ({
      ...result,
      verdict,
      reason,
      findings: own(result.findings),
      variants: own(result.variants),
      live: result.live && { ...result.live, trials: own(result.live.trials) },
    })),
  );
}

function joinCase(parts: readonly [Part, ...Part[]]): CaseResult {
  const results = parts.map(({ result }) => result);
  const [{ result: first }] = parts;
  // What an API cannot say takes nothing from the verdict on the others.
  const telling = results.filter(({ skip_kind }) => skip_kind !== 'inexpressible');
  const variants = parts.flatMap(({ api, result }) =>
    result.variants.map((variant) => ({ api, ...variant })),
  );
  const trials = parts.flatMap(
    ({ api, result }) => result.live?.trials.map((trial) => ({ api, ...trial })) ?? [],
  );
  const waived = [...new Set(results.flatMap((result) => result.waived ?? []))];
  // A real model writes something else each time.
  const differences = first.live ? [] : differencesIn(first, variants);
  return {
    ...first,
    ...worstOf(telling.length > 0 ? telling : results),
    relayed: results.some(({ relayed }) => relayed) && !variants.some(({ expected }) => expected),
    waived: waived.length > 0 ? waived : undefined,
    apis: parts.map(({ api, result: { verdict, reason } }) => ({ api, verdict, reason })),
    differences: differences.length > 0 ? differences : undefined,
    findings: results.flatMap(({ findings }) => findings),
    variants,
    live: first.live && { ...first.live, ...liveRates(trials), trials },
  };
}

function differencesIn({ steps }: CaseResult, variants: (VariantResult & { api: ApiName })[]): Difference[] {
  const judged = variants.filter(({ verdict }) => isJudged(verdict));
  const all = groupBy(judged, ({ mode, split, step }) => `${mode} ${split} ${step}`).flatMap(
    ([base, ...others]) =>
      others.flatMap(({ api, mode, split, step, actual }) => {
        const message =
          base.actual && actual && turnDifference(base.actual, actual, steps[step]?.emission.text ?? '');
        return message ? { api, from: base.api, mode, split, step, message } : [];
      }),
  );
  return groupBy(all, ({ api }) => api).map(([first]) => first);
}

/** Leaves out what the APIs themselves make differ: ids, usage, the words of an error, and a call that was cut. */
function turnDifference(base: KeptTurn, other: KeptTurn, emission: string): string | undefined {
  if (base.error && other.error) return undefined;
  const finishReason = base.finishReason ?? other.finishReason ?? 'stop';
  const calls = base.calls.map(({ kind, name, text }, at) => ({
    kind,
    name,
    text,
    partial: finishReason === 'length' && at === base.calls.length - 1,
  }));
  const reasoning = base.reasoningEncrypted && !base.reasoning ? other.reasoning : base.reasoning;
  const [difference] = compareOutcome(
    { content: base.content, reasoning, calls, finishReason, error: base.error !== undefined },
    { ...emptyTurn(), ...other, finishReason: other.finishReason ?? finishReason },
    { emission, forced: true },
  );
  return difference?.message;
}
