import type { Dialect } from '../../corpus/dialect.ts';
import type { Finding } from '../../judge/finding.ts';
import { createTurnParser, PARSED_DIALECTS } from '../../reference/parse/create-turn-parser.ts';
import type { ParsedCall } from '../../reference/turn-parser.ts';
import { excerpt } from '../../support/excerpt.ts';
import { callableTools, type Tool } from '../../wire/chat-request.ts';
import type { Answer } from './live-client.ts';

const NAMES_SHOWN = 3;

interface Reading {
  dialect: string;
  call: ParsedCall;
  /** How many markers a call of this dialect has, or -1 if the content lacks one or needed mending. */
  fit: number;
}

/**
 * A call that the server left in the content. It fails only in a dialect's whole markup: bare JSON, or markup
 * that has to be mended, may be the model straying from the dialect that the server rightly expects.
 */
export function findLeakedCall(
  { request, judgement }: Answer,
  dialects: readonly Dialect[],
): Finding | undefined {
  const { content, calls, growth } = judgement.turn;
  const tools = callableTools(request);
  const mayNotCall = request.parallel_tool_calls === false && calls.length > 0;
  if (tools.length === 0 || mayNotCall || request.response_format?.type.startsWith('json')) return undefined;

  const readings = dialects.flatMap((dialect) => read(content, dialect, tools) ?? []);
  const fit = Math.max(...readings.map((reading) => reading.fit));
  const best = readings.filter((reading) => reading.fit === fit);
  if (!best[0]) return undefined;
  const names = best.slice(0, NAMES_SHOWN).map(({ dialect }) => dialect);
  const doubt = fit > 0 ? '' : ' Its markup is bare or imperfect, so the model may be the cause.';
  return {
    rule: 'content/no-markup-leak',
    severity: fit > 0 ? 'error' : 'warning',
    message: `A call to ${excerpt(best[0].call.name, 40)} should arrive as a call, but it is in the content, in what looks like the ${names.join(' or ')} dialect.${doubt}`,
    event: growth.content[0]?.event,
    // Keeps --strict from failing a server for what may be the model's doing.
    timing: fit <= 0 || undefined,
  };
}

function read(content: string, { name, control, call_markers }: Dialect, tools: Tool[]): Reading | undefined {
  if (!PARSED_DIALECTS.includes(name)) return undefined;
  const parser = createTurnParser({
    dialect: name,
    tools,
    parallel: true,
    healing: true,
    reasoningOpen: false,
  });
  const [call] = [...parser.feed(content), ...parser.end('stop')].flatMap((event) =>
    event.type === 'call' ? [event.call] : [],
  );
  if (!call) return undefined;
  const markers = call_markers.filter((marker) => control.includes(marker));
  const squeezed = (text: string): string => text.replace(/\s+/g, '');
  const writesJson = /\{\s*"city"/.test(control);
  const isWhole =
    !parser.sawFailedCall &&
    markers.every((marker) => content.includes(marker)) &&
    (!writesJson || squeezed(content).includes(squeezed(call.text)));
  return { dialect: name, call, fit: isWhole ? markers.length : -1 };
}
