import { parseDocument } from 'yaml';
import type { JsonObject } from '../../support/json.ts';
import { exactJsonAt } from '../exact-json-at.ts';
import type { ImportedRecord } from './imported-record.ts';

const DIGITS_A_DOUBLE_MAY_LOSE = /[:,[]\s*-?[\d.]{16}/;

/** The case's `expect`. `line` is the record as written, which has every digit of its numbers. */
export function outcomesOfRecord(record: ImportedRecord, line: string): JsonObject[] {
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
  const takesAnyText = accept.includes('no_tool_calls');
  return [
    ...(takesAnyText || accept.includes('content_passthrough') ? [texts(raw_output)] : []),
    ...(takesAnyText ? [{ any_text: true }] : []),
    ...(accept.includes('exception') ? [{ error: true }] : []),
  ];
}

function texts(content?: string | null, reasoning?: string | null): JsonObject {
  return { content: content || null, ...(reasoning && { reasoning }) };
}
