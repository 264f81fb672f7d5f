const VARIANTS = [
  { mode: 'buffered', split: 'whole' },
  ...['whole', 'tokens', 'token-groups', 'random'].map((split) => ({ mode: 'streamed', split })),
];
const TEXT = 'Checking.\n<tool_call>\n{"name": "get_weather", "arguments": {"city": "Oslo"}}\n</tool_call>';

export function emission(fields = {}) {
  return { text: TEXT, calls: [], reasoning_open: false, end: 'stop', ignores: [], ...fields };
}

export function outcome(fields = {}) {
  const calls = [{ kind: 'function', name: 'get_weather', text: '{"city":"Oslo"}' }];
  return { content: 'Checking.', reasoning: '', calls, finishReason: 'tool_calls', error: false, ...fields };
}

export function turn(fields = {}) {
  const calls = [{ kind: 'function', id: 'call_1', name: 'get_weather', text: '{"city": "Oslo"}' }];
  return { content: 'Checking.', reasoning: '', refusal: '', calls, finishReason: 'tool_calls', ...fields };
}

export function passingCase(id, fields = {}) {
  return {
    id,
    title: `The case ${id}`,
    dialect: id.split('/')[0],
    level: 'parse',
    origin: 'constructed',
    verdict: 'pass',
    relayed: false,
    findings: [],
    steps: [{ emission: emission(), expect: [outcome()] }],
    variants: VARIANTS.map((variant) => ({
      ...variant,
      step: 0,
      verdict: 'pass',
      matched: 0,
      actual: turn(),
    })),
    command: `callproof run --only ${id}`,
    ...fields,
  };
}

export function unjudgedCase(id, verdict, reason) {
  return passingCase(id, { verdict, reason, variants: [] });
}

/** Every variant leaves the closing tag in the content. `finding` overrides the fields of its finding. */
export function failingCase(id, finding = {}, fields = {}) {
  const verdict = finding.severity === 'warning' ? 'warn' : 'fail';
  const message = 'Expected "Checking." but got "Checking.</tool_call>".';
  const fault = { api: 'chat', step: 0, rule: 'expect/content', severity: 'error', message, event: 0 };
  const pieces = TEXT.match(/.{1,9}/gs);
  return passingCase(id, {
    verdict,
    findings: VARIANTS.map((variant) => ({ ...variant, ...fault, ...finding })),
    variants: VARIANTS.map((variant) => ({
      ...variant,
      step: 0,
      verdict,
      expected: outcome(),
      actual: turn({ content: 'Checking.</tool_call>' }),
      evidence: {
        request: { model: 'm' },
        pieces,
        status: 200,
        events: pieces.map((piece, line) => ({
          line: line + 1,
          text: `data: ${JSON.stringify({ id, choices: [{ delta: { content: piece } }] })}`,
        })),
      },
    })),
    ...fields,
  });
}

export function resultsOf(cases, fields = {}) {
  const count = (verdict) => cases.filter((result) => result.verdict === verdict).length;
  const [pass, warn, fail, skip, error] = ['pass', 'warn', 'fail', 'skip', 'error'].map(count);
  const relayed = cases.filter((result) => result.relayed).length;
  const known = cases.filter((result) => result.findings[0]?.known !== undefined).length;
  const judged = pass + warn + fail;
  const meaning = { passed: pass + warn - relayed, judged: judged - relayed };
  return {
    version: 1,
    callproof: '0.1.0',
    startedAt: '2026-01-02T03:04:05.000Z',
    durationMs: 1500,
    route: 'gateway',
    api: 'chat',
    seed: 1,
    target: { name: 'a proxy', version: '1.2.3', claims: ['hermes'] },
    templates: [],
    corpus: { hash: 'abc123', size: cases.length },
    status: fail > known ? 'failed' : 'passed',
    problems: [],
    summary: { pass, warn, fail, skip, error, relayed, known, meaning, wire: { passed: judged, judged } },
    rules: {
      'expect/content': {
        id: 'expect/content',
        level: 'MUST',
        statement: 'The content is the prose.',
        breaks: 'Every chat window shows it.',
      },
    },
    markers: { hermes: ['<tool_call>', '</tool_call>'] },
    cases,
    ...fields,
  };
}

export const HOSTILE = `</script></textarea>]]><img src=x onerror="document.title='ran'">'&\u001b[2J\0\u202e\ud800\uffff`;

/** Results with `HOSTILE` in every text that a case file, a model or a server can write. */
export function hostileResults(copies = 1) {
  const text = HOSTILE;
  const calls = [{ kind: 'function', id: text, name: text, text }];
  const cases = Array.from({ length: copies }, (_, index) => {
    const written = emission({ text, reasoning: text, calls: [text], error_message: text });
    const result = failingCase(
      `hermes/${index} ${text}`,
      { message: text, breaks: text },
      {
        title: text,
        note: text,
        dialect: text,
        aliases: [text],
        source: `javascript:${text}`,
        command: text,
      },
    );
    result.steps = [{ emission: written, expect: [outcome({ content: text }), outcome()] }];
    for (const variant of result.variants) {
      variant.actual = turn({ content: text, reasoning: text, calls, error: { message: text } });
      variant.evidence = {
        request: { text },
        pieces: [text],
        contentType: text,
        events: [{ line: 1, text }],
      };
    }
    return result;
  });
  const others = [unjudgedCase('a/skip', 'skip', text), failingCase('a/known', { known: text })];
  return resultsOf([...cases, ...others], {
    target: { name: text, version: text, url: text, model: text, claims: [text] },
    templates: [{ dialect: text, profile: text, origin: text, hash: text }],
    problems: [text],
    baseline: {
      path: text,
      updated: false,
      stale: [{ case: text, rule: text, reason: text }],
      noLongerJudged: [text],
    },
  });
}
