import { expect, test } from 'vitest';
import { brokenRules, runAdapter } from '../run-adapter.fixture.ts';

const BLOCK = /<tool_call>\s*\{"name": "(\w+)", "arguments": (\{.*?\})\}\s*<\/tool_call>/gs;

function parseText(text) {
  const tool_calls = [...text.matchAll(BLOCK)].map(([, name, json]) => ({ name, arguments: json }));
  return { content: text.replace(BLOCK, ''), tool_calls };
}

const sound = (job) => parseText(job.text ?? job.snapshots?.at(-1) ?? job.deltas.join(''));

function parser(features = ['text', 'deltas'], parse = sound, more = {}) {
  return { describe: () => ({ name: 'mock', version: '2', dialects: { hermes: features }, ...more }), parse };
}

test('a sound parser passes in every variant, and gets no wire score', async () => {
  const results = await runAdapter(parser(), ['single-call', 'big-integer', 'prose-only']);
  expect(results.status).toBe('passed');
  expect(results.target).toMatchObject({ name: 'mock', version: '2', claims: ['hermes'] });
  expect(results.summary).toMatchObject({
    meaning: { passed: 3, judged: 3 },
    wire: { passed: 0, judged: 0 },
  });
  expect(results.byName['single-call'].variants).toHaveLength(5);
});

test('a rounded number is caught', async () => {
  const rounding = (job) => {
    const { content, tool_calls } = sound(job);
    const rounded = tool_calls.map((call) => ({
      ...call,
      arguments: JSON.stringify(JSON.parse(call.arguments)),
    }));
    return { content, tool_calls: rounded };
  };
  const { byName } = await runAdapter(parser(['text'], rounding), ['big-integer']);
  expect(brokenRules(byName['big-integer'])).toEqual(['expect/tool-calls']);
});

test.each([
  ['stop-across-tokens', 'only a server deals with "stop"'],
  ['max-tokens', 'only a server deals with "max_tokens"'],
  ['backend-call', 'only a server'],
  ['tool-round-trip', 'several turns'],
  ['developer-role', 'what reaches the model'],
  ['error-in-prose', 'a failed or cancelled generation'],
  ['disconnect-in-prose', 'hangs up'],
  ['reasoning', '"reasoning"'],
  ['empty-reasoning', '"reasoning"'],
  ['growing-snapshots', '"snapshots"'],
  ['tool-choice-none', '"tool_choice"'],
  ['parallel-calls-off', '"parallel_tool_calls"'],
  ['freeform-call', '"freeform"'],
  ['cut-in-value', '"finish_reason"'],
  ['undeclared-tool', '"declared_tools"'],
])('%s is skipped for a bare parser', async (name, reason) => {
  const { byName } = await runAdapter(parser(), [name]);
  expect(byName[name]).toMatchObject({ verdict: 'skip', reason: expect.stringContaining(reason) });
});

test.each([
  ['reasoning', 'reasoning', 'expect/reasoning'],
  ['tool-choice-none', 'tool_choice', 'expect/tool-calls'],
  ['undeclared-tool', 'declared_tools', 'expect/tool-calls'],
  ['single-call', 'finish_reason', 'expect/finish-reason'],
])('%s binds a parser that lists %s', async (name, feature, rule) => {
  const { byName } = await runAdapter(parser(['text', feature]), [name]);
  expect(brokenRules(byName[name])).toContain(rule);
});

test('snapshots go in as they are written', async () => {
  const jobs = [];
  const recording = (job) => jobs.push(job) && sound(job);
  const { byName } = await runAdapter(parser(['deltas', 'snapshots'], recording), ['growing-snapshots']);
  expect(byName['growing-snapshots'].verdict).toBe('pass');
  expect(jobs.at(-1).snapshots).toEqual(byName['growing-snapshots'].steps[0].emission.snapshots);
});

test('a mangled name is a failure, not an undeclared tool', async () => {
  const mangling = (job) => ({ tool_calls: sound(job).tool_calls.map((call) => ({ ...call, name: 'get' })) });
  const { byName, problems } = await runAdapter(parser(['text'], mangling), ['single-call']);
  expect(byName['single-call'].verdict).toBe('fail');
  expect(problems).toEqual([expect.stringContaining('claims hermes, but its control case failed')]);
});

test('a fault that needs a cut inside a token is a warning', async () => {
  const byDelta = (job) =>
    job.deltas?.some((delta) => delta.includes('<tool_call>')) === false
      ? { content: job.deltas.join('') }
      : sound(job);
  const results = await runAdapter(parser(undefined, byDelta), ['single-call']);
  const { verdict, findings } = results.byName['single-call'];
  expect([results.status, verdict]).toEqual(['passed', 'warn']);
  expect(new Set(findings.map(({ split }) => split))).toEqual(new Set(['random']));
});

test('a fault under token boundaries is a failure', async () => {
  const firstOnly = (job) => (job.deltas ? parseText(job.deltas[0]) : sound(job));
  const { byName } = await runAdapter(parser(undefined, firstOnly), ['prose-only']);
  expect(byName['prose-only'].verdict).toBe('fail');
});

test('a throw is a clear error on broken markup, unless the parser claims healing', async () => {
  const strict = (job) => {
    const parsed = sound(job);
    if (parsed.content.includes('<tool_call>')) throw new Error('unreadable call');
    return parsed;
  };
  const modest = await runAdapter(parser(['text'], strict), ['unclosed-call']);
  expect(modest.byName['unclosed-call']).toMatchObject({ verdict: 'pass', relayed: true });
  const proud = await runAdapter(parser(['text'], strict, { healing: true }), ['unclosed-call']);
  expect(brokenRules(proud.byName['unclosed-call'])).toEqual(['expect/error']);
});

test.each([
  [{ dialects: { klingon: ['text'] } }, {}, 'unknown dialect "klingon"'],
  [{ dialects: {} }, {}, 'nothing to test'],
  [{}, { claims: ['gemma4'] }, 'claims gemma4, which its adapter does not list'],
])('the description %j with the target %j is refused', async (more, target, message) => {
  await expect(runAdapter(parser(['text'], sound, more), ['single-call'], target)).rejects.toThrow(message);
});
