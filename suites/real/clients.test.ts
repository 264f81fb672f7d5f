// Gives wrong replies to real clients, and holds each rule's severity and claims to what they do.
import { beforeAll, expect, test } from 'vitest';
import { judgeExchange } from '../../harness/judge/judge-exchange.ts';
import { FAULTS } from '../../harness/reference/faults/faults.ts';
import { groupBy } from '../../harness/support/group-by.ts';
import { packagePath } from '../../harness/support/package.ts';
import { faultTrials, isWireFault } from './clients/faulty-replies.fixture.ts';
import { harmed, harmFile, joined, measure } from './clients/measure.fixture.ts';
import { fieldTrials, orderTrials, SAMPLED_APIS } from './clients/replies.fixture.ts';

/** Where severity does not follow harm, and why. Each pattern must match a trial that needs it. */
const EXCEPTIONS = [
  [
    /completed: response\.incomplete_details\.reason (missing|null)$/,
    'A warning, since the schema allows it.',
  ],
  [
    / (content\/no-markup-leak|reasoning\/separate|tool-call\/(name-declared|arguments-json-object))$/,
    'A warning, since the model may be the cause. A replay knows, and fails the case on its expectation.',
  ],
  [/ (usage\/present|responses\/usage)$/, 'A warning, since usage is optional and no client fails.'],
  [/ request\/own-output-accepted$/, 'A warning, since the field of reasoning is no part of the API.'],
  [/ messages\/stop-tool-use-nonempty$/, 'A warning, since Anthropic itself is reported to do it.'],
  [/content-part-order:prefilled$/, 'A warning, since only the running text is wrong.'],
  [
    /(consistent:no|no-summary)-deltas$|(arguments|input|summary_text)\.delta of \w+ left out$/,
    'A warning, since the API promises no deltas and the done item is whole.',
  ],
  [/\]\.annotations (missing|null)$/, 'Not reported, since only LangChain minds.'],
  [
    /item-done:message$|output_item\.done of \w+ left out$|output_item\.done: item\[message\]\.content/,
    'An error, since Codex builds its history from the done items.',
  ],
];

let faults;
let fields;
let orders;

const findingsOn = ({ api, body }) =>
  judgeExchange({ api, body, ending: 'complete' }, { dialects: [] }).findings;
const judged = (trial) => ({ ...trial, findings: findingsOn(trial.bad) });

beforeAll(async () => {
  const kinds = [await faultTrials(), SAMPLED_APIS.flatMap(fieldTrials), SAMPLED_APIS.flatMap(orderTrials)];
  const measured = await measure(kinds.flat());
  const [ofFaults, ofFields, ofOrders] = kinds.map(({ length }) => measured.splice(0, length));
  faults = [...groupBy(ofFaults, ({ name }) => name).values()].map(joined);
  [fields, orders] = [ofFields.map(judged), ofOrders.map(judged)];
});

test('every seeded wire fault is tried', () => {
  const untried = [...FAULTS].filter(
    ([name, fault]) => isWireFault(fault) && !faults.some(({ fault }) => fault === name),
  );
  expect(untried.map(([name]) => name)).toEqual([]);
});

test('the correct replies have no finding, and every client reads them', () => {
  const firsts = [...groupBy(fields, ({ good }) => good).values()].map(([first]) => first);
  for (const { good, outcomes } of firsts) {
    expect(findingsOn(good)).toEqual([]);
    if (good.failure) continue;
    for (const outcome of Object.values(outcomes).flatMap(({ right }) => right)) {
      expect(outcome.threw ?? outcome.reported ?? undefined).toBeUndefined();
      expect(outcome.usage).toEqual([9, 4]);
    }
  }
});

test('the harm that the product states is what the clients do', async () => {
  await expect(harmFile(faults, fields)).toMatchFileSnapshot(packagePath('harness/judge/harm/measured.json'));
});

test('a reply has an error exactly when it harms a client', () => {
  const disagreeing = [...faults, ...fields, ...orders].filter(
    (trial) => trial.findings.some(({ severity }) => severity === 'error') !== harmed(trial).length > 0,
  );
  const unexplained = disagreeing.filter(({ name }) => !EXCEPTIONS.some(([pattern]) => pattern.test(name)));
  const told = (trial) =>
    `${trial.name}: harms [${harmed(trial)}], has [${trial.findings.map(({ severity, rule }) => `${severity} ${rule}`)}]`;
  expect(unexplained.map(told)).toEqual([]);
  expect(EXCEPTIONS.filter(([pattern]) => !disagreeing.some(({ name }) => pattern.test(name)))).toEqual([]);
});

test('the findings on a reply name every client that it harms, or make no claim', () => {
  const unnamed = [...faults, ...fields, ...orders].flatMap((trial) => {
    const errors = trial.findings.filter(({ severity }) => severity === 'error');
    if (errors.length === 0 || errors.some(({ harms }) => !harms)) return [];
    const missed = harmed(trial).filter(
      (client) => !trial.findings.some(({ harms }) => harms?.includes(client)),
    );
    return missed.length > 0 ? `${trial.name}: ${missed}` : [];
  });
  expect(unnamed).toEqual([]);
});

test('the findings on a seeded fault name no client that it leaves unharmed', () => {
  // The harm of a field is measured with one wrong type, and a list of parts is a milder one than a number.
  const named = faults
    .filter(({ fault }) => fault !== 'content/string-or-null')
    .flatMap((trial) => {
      const unharmed = trial.findings
        .flatMap(({ harms = [] }) => harms)
        .filter((client) => !trial.harm[client]);
      return unharmed.length > 0 ? `${trial.name}: ${[...new Set(unharmed)]}` : [];
    });
  expect(named).toEqual([]);
});
