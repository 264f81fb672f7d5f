import { parseDocument } from 'yaml';
import type { JsonObject } from '../../support/json.ts';
import type { Dialect } from '../dialect.ts';
import { exactJsonAt } from '../exact-json-at.ts';
import type { ImportedRecord } from './imported-record.ts';

const DIGITS_A_DOUBLE_MAY_LOSE = /[:,[]\s*-?[\d.]{16}/;

/** The case's `expect`. `line` is the record as written, which has every digit of its numbers. */
export function outcomesOfRecord(
  record: ImportedRecord,
  line: string,
  dialect: Dialect,
  reasoningOpen: boolean,
): JsonObject[] {
  const { expected, expected_error, raw_output } = record;
  if (expected) {
    const document = DIGITS_A_DOUBLE_MAY_LOSE.test(line) && parseDocument(line, { uniqueKeys: false });
    const calls = expected.tool_calls.map(({ name, arguments: rounded }, index) => ({
      name,
      arguments: document
        ? exactJsonAt({ document, value: record }, ['expected', 'tool_calls', index, 'arguments'])
        : rounded,
    }));
    return [
      {
        ...texts(expected.content, expected.reasoning_content),
        ...(calls.length > 0 && { tool_calls: calls }),
      },
    ];
  }

  const accept = expected_error?.accept ?? [];
  const { reasoning, answer } = splitReasoning(raw_output, dialect, reasoningOpen);
  // The source allows any text here, which a case cannot say. These are the ways to give no call and no half job.
  const withNoCall = [
    texts(answer, reasoning),
    texts(beforeMarkup(answer, dialect), reasoning),
    texts(beforeMarkup(answer, dialect), beforeMarkup(reasoning, dialect)),
    texts(raw_output),
  ];
  const outcomes = [
    ...(accept.includes('no_tool_calls') ? withNoCall : []),
    ...(accept.includes('content_passthrough') ? [texts(raw_output)] : []),
    ...(accept.includes('exception') ? [{ error: true }] : []),
  ];
  return [...new Map(outcomes.map((outcome) => [JSON.stringify(outcome), outcome])).values()];
}

function texts(content?: string | null, reasoning?: string | null): JsonObject {
  return { content: content || null, ...(reasoning?.trim() && { reasoning }) };
}

function splitReasoning(
  text: string,
  { reasoning: markers }: Dialect,
  isOpen: boolean,
): { reasoning: string; answer: string } {
  const opensItself = markers !== undefined && text.trimStart().startsWith(markers.open);
  if (!markers || !(isOpen || opensItself)) return { reasoning: '', answer: text };
  const inside = opensItself ? text.trimStart().slice(markers.open.length) : text;
  const [reasoning = '', ...rest] = inside.split(markers.close);
  return { reasoning, answer: rest.join(markers.close) };
}

function beforeMarkup(text: string, { call_markers, control }: Dialect): string {
  // A dialect whose calls need no marker has only the first character of one to go by.
  const starts = [...call_markers, ...(/^[[{]/.exec(control) ?? [])].map((marker) => text.indexOf(marker));
  return text.slice(0, Math.min(text.length, ...starts.filter((start) => start >= 0)));
}
