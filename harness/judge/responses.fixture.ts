import { OSLO } from './exchanges.fixture.ts';

export const RESPONSE_USAGE = { input_tokens: 9, output_tokens: 4, total_tokens: 13 };
export const FLAT_TOOLS = [
  { type: 'function', name: 'get_weather' },
  { type: 'function', name: 'get_time' },
  { type: 'custom', name: 'patch' },
];

export const messageItem = (text = 'Hi') => ({
  type: 'message',
  id: 'msg',
  status: 'completed',
  role: 'assistant',
  content: [{ type: 'output_text', text, annotations: [] }],
});
export const summaryItem = (text = 'Hm.') => ({
  type: 'reasoning',
  id: 'rs',
  summary: [{ type: 'summary_text', text }],
});
export const thoughtItem = (text = 'Hm.') => ({
  type: 'reasoning',
  id: 'rs',
  summary: [],
  content: [{ type: 'reasoning_text', text }],
});
export const callItem = (fields = {}) => ({
  type: 'function_call',
  id: 'fc',
  status: 'completed',
  call_id: 'a',
  name: 'get_weather',
  arguments: OSLO,
  ...fields,
});
export const customItem = (fields = {}) => ({
  type: 'custom_tool_call',
  id: 'ct',
  status: 'completed',
  call_id: 'b',
  name: 'patch',
  input: 'x',
  ...fields,
});
export const response = (output, fields = {}) => ({
  id: 'r',
  object: 'response',
  created_at: 1_760_000_000,
  model: 'm',
  status: 'completed',
  error: null,
  output,
  usage: RESPONSE_USAGE,
  ...fields,
});

function itemEvents(item, output_index) {
  const event = (type, fields) => ({ type: `response.${type}`, output_index, item_id: item.id, ...fields });
  const around = (blank, ...events) => [
    { type: 'response.output_item.added', output_index, item: { ...item, ...blank } },
    ...events,
    { type: 'response.output_item.done', output_index, item },
  ];
  const streamed = (family, field) =>
    around(
      { [field]: '' },
      event(`${family}.delta`, { delta: item[field] }),
      event(`${family}.done`, { [field]: item[field] }),
    );
  if (item.type === 'function_call') return streamed('function_call_arguments', 'arguments');
  if (item.type === 'custom_tool_call') return streamed('custom_tool_call_input', 'input');
  const isSummary = item.summary?.length > 0;
  const [list, parts] = isSummary ? ['summary', 'reasoning_summary_part'] : ['content', 'content_part'];
  const [part] = item[list] ?? [];
  if (!part) return around({});
  const family = isSummary ? 'reasoning_summary_text' : part.type;
  const field = part.type === 'refusal' ? 'refusal' : 'text';
  const place = { [`${list}_index`]: 0 };
  return around(
    { [list]: [] },
    event(`${parts}.added`, { ...place, part: { ...part, [field]: '' } }),
    event(`${family}.delta`, { ...place, delta: part[field] }),
    event(`${family}.done`, { ...place, [field]: part[field] }),
    event(`${parts}.done`, { ...place, part }),
  );
}

/** The events of a correct stream. */
export function eventsOf(items, fields = {}) {
  const final = response(items, fields);
  return [
    { type: 'response.created', response: response([], { status: 'in_progress', usage: null }) },
    ...items.flatMap(itemEvents),
    { type: `response.${final.status}`, response: final },
  ];
}

export const sent = (events) => ({
  api: 'responses',
  body: events
    .map(
      (event, at) => `event: ${event.type}\ndata: ${JSON.stringify({ sequence_number: at, ...event })}\n\n`,
    )
    .join(''),
});
export const streamOf = (...items) => sent(eventsOf(items));
export const buffered = (items, fields = {}) => ({
  api: 'responses',
  body: JSON.stringify(response(items, fields)),
});
export const without = (type, ...items) =>
  sent(eventsOf(items).filter((event) => !event.type.endsWith(type)));
export const changing = (type, fields, ...items) =>
  sent(eventsOf(items).map((event) => (event.type.endsWith(type) ? { ...event, ...fields } : event)));
export const askingFor = (fields, example) => ({
  ...example,
  request: { input: 'Hi', tools: FLAT_TOOLS, ...fields },
});
