import { dialectControl } from '../../dist/corpus/control-cases.js';
import type { Dialect } from '../../dist/corpus/dialect.js';
import { createTurnParser } from '../../dist/reference/parse/create-turn-parser.js';
import type { TurnParser } from '../../dist/reference/turn-parser.js';

// Full of characters that start markers and brackets, and free of those that some dialect must escape.
const LINE = 'if (a < b) { items[i] = x + 1; } ';
const CONTROL_VALUE = 'Oslo';

interface LongCall {
  value: string;
  closed: string;
  /** Ends inside the value. */
  unclosed: string;
}

/** The dialect's control call, with `length` characters as the value of `city`. */
export function longCall({ control }: Dialect, length: number): LongCall {
  const value = `${''.padEnd(length - 1, LINE)};`;
  const at = control.indexOf(CONTROL_VALUE);
  const unclosed = control.slice(0, at) + value;
  return { value, unclosed, closed: unclosed + control.slice(at + CONTROL_VALUE.length) };
}

export function inFours(text: string): string[] {
  return text.match(/.{1,4}/gs) ?? [];
}

export function parserFor(dialect: Dialect): TurnParser {
  const tools = dialectControl(dialect).request.tools ?? [];
  return createTurnParser({
    dialect: dialect.name,
    tools,
    parallel: true,
    healing: true,
    reasoningOpen: false,
  });
}
