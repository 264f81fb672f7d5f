import { describe, expect, test } from 'vitest';
import { doubtAbout, judgePrompt } from './judge-prompt.ts';

const BERTH = {
  type: 'object',
  properties: { quay: { type: 'string', enum: ['north', 'south'] } },
  required: ['quay'],
};
const PARAMETERS = {
  type: 'object',
  properties: {
    berth: { $ref: '#/$defs/Berth' },
    depth: { type: ['number', 'null'], description: 'Metres below the "keel".', minimum: 1 },
  },
  $defs: { Berth: BERTH },
};
const tool = (fields = {}) => ({
  type: 'function',
  function: {
    name: 'moor',
    description: 'Ties the boat up.\nAsk <first>.',
    parameters: PARAMETERS,
    ...fields,
  },
});
const call = (id, text) => ({ id, type: 'function', function: { name: 'moor', arguments: text } });
const SENT = {
  reasoning_effort: 'high',
  tools: [tool()],
  messages: [
    { role: 'system', content: 'You are the pilot of a small ferry.' },
    { role: 'user', content: [{ type: 'text', text: 'Where can we stay tonight?' }] },
    {
      role: 'assistant',
      content: 'I will try both harbours.',
      reasoning_content: 'The wind is rising.',
      tool_calls: [
        call('call_one', '{"depth":59.913868,"note":"Tromsø\\nC:\\\\new"}'),
        call('call_two', '{"depth":12345678,"note":"42"}'),
      ],
    },
    { role: 'tool', tool_call_id: 'call_one', content: 'The first quay is taken.' },
    { role: 'tool', tool_call_id: 'call_two', content: 'The second quay is free.' },
  ],
};

const textOf = ({ content }) =>
  Array.isArray(content) ? content.map(({ text }) => text).join('') : (content ?? '');
const asJson = ({ function: { name, arguments: text } }) =>
  `<call>{"name": "${name}", "arguments": ${text}}</call>`;
const asTags = ({ function: { name, arguments: text } }) =>
  `<function=${name}>${Object.entries(JSON.parse(text))
    .map(([key, value]) => `<parameter=${key}>\n${value}\n</parameter>`)
    .join('')}`;
const inWords = ({ function: { name, description, parameters } }) =>
  `// ${description.replace('\n', '\n// ')}\ntype ${name} = { ${Object.keys(parameters.properties)} } ${parameters.properties.depth.description} quay north south`;

const template =
  ({
    writeTool = JSON.stringify,
    writeCall = asJson,
    thinks = true,
    opens = true,
    label = () => '',
    keeps = () => true,
  } = {}) =>
  (
    { tools = [], messages, reasoning_effort = 'medium' },
    { generationPrompt } = { generationPrompt: true },
  ) =>
    [
      `<s>Effort: ${reasoning_effort}\n${tools.map((one) => writeTool(one)).join('\n')}`,
      ...messages
        .filter(keeps)
        .map(
          (message) =>
            `<|turn|>${message.role}${label(message)}\n${(thinks && message.reasoning_content) || ''}${textOf(message)}${(message.tool_calls ?? []).map(writeCall).join('')}<|end|>`,
        ),
      generationPrompt && opens ? '<|turn|>assistant\n' : '',
    ].join('');

const verdicts = (wayIn) =>
  judgePrompt({ api: 'chat', sent: SENT, ...wayIn }).map(
    ({ severity, rule, blame }) => `${severity} ${rule} ${blame}`,
  );
const rendered = (text, render = undefined) => ({
  form: 'text',
  text,
  template: render && { isOurs: false, render },
});
const relayed = (request) => ({ form: 'request', request });
const edited = (from, to) => JSON.parse(JSON.stringify(SENT).replace(from, to));
const withMessages = (...order) => ({ ...SENT, messages: order.map((at) => SENT.messages[at] ?? at) });
const withSchema = (properties) => ({
  ...SENT,
  tools: [tool({ parameters: { type: 'object', properties } })],
});
const { depth } = PARAMETERS.properties;
const swapped = withMessages(
  0,
  1,
  2,
  { ...SENT.messages[4], tool_call_id: 'call_one' },
  { ...SENT.messages[3], tool_call_id: 'call_two' },
);

// Each is what a faulty server makes of the request, before it renders it or sends it on.
const FAULTS = [
  ['error prompt/tools', { ...SENT, tools: [tool({ description: 'Ties the boat' })] }],
  ['error prompt/schema', withSchema({ berth: {}, depth })],
  ['error prompt/schema', edited(',"required":["quay"]', '')],
  ['warning prompt/schema', edited(',"minimum":1', '')],
  ['error prompt/messages', withMessages(1, 2, 3, 4)],
  ['error prompt/messages', withMessages(0, 0, 1, 2, 3, 4)],
  ['error prompt/messages', edited('I will try both harbours.', '')],
  ['error prompt/order', withMessages(0, 2, 3, 4, 1)],
  ['warning prompt/order', withMessages(1, 0, 2, 3, 4)],
  ['error prompt/calls', edited('59.913868', '59.9139')],
  ['error prompt/calls', edited('12345678', '1.2345678e+07')],
  ['error prompt/calls', edited('\\"42\\"', '42')],
  ['error prompt/results', withMessages(0, 1, 2, 4)],
  ['error prompt/results', swapped],
  ['error prompt/reasoning', edited('The wind is rising.', '')],
  ['error prompt/switches', { ...SENT, reasoning_effort: undefined }],
];

describe('in an upstream request', () => {
  test.each(FAULTS)('%s is found (%#)', (verdict, request) => {
    expect(verdicts({ prompt: relayed(request) })).toEqual([`${verdict} server`]);
  });

  test.each([
    ['inlined references', withSchema({ berth: BERTH, depth })],
    [
      'anyOf for a type list',
      withSchema({
        berth: BERTH,
        depth: { ...depth, type: undefined, anyOf: [{ type: 'number' }, { type: 'null' }] },
      }),
    ],
    [
      'nullable for a type list',
      withSchema({ berth: BERTH, depth: { ...depth, type: 'NUMBER', nullable: true } }),
    ],
    [
      'a constraint put into words',
      withSchema({
        berth: BERTH,
        depth: { type: depth.type, description: `${depth.description} (minimum: 1)` },
      }),
    ],
    ['a namespace', edited(/"moor"/g, '"ship__moor"')],
    ['other ids', edited(/"call_/g, '"id')],
    ['another role', edited('"system"', '"developer"')],
    ['the other name for reasoning', edited('reasoning_content', 'reasoning')],
    ['a translated switch', { ...SENT, reasoning_effort: undefined, thinking: { budget_tokens: 4096 } }],
    ['results in another order', withMessages(0, 1, 2, 4, 3)],
    ['an added message', withMessages({ role: 'system', content: 'Be kind.' }, 0, 1, 2, 3, 4)],
    ['escaped letters', edited('Tromsø', 'Troms\\\\u00f8')],
  ])('no finding for %s', (_, request) => {
    expect(verdicts({ prompt: relayed(request) })).toEqual([]);
  });

  test('a dropped tool is missed though the history names it, unless a message describes it', () => {
    const sent = { ...SENT, tools: [tool({ description: undefined, parameters: undefined })] };
    const listed = withMessages({ role: 'system', content: 'You may call moor.' }, 0, 1, 2, 3, 4);
    expect(verdicts({ sent, prompt: relayed({ ...SENT, tools: undefined }) })).toEqual([
      'error prompt/tools server',
    ]);
    expect(verdicts({ sent, prompt: relayed({ ...listed, tools: undefined }) })).toEqual([]);
  });

  test('a type that JSON Schema does not know may be mended', () => {
    const [sent, request] = ['int', 'integer'].map((type) => withSchema({ nights: { type } }));
    expect(verdicts({ sent, prompt: relayed(request) })).toEqual([]);
  });

  test.each([
    ['chat', 'error'],
    ['responses', 'warning'],
  ])('on %s, lost reasoning that the target did not write weighs as %s', (api, severity) => {
    const prompt = relayed(edited('The wind is rising.', ''));
    expect(verdicts({ api, prompt })).toEqual([`${severity} prompt/reasoning server`]);
  });

  test('an effort that goes on as an object is lost', () => {
    const request = { ...SENT, reasoning_effort: { effort: 'high' } };
    expect(verdicts({ prompt: relayed(request) })).toEqual(['error prompt/switches server']);
  });

  test('a schema that refers to itself is compared', () => {
    const tree = (extra) => ({
      tools: [tool({ parameters: { properties: { ...extra, child: { $ref: '#' } } } })],
    });
    expect(verdicts({ sent: tree({ depth }), prompt: relayed(tree({ depth, berth: BERTH })) })).toEqual([]);
    expect(verdicts({ sent: tree({ depth }), prompt: relayed(tree({})) })).toContain(
      'error prompt/schema server',
    );
  });

  test('reasoning from before the last user message may be dropped', () => {
    const ask = { role: 'user', content: 'And tomorrow?' };
    const { messages } = edited('The wind is rising.', '');
    expect(
      verdicts({
        sent: withMessages(0, 1, 2, 3, 4, ask),
        prompt: relayed({ ...SENT, messages: [...messages, ask] }),
      }),
    ).toEqual([]);
  });
});

describe('in a rendered prompt', () => {
  const render = template();

  test.each(FAULTS)("%s is the server's (%#)", (verdict, request) => {
    expect(verdicts({ prompt: rendered(render(request), render) })).toEqual([`${verdict} server`]);
  });

  test.each([
    ['JSON', {}],
    ['tags', { writeCall: asTags }],
    ['a notation of its own', { writeTool: inWords }],
    ['no place for reasoning', { thinks: false }],
  ])('a sound template with %s has no finding, known or not', (_, style) => {
    const own = template(style);
    expect(verdicts({ prompt: rendered(own(SENT), own) })).toEqual([]);
    expect(verdicts({ prompt: rendered(own(SENT)) })).toEqual([]);
  });

  test.each([
    ['error prompt/tools', { writeTool: () => '' }],
    ['error prompt/results', { keeps: ({ role }) => role !== 'tool' }],
    ['error prompt/calls', { writeCall: () => '' }],
    ['error prompt/generation-prompt', { opens: false }],
  ])("%s is the template's, where our rendering has it too", (verdict, style) => {
    const broken = template(style);
    expect(verdicts({ prompt: rendered(broken(SENT), broken) })).toContain(`${verdict} template`);
  });

  test("another API's way of switching thinking off is no effort that a template must get", () => {
    const [sent, prompt] = [
      { ...SENT, reasoning_effort: 'none' },
      rendered(render({ ...SENT, reasoning_effort: undefined }), render),
    ];
    expect(['chat', 'messages'].map((api) => verdicts({ api, sent, prompt }))).toEqual([
      ['error prompt/switches server'],
      [],
    ]);
  });

  test("the effort none may become the template's own switch", () => {
    const off = { chat_template_kwargs: { enable_thinking: false } };
    const switchable = (request, options) =>
      render(request, options) + (request.chat_template_kwargs?.enable_thinking === false ? '</think>' : '');
    const outcome = (added, arrived) => {
      const sent = { ...SENT, reasoning_effort: 'none', ...added };
      const prompt = rendered(switchable({ ...SENT, reasoning_effort: undefined, ...arrived }), switchable);
      return verdicts({ sent, prompt })[0] ?? doubtAbout({ api: 'chat', sent, prompt });
    };
    expect(outcome({}, off)).toBeUndefined();
    expect(outcome({}, {})).toBe('error prompt/switches server');
    expect(outcome(off, off)).toContain('another field switched thinking off');
    expect(outcome(off, { ...off, reasoning_effort: 'none' })).toBeUndefined();
  });

  test('with an unknown template, a switch is in doubt', () => {
    const doubt = (known) => doubtAbout({ api: 'chat', sent: SENT, prompt: rendered(render(SENT), known) });
    expect(doubt(undefined)).toContain('reasoning_effort');
    expect(doubt(render)).toBeUndefined();
  });

  test('with an unknown template, nobody is named', () => {
    const text = template({ keeps: ({ role }) => role !== 'tool' })(SENT);
    expect(verdicts({ prompt: rendered(text) })).toEqual(['error prompt/results undefined']);
  });

  test.each([
    ['error prompt/special-tokens', /^/, '<s>'],
    ['error prompt/generation-prompt', /$/, '<|turn|>assistant\n'],
    ['error prompt/generation-prompt', /<\|turn\|>assistant\n$/, ''],
    ['warning prompt/calls', 'ø', '\\u00f8'],
    ['error prompt/calls', /\{"depth":1.*?\}/, JSON.stringify],
  ])('%s is found when %s is changed', (verdict, from, to) => {
    const text = render(SENT).replace(from, typeof to === 'string' ? to : (found) => to(found));
    expect(verdicts({ prompt: rendered(text, render) })).toEqual([`${verdict} server`]);
  });

  test.each([
    ['59.913868', '59.9139'],
    ['12345678', '1.2345678e+07'],
    ['Tromsø\n', 'Tromsø '],
  ])('between tags, %j must not become %j', (from, to) => {
    const tags = template({ writeCall: asTags });
    expect(verdicts({ prompt: rendered(tags(SENT).replace(from, to), tags) })).toEqual([
      'error prompt/calls server',
    ]);
  });

  test('results that come back in another order must be sorted or labelled', () => {
    const sent = withMessages(0, 1, 2, 4, 3);
    const labelling = template({ label: ({ tool_call_id = '' }) => tool_call_id });
    expect(verdicts({ sent, prompt: rendered(render(SENT), render) })).toEqual([]);
    expect(verdicts({ sent, prompt: rendered(labelling(sent), labelling) })).toEqual([]);
    expect(verdicts({ sent, prompt: rendered(render(sent), render) })).toEqual([
      'warning prompt/results template',
    ]);
  });

  test('a prompt extends the last one, apart from the key, if the template does', () => {
    const first = withMessages(0, { role: 'user', content: 'Where can we stay tonight? KEY1' });
    const after = (own, stamp) =>
      verdicts({
        prompt: rendered(stamp + own(SENT), own),
        previous: { api: 'chat', sent: first, key: 'KEY1', prompt: rendered(own(first), own) },
      });
    expect(after(render, '')).toEqual([]);
    expect(after(render, '12:01 ')).toEqual(['warning prompt/prefix server']);
    expect(after((request) => request.messages.length + render(request), '')).toEqual([]);
  });

  test('a finding shows what was sent, with the lost part, beside what was seen', () => {
    const prompt = rendered(render(edited('59.913868', '59.9139')), render);
    expect(judgePrompt({ api: 'chat', sent: SENT, prompt })[0].loss).toEqual({
      sent: expect.stringContaining('"depth":59.913868'),
      seen: expect.stringContaining('"depth":59.9139'),
      lost: '59.913868',
    });
  });
});

test('a rendered prompt leaves the images in doubt', () => {
  const image = { type: 'image_url', image_url: { url: 'data:image/png;base64,AAAA' } };
  const wayIn = (sent) => ({ api: 'chat', sent, prompt: rendered(template()(sent), template()) });
  expect(doubtAbout(wayIn(withMessages(0, 1)))).toBeUndefined();
  expect(doubtAbout(wayIn(withMessages(0, 1, { role: 'user', content: [image] })))).toMatch(/images/);
});

describe('a gateway that mends or translates a history', () => {
  test('may give a call to a result that has none, or move it', () => {
    const sent = withMessages(0, 1, 3);
    const mended = withMessages(0, 1, { role: 'assistant', tool_calls: [call('call_one', '{}')] }, 3);
    expect(verdicts({ sent, prompt: relayed(mended) })).toEqual([]);
    expect(verdicts({ sent, prompt: relayed(withMessages(0, 3, 1)) })).toEqual([]);
  });

  test("may keep the blocks of a turn's reasoning apart", () => {
    const thinking = (fields) =>
      withMessages(0, 1, { ...SENT.messages[2], reasoning_content: undefined, ...fields }, 3, 4);
    const sent = thinking({ reasoning_content: 'The wind is rising.\n\nSo is the tide.' });
    const blocks = (...texts) =>
      relayed(thinking({ thinking_blocks: texts.map((text) => ({ type: 'thinking', thinking: text })) }));
    expect(verdicts({ sent, prompt: blocks('The wind is rising.', 'So is the tide.') })).toEqual([]);
    expect(verdicts({ sent, prompt: blocks('The wind is rising.') })).toEqual([
      'error prompt/reasoning server',
    ]);
  });

  test('may drop reasoning that its upstream would want signed', () => {
    const prompt = { ...relayed(edited('The wind is rising.', '')), api: 'messages' };
    expect(verdicts({ prompt })).toEqual([]);
  });
});
