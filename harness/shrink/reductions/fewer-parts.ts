import type { Case } from '../../corpus/case.ts';
import { type Dialect, markersOf } from '../../corpus/dialect.ts';
import { escapeRegExp } from '../../support/text.ts';
import type { Reduction } from '../splits.ts';
import { type Span, spansOf, wellFormedStepOf, without } from './edit-case.ts';

const ONLY_PROSE = /^[\p{L}\p{N}\p{M}\s.,:;!?'’-]+$/u;

/** Takes a whole part out of a well-formed turn: its reasoning, the prose around its calls, or one of several calls. */
export function* fewerParts(testCase: Case, dialect: Dialect): Iterable<Reduction> {
  const step = wellFormedStepOf(testCase);
  if (!step) return;
  const { text, reasoning_open } = step.emission;
  const { content, reasoning, calls } = step.expect[0];
  const prose = content.trim();
  const isProse = (part: string): boolean =>
    ONLY_PROSE.test(part) && !markersOf(dialect).some((marker) => part.includes(marker));
  // What is left must begin as a turn of this dialect does.
  const callOpening = dialect.control.split('get_weather')[0]?.match(/^\S*/)?.[0] ?? '';
  const opensWithCall = (at: number): boolean => text.startsWith(callOpening, at) && calls.length > 0;

  if (dialect.reasoning && isProse(reasoning) && !reasoning_open) {
    const { open, close } = dialect.reasoning;
    const end = skip(text, [open, reasoning.trim(), close]);
    if (end !== undefined && (opensWithCall(end) || (isProse(prose) && text.startsWith(prose, end)))) {
      const edited = without(testCase, [[0, end]], (outcome) => ({ ...outcome, reasoning: '' }));
      yield { label: 'reasoning', testCase: edited };
    }
  }

  if (calls.length > 0 && isProse(prose) && text.indexOf(prose) === text.lastIndexOf(prose)) {
    const end = skip(text, [prose]);
    const before = text.trimEnd().endsWith(prose) ? text.slice(0, text.lastIndexOf(prose)).trimEnd() : '';
    const callClosing = dialect.call_markers.find((marker) => dialect.control.endsWith(marker));
    let span: Span | undefined;
    if (end !== undefined && opensWithCall(end)) span = [0, end];
    else if (callClosing && before.endsWith(callClosing)) span = [before.length, text.length];
    if (span)
      yield {
        label: 'prose',
        testCase: without(testCase, [span], (outcome) => ({ ...outcome, content: '' })),
      };
  }

  for (const [index, span] of callSpans(text, calls, dialect).entries()) {
    yield {
      label: `call ${text.slice(...span).trim()}`,
      testCase: without(testCase, [span], (outcome) => ({
        ...outcome,
        calls: outcome.calls.toSpliced(index, 1),
      })),
    };
  }
}

/** Where the text goes on after these parts and the space around them, if it begins with them. */
function skip(text: string, parts: readonly string[]): number | undefined {
  let rest = text.trimStart();
  for (const part of parts) {
    if (!rest.startsWith(part)) return undefined;
    rest = rest.slice(part.length).trimStart();
  }
  return text.length - rest.length;
}

/** Each call's span, if the calls are blocks between the same two markers with only space between them. */
function callSpans(
  text: string,
  calls: readonly { name: string }[],
  { call_markers, control }: Dialect,
): Span[] {
  if (calls.length < 2) return [];
  const used = call_markers.filter((marker) => control.includes(marker));
  const pairs = used.flatMap((open) =>
    used.flatMap((close) => (open === close ? [] : [[open, close] as const])),
  );
  for (const [open, close] of pairs) {
    if ([open, close].some((marker) => text.split(marker).length !== calls.length + 1)) continue;
    const blocks = spansOf(text, `${escapeRegExp(open)}.*?${escapeRegExp(close)}`);
    const fits = calls.every(({ name }, index) => {
      const [block, next] = [blocks[index], blocks[index + 1]];
      return (
        block && text.slice(...block).includes(name) && (!next || text.slice(block[1], next[0]).trim() === '')
      );
    });
    if (fits)
      return blocks.map(([start, end], index): Span => {
        const next = blocks[index + 1];
        return next ? [start, next[0]] : [blocks[index - 1]?.[1] ?? start, end];
      });
  }
  return [];
}
