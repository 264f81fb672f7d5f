import { binds, type Case, checkClaims, HEALING } from '../../corpus/case.ts';
import { dialectControl, plainControl } from '../../corpus/control-cases.ts';
import { type Dialect, markersOf } from '../../corpus/dialect.ts';
import { skipped, type Unjudged } from '../../judge/finding.ts';
import { requestAccepted } from '../../judge/rules/request/accepted.ts';
import type { CaseResult, Results, Shard } from '../../results/format.ts';
import { gradingOf, regrade } from '../../results/grading.ts';
import type { Batch, ReplayTarget, Route, RouteSettings } from '../../routes/route.ts';
import { createRoute, routeOf } from '../../routes/routes.ts';
import { readBackendCall } from '../../upstream/perform.ts';
import { APIS, type ApiName } from '../../wire/apis.ts';
import { inOwnForm } from '../../wire/own-request.ts';
import { resultKeeper } from '../keeper.ts';
import { type JobBatch, type JobResult, type RunOptions, runWork, type Session, type Work } from '../loop.ts';
import { unsendable } from '../refusal.ts';
import { Borrowers } from './borrowers.ts';
import { runCase, unjudgedResult } from './case.ts';
import { Company } from './company/company.ts';
import { Pairs } from './company/pairs.ts';
import { Player } from './company/player.ts';
import { Threads } from './company/threads.ts';
import { establishHealth } from './deliver.ts';

// So few gain no time side by side, and alone each is blamed at once.
const FEW_CASES = 10;

export interface ReplayOptions extends RunOptions, Omit<RouteSettings, 'dialects'> {
  /** Used in place of the one that the target's settings name. */
  route?: Route;
  shard?: Shard;
}

/** What the batches of one replay share. */
interface Replay {
  route: Route;
  dialects: ReadonlyMap<string, Dialect>;
  /** Grows as control cases prove dialects, where the route works that way. */
  claims: Set<string>;
  claimsAreStated: boolean;
  borrowers: Borrowers;
  concurrency: number;
  /** Whether requests are overlapped on purpose, and the kinds of answer for which that has been done. */
  overlaps: boolean;
  overlapped: Set<string>;
  threads?: Threads;
  record(result: CaseResult): CaseResult;
}

export async function runCorpus(options: ReplayOptions): Promise<Results> {
  const { corpus, cases, target, shard, signal = new AbortController().signal } = options;
  const { dialects } = corpus;
  const startedAt = new Date();
  checkClaims(target.claims ?? [], [...dialects.keys()]);
  const grading = gradingOf(options.strict, target.rules);
  const route = options.route ?? (await createRoute({ ...options, dialects }, signal));
  const stated = target.claims ?? route.statedClaims;
  const claims = new Set(
    stated ?? (route.defaultClaims === 'everything' ? [...dialects.keys(), HEALING] : []),
  );

  const recorded = new Map<string, CaseResult>();
  const keep = resultKeeper();
  function record(result: CaseResult): CaseResult {
    const kept = keep(regrade(result, grading));
    recorded.set(kept.id, kept);
    return kept;
  }
  const whyNot = (testCase: Case): Unjudged | undefined =>
    whyUntried(testCase, route, options, binds(testCase, claims));
  const borrowers = new Borrowers(cases, { route, dialects, claims, whyNot });
  const replay: Replay = {
    ...{ route, dialects, claims, claimsAreStated: stated !== undefined, borrowers, record },
    concurrency: target.concurrency ?? (cases.length < FEW_CASES ? 1 : (route.concurrency ?? 1)),
    overlaps: target.concurrency !== 1 && routeOf(target).isServer !== false,
    overlapped: new Set(),
  };

  const placed = cases.map((testCase) => borrowers.place(testCase));
  const settled = placed.flatMap((testCase) => {
    const unjudged = whyNot(testCase);
    return unjudged ? record(unjudgedResult(testCase, unjudged)) : [];
  });
  const deliverable = placed.filter(({ id }) => !recorded.has(id));
  if (route.isCopyable) {
    const { api, seed } = options;
    replay.threads = new Threads(
      { target, api, seed, dialects, claims },
      deliverable.length,
      replay.concurrency,
    );
  }
  const work: Work = {
    unit: 'cases',
    size: cases.length,
    settled,
    batches: jobBatches(deliverable, replay),
    async close() {
      await replay.threads?.close();
      await route.close?.();
    },
    results: () => ({
      route: route.name,
      claims: [...claims],
      corpus: { hash: corpus.hash, size: corpus.entries.length },
      grading,
      shard,
      markers: Object.fromEntries([...dialects].map(([name, dialect]) => [name, markersOf(dialect)])),
      cases: cases.flatMap(({ id }) => recorded.get(id) ?? []),
    }),
  };
  return runWork(work, options, startedAt);
}

function whyUntried(
  testCase: Case,
  route: Route,
  options: RunOptions,
  isBound: boolean,
): Unjudged | undefined {
  const { api, draft, request, ownRequest } = testCase;
  if (draft)
    return skipped(
      'draft',
      `its expectation is a draft from the ${draft}. Check it, then delete the line "draft"`,
    );
  if (api && api !== options.api)
    return skipped(
      'inexpressible',
      `its request is in the form of ${APIS[api].title}. Run it with --api ${api}`,
    );
  const uncarried = whyUncarried(testCase, options.api, isBound);
  if (uncarried) return skipped('inexpressible', uncarried);
  const reason = route.whyUndeliverable(testCase);
  return (
    unsendable(inOwnForm(request, api, ownRequest), options) ??
    (reason === undefined ? undefined : skipped('undeliverable', reason))
  );
}

/** A target may prefer any outcome that it is allowed, so each must be open to it in this API. */
function whyUncarried({ steps }: Case, api: ApiName, isBound: boolean): string | undefined {
  const calls = steps.flatMap(({ expect, emission }) => {
    const relayed = (isBound ? [] : emission.calls).flatMap((entry) => readBackendCall(entry) ?? []);
    const partial = emission.end === 'length';
    return [...expect.flatMap((outcome) => outcome.calls), ...relayed.map((call) => ({ ...call, partial }))];
  });
  return calls
    .filter(({ kind, text }) => kind === 'function' && text !== '')
    .map((call) => APIS[api].whyUncarried?.(call))
    .find(Boolean);
}

/** Cases that borrowed a dialect which the target turns out to lack get a later round in another. */
function* jobBatches(cases: readonly Case[], replay: Replay): Iterable<JobBatch<ReplayTarget>> {
  const { route, borrowers } = replay;
  for (let round = cases; round.length > 0; round = borrowers.takeMoved()) {
    for (const batch of route.batches(round)) {
      const staying = batch.cases.filter((testCase) => !borrowers.moves(testCase));
      if (staying.length > 0) yield jobBatch({ ...batch, cases: staying }, replay);
    }
  }
}

function jobBatch(batch: Batch, replay: Replay): JobBatch<ReplayTarget> {
  // Scripted failures go last, so that a gateway that then rests its upstream costs no other case.
  const waiting = new Set(
    batch.cases.toSorted((a, b) => Number(failsOnPurpose(a)) - Number(failsOnPurpose(b))),
  );
  const variantsOf = batch.variantsOf ?? replay.route.variantsOf;
  return {
    open: batch.open,
    async begin(opened) {
      const delivering = { ...opened, dialects: replay.dialects };
      const control = batch.controls?.plain ?? plainControl([...waiting][0]?.dialect ?? '');
      const health = await establishHealth(delivering, control, variantsOf(control));
      const player = new Player({ ...delivering, health }, variantsOf, (session, testCase, variants) =>
        runCase(session, testCase, variants, binds(testCase, replay.claims), batch.weigh),
      );
      const unproven = await proveClaims(batch, replay, (testCase) => player.alone(testCase), opened.problem);
      for (const testCase of waiting) if (replay.borrowers.moves(testCase)) waiting.delete(testCase);

      const concurrency = Math.min(replay.concurrency, [...waiting].filter(maySharePlace).length || 1);
      const company = new Company(player, concurrency);
      const pairs = new Pairs(waiting, replay.overlapped);
      const run = async (testCase: Case): Promise<CaseResult> => {
        const reason = unproven.get(testCase.dialect);
        if (reason) return unjudgedResult(testCase, skipped('unclaimed', reason));
        if (!maySharePlace(testCase)) return company.runAlone(testCase);
        const result = (await replay.threads?.pass(testCase)) ?? (await company.run(testCase));
        if (replay.overlaps) pairs.offer(testCase, result);
        return result;
      };
      const jobs = [...waiting].map((testCase) => ({
        alone: !maySharePlace(testCase),
        async run(): Promise<JobResult> {
          const result = await run(testCase);
          waiting.delete(testCase);
          return replay.record(result);
        },
      }));
      async function interlude(): Promise<void> {
        for await (const result of company.overlap(pairs.take(control), pairs.results)) replay.record(result);
      }
      return { health, jobs, concurrency, interlude };
    },
    abandon: (unjudged) =>
      [...waiting]
        .filter((testCase) => !replay.borrowers.movesToProven(testCase))
        .map((testCase) => replay.record(unjudgedResult(testCase, unjudged))),
  };
}

function failsOnPurpose({ steps }: Case): boolean {
  return steps.some(({ emission, retry }) => emission.end === 'error' || retry?.end === 'error');
}

/** The others are judged by the clock, or may make a sound target turn its next requests away. */
function maySharePlace(testCase: Case): boolean {
  return !(failsOnPurpose(testCase) || testCase.afterDisconnect || testCase.paused);
}

/** Runs the dialects' control cases, and returns why each dialect that must be skipped is. */
async function proveClaims(
  batch: Batch,
  { route, dialects, claims, claimsAreStated, borrowers }: Replay,
  run: (testCase: Case) => Promise<CaseResult>,
  problem: Session['problem'],
): Promise<Map<string, string>> {
  const unproven = new Map<string, string>();
  for (const dialect of dialects.values()) {
    const { name } = dialect;
    const needsProof = claimsAreStated ? claims.has(name) : route.defaultClaims === 'proven';
    if (!needsProof || !batch.dialects.includes(name)) continue;
    const control = await run(batch.controls?.call ?? dialectControl(dialect));
    const failure = control.reason ?? missingCall(control, claimsAreStated);
    if (failure !== undefined && !claims.has(name)) borrowers.lacking.add(name);
    if (failure === undefined) claims.add(name);
    else if (claimsAreStated) problem(`The target claims ${name}, but its control case failed: ${failure}`);
    else if (!batch.mayRelay || !isRelayed(control))
      unproven.set(name, `the target does not parse the control case of ${name}: ${failure}`);
    if (unproven.has(name) && batch.adviceIfUnparsed)
      problem(`The control case of ${name} failed: ${failure} ${batch.adviceIfUnparsed}`);
  }
  return unproven;
}

function isRelayed({ steps, variants }: CaseResult): boolean {
  return variants.every(({ actual }) => actual?.content.trim() === steps[0]?.emission.text.trim());
}

// A stated claim must hold in every variant. Otherwise one parsed call shows that the target knows the dialect,
// and what it gets wrong in the others is for the cases to find.
function missingCall({ findings, variants }: CaseResult, inEveryVariant: boolean): string | undefined {
  const misses = findings.filter(
    ({ rule, severity }) =>
      severity === 'error' && ['expect/tool-calls', 'expect/error', requestAccepted.id].includes(rule),
  );
  return misses.length >= (inEveryVariant ? 1 : variants.length) ? misses[0]?.message : undefined;
}
