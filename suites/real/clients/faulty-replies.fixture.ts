// What the reference server sends for the same request, without and with each seeded fault.
import { loadCorpus, selectCases } from '../../../harness/corpus/load-corpus.ts';
import { idOn } from '../../../harness/judge/rule-catalogue.ts';
import { FAULTS } from '../../../harness/reference/faults/faults.ts';
import { summarised } from '../../../harness/reference/faults/tables/responses.ts';
import { referenceRoute } from '../../../harness/routes/reference-route.ts';
import { deliver, openingRequest } from '../../../harness/run/replay/deliver.ts';
import { APIS } from '../../../harness/wire/apis.ts';
import { Client } from '../../../harness/wire/client.ts';
import { casesOf } from '../../fault-cases.fixture.ts';

const corpus = loadCorpus();
const { signal } = new AbortController();
// Only the whole split does not ask for usage.
const splitOf = (fault) => (fault === 'usage/only-when-asked' ? 'whole' : 'tokens');

/** Random ids, times and the length of the case's key are replaced, so that two replies differ only by the fault. */
function comparable(body) {
  const seen = [];
  const numbered = (id, prefix) => {
    if (!seen.includes(id)) seen.push(id);
    return `${prefix}n${seen.filter((other) => other.startsWith(prefix)).indexOf(id)}`;
  };
  const text = body.toString('latin1').replace(/\b([a-z]+[_-])[0-9a-f]{16,}/g, numbered);
  return Buffer.from(
    text
      .replace(/(?<=_at":|"created":"?)\d{10}/g, '1760000000')
      .replace(/(?<="(?:prompt|input)_tokens":)\d+/g, '9'),
    'latin1',
  );
}

/** The faults of a summary first turn the reasoning into one, so their correct reply must too. */
function asSummary(body) {
  const told = String(body).replace(/^event: .*\ndata: (.*)$/gm, (_event, json) => {
    const data = summarised(JSON.parse(json));
    return `event: ${data.type}\ndata: ${JSON.stringify(data)}`;
  });
  return Buffer.from(told);
}

/** The last reply of a case, with the judge's findings on it. */
async function lastReply(target, api, testCase, variant) {
  const client = new Client(target.endpoint, api, signal);
  const session = { target, client, dialects: corpus.dialects, unsupported: [], signal };
  let request = openingRequest(testCase, variant, []);
  let result;
  for (const [step, { results }] of testCase.steps.entries()) {
    if (result) request = APIS[api].followingRequest(request, result.judgement.turn, results);
    ({ answer: result } = await deliver(session, { ...variant, testCase, step, request, hangsUp: false }));
  }
  const { status, headers, body } = result.exchange;
  const tools = (request.tools ?? []).map(({ function: declared, custom }) => ({
    name: (declared ?? custom).name,
    parameters: declared?.parameters ?? {},
    freeform: Boolean(custom),
  }));
  const stream = variant.mode === 'streamed';
  const reply = { api, stream, tools, status, contentType: headers['content-type'], body: comparable(body) };
  return {
    reply: { ...reply, failure: result.judgement.turn.error?.message },
    findings: result.judgement.findings,
  };
}

function open(fault = undefined, api = 'chat') {
  const route = referenceRoute({ target: {}, dialects: corpus.dialects, seed: 1, logPath: '', fault, api });
  return route.batches([])[0].open(signal);
}

/** It takes a run to find the others. */
export const isWireFault = ({ rule }) =>
  !/^(expect\/|stream\/|prompt\/|request\/accepted|usage\/relayed)/.test(rule);

/** A trial for each fault of a wire rule, in each API, case and mode in which that rule finds it. */
export async function faultTrials() {
  const trials = [];
  const correct = await open();
  for (const [fault, { rule, apis }] of FAULTS) {
    if (!isWireFault({ rule })) continue;
    const faulty = await open(fault, apis[0]);
    for (const api of apis) {
      for (const testCase of selectCases(corpus, { only: casesOf(fault) })) {
        for (const mode of testCase.modes) {
          const variant = { mode, split: splitOf(fault) };
          const { reply: bad, findings } = await lastReply(faulty, api, testCase, variant);
          const { reply: good } = await lastReply(correct, api, testCase, variant);
          if (/summary/.test(fault)) good.body = asSummary(good.body);
          const own = findings.filter((finding) => finding.rule === idOn(api, rule));
          if (own.length > 0)
            trials.push({ name: `${api} ${mode} ${fault}`, fault, good, bad, findings: own });
        }
      }
    }
    await faulty.close();
  }
  await correct.close();
  return trials;
}
