import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkTranscript } from '../harness/judge/check-transcript.ts';
import { blamesRefusal, idOn } from '../harness/judge/rule-catalogue.ts';
import { FACES } from '../harness/reference/faces.ts';
import { API_NAMES, APIS } from '../harness/wire/apis.ts';
import { encodeEvent, isEvent } from '../harness/wire/write-reply.ts';
import { scratch } from './callproof.fixture.ts';

const CITY = { type: 'object', properties: { city: { type: 'string' } }, required: ['city'] };
const tool = (name, strict = false) => ({ type: 'function', function: { name, parameters: CITY, strict } });
const USER = { role: 'user', content: 'Answer in JSON.' };
const REQUEST = { messages: [USER], tools: [tool('get_weather'), tool('get_time')], max_tokens: 100 };
const STRICT = { tools: [tool('get_weather', true)] };
const FORMAT = { type: 'json_schema', json_schema: { name: 'place', schema: CITY, strict: true } };

const say = (text) => ({ type: 'content', text });
const call = (text = '{"city":"Oslo"}', id = 'a', name = 'get_weather') => ({
  type: 'call',
  call: { kind: 'function', id, name, text },
});

/** The rule, the request's fields, and the events of a turn that breaks it. */
const WRONG_TURNS = [
  ['format/json', { response_format: FORMAT }, [say('Oslo')]],
  ['format/json', { response_format: FORMAT }, [say('{"town":"Oslo"}')]],
  ['limit/token-cap', { max_tokens: 20 }, [say('Hi')]],
  ['finish/length', { max_tokens: 30 }, [call('{"city":"Os')]],
  ['tool-call/arguments-json-object', STRICT, [call('["Oslo"]')]],
  ['tool-call/strict-schema', STRICT, [call('{"city":7}')]],
  ['tool-call/id-unique', {}, [call(), call()]],
  ['tool-choice/none', { tool_choice: 'none' }, [call()]],
  ['tool-choice/required', { tool_choice: 'required' }, [say('Hi')]],
  ['tool-choice/named', { tool_choice: { type: 'function', function: { name: 'get_time' } } }, [call()]],
  ['tool-choice/parallel-false', { parallel_tool_calls: false }, [call(), call(undefined, 'b')]],
];

function check(api, request, response) {
  const path = join(scratch(), 'case.json');
  const body = APIS[api].requestBody(request);
  writeFileSync(
    path,
    JSON.stringify({ title: 'A', origin: 'constructed', request: body, response, breaks: [] }),
  );
  const checked = checkTranscript(path);
  expect(checked.api).toBe(api);
  return checked.findings;
}

function findingsFor(api, fields, events) {
  const request = { ...REQUEST, ...fields, stream: true, stream_options: { include_usage: true } };
  const context = { newId: (prefix) => prefix + Math.random().toString(36).slice(2), now: () => 1 };
  const writer = FACES[api].createWriter(request, context, APIS[api].requestBody(request));
  const reason = events.some(({ type }) => type === 'call') ? 'tool_calls' : 'stop';
  const finish = { type: 'finish', reason, usage: { promptTokens: 9, completionTokens: 30 } };
  // The reference would mend some of these arguments, so they go in once it has written the stream.
  const texts = events.map((event) => event.call?.text);
  const sound = events.map((event, at) => (event.call ? call(`{"stand-in":${at}}`, event.call.id) : event));
  const frames = [
    ...writer.open(),
    ...[...sound, finish].flatMap((event) => [...writer.write(event)]),
    ...writer.close(),
  ];
  const body = frames.map((frame) => (isEvent(frame) ? encodeEvent(frame) : frame)).join('');
  return check(
    api,
    request,
    body.replace(/"\{\\"stand-in\\":(\d)\}"/g, (_text, at) => JSON.stringify(texts[at])),
  );
}

describe.each(API_NAMES)('on %s', (api) => {
  test('a sound turn has no finding', () => {
    expect(findingsFor(api, STRICT, [say('Looking.'), call()])).toEqual([]);
    expect(findingsFor(api, { response_format: FORMAT }, [say('{"city":"Oslo"}')])).toEqual([]);
  });

  test.each(WRONG_TURNS)(
    'check fails a turn under %s, and under no other id (%#)',
    (rule, fields, events) => {
      const errors = findingsFor(api, fields, events).filter(({ severity }) => severity === 'error');
      expect(errors.map((finding) => finding.rule)).toEqual([idOn(api, rule)]);
    },
  );

  test('a refused tool result is blamed on the target', () => {
    const turn = { content: '', reasoning: '', calls: [call().call] };
    const request = APIS[api].followingRequest(REQUEST, turn, ['3 degrees']);
    const error = { type: 'invalid_request_error', message: 'Bad tool result.', param: null, code: null };
    const findings = check(api, request, `HTTP/1.1 400\n\n${JSON.stringify({ type: 'error', error })}`);
    expect(findings.map(({ rule }) => rule)).toEqual([idOn(api, 'request/tool-round-trip')]);
    expect(findings.every(blamesRefusal)).toBe(true);
  });
});
