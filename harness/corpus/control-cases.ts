import type { Tool } from '../wire/chat-request.ts';
import type { Case, Outcome } from './case.ts';
import type { Dialect } from './dialect.ts';

const GREETING = 'Hello from the control case.';

const GET_WEATHER: Tool = {
  type: 'function',
  function: {
    name: 'get_weather',
    parameters: { type: 'object', properties: { city: { type: 'string' } }, required: ['city'] },
  },
};

/** Prose and no tools. A target that cannot carry this is not set up, or is down. */
export function plainControl(dialect: string): Case {
  return control(`control:plain:${dialect}`, dialect, GREETING, {
    content: GREETING,
    calls: [],
    finishReason: 'stop',
  });
}

/** One plain call. A target that cannot parse this does not know the dialect. */
export function dialectControl({ name, control: text }: Dialect): Case {
  const calls: Outcome['calls'] = [{ kind: 'function', name: 'get_weather', text: '{"city":"Oslo"}' }];
  const testCase = control(`control:call:${name}`, name, text, {
    content: '',
    calls,
    finishReason: 'tool_calls',
  });
  return { ...testCase, request: { tools: [GET_WEATHER] } };
}

export function isControl(id: string): boolean {
  return id.startsWith('control:');
}

function control(
  id: string,
  dialect: string,
  text: string,
  outcome: Omit<Outcome, 'reasoning' | 'error'>,
): Case {
  return {
    id,
    aliases: [],
    title: 'Control case',
    dialect,
    level: 'contract',
    origin: 'constructed',
    request: {},
    modes: ['buffered', 'streamed'],
    afterDisconnect: false,
    steps: [
      {
        results: [],
        emission: { text, calls: [], reasoning_open: false, end: 'stop', ignores: [] },
        expect: [{ ...outcome, reasoning: '', error: false }],
      },
    ],
  };
}
