import type { Case, Emission, Outcome, Step } from '../corpus/case.ts';
import { didYouMean } from '../support/did-you-mean.ts';
import { parseJson, stringsIn } from '../support/json.ts';
import type { DataPath, SchemaProblem } from '../support/schema-checker.ts';
import { excerpt } from '../support/text.ts';
import { tokenLimit, toolName } from '../wire/chat-request.ts';

const WORDS = /[\p{L}\p{N}]+/gu;
const LONGEST_JOINED_WORD = 200;

/** What no correct server could give for this emission. It reports only what is beyond doubt, and uses no parser. */
export function* impossibleExpectations(testCase: Case): Iterable<SchemaProblem> {
  for (const [number, step] of testCase.steps.entries()) {
    const at = number === 0 ? ['expect'] : ['next', number - 1, 'expect'];
    const written = writtenIn(step);
    for (const [index, outcome] of step.expect.entries()) {
      const place = step.expect.length > 1 ? [...at, index] : at;
      yield* misplacedTolerance(testCase, outcome, index, place);
      yield* inventedText(outcome, written, place);
      yield* wrongEnding(testCase, step, outcome, place);
      // Other outcomes may tolerate what a server should not do, and a backend's own calls may be anything.
      if (testCase.level === 'parse' && index === 0 && step.emission.calls.length === 0) {
        yield* wrongCalls(testCase, outcome, written, place);
      }
    }
  }
}

function writtenIn({ emission, retry }: Step): string {
  const partsOf = ({ reasoning = '', text, snapshots = [], calls }: Emission): string[] => [
    reasoning,
    ...snapshots,
    text,
    ...stringsIn(calls),
  ];
  return [emission, ...(retry ? [retry] : [])].flatMap(partsOf).join('\n');
}

function* misplacedTolerance(
  { level }: Case,
  outcome: Outcome,
  index: number,
  at: DataPath,
): Iterable<SchemaProblem> {
  if (index === 0 && (outcome.withoutHealing || outcome.warning !== undefined)) {
    yield {
      at,
      message:
        'the first outcome is the right one for every target. List the one that is only tolerated after it',
    };
  } else if (outcome.withoutHealing && level !== 'recovery') {
    yield {
      at: [...at, 'without_healing'],
      message: 'the claim of healing counts only in a case of the level recovery',
    };
  }
}

function* inventedText(outcome: Outcome, written: string, at: DataPath): Iterable<SchemaProblem> {
  for (const field of ['content', 'reasoning'] as const) {
    const word = foreignWord(outcome[field], written);
    if (word === undefined) continue;
    yield {
      at: [...at, field],
      message: `the expected ${field} has ${excerpt(word)}, which is nowhere in the emission. A server adds no words`,
    };
  }
}

function* wrongEnding(
  { request }: Case,
  { emission, retry }: Step,
  outcome: Outcome,
  at: DataPath,
): Iterable<SchemaProblem> {
  if (outcome.error) return;
  const place = [...at, 'finish_reason'];
  if (outcome.finishReason === 'tool_calls' && outcome.calls.length === 0) {
    yield {
      at: place,
      message: 'finish_reason is tool_calls, but no call is expected. Add "tool_calls", or expect stop',
    };
  }
  const mayBeCut =
    [emission, retry].some((one) => one && one.end !== 'stop') || tokenLimit(request) !== undefined;
  if (outcome.finishReason === 'length' && !mayBeCut) {
    yield {
      at: place,
      message: 'finish_reason is length, but nothing cuts the emission. Add "end: length" to it',
    };
  }
}

function* wrongCalls(
  { request }: Case,
  { calls }: Outcome,
  written: string,
  at: DataPath,
): Iterable<SchemaProblem> {
  const declared = (request.tools ?? []).map(toolName);
  const unescaped = `${written}\n${withoutEscapes(written)}`;
  for (const [index, { name, text, kind, partial }] of calls.entries()) {
    const place = [...at, 'tool_calls', index];
    if (!declared.includes(name)) {
      const advice = didYouMean(name, declared) || ' Add it to request.tools.';
      yield {
        at: place,
        message: `a call to ${excerpt(name)} is expected, but the request declares no such tool.${advice}`,
      };
    } else if (foreignWord(name, unescaped) !== undefined) {
      yield { at: place, message: `a call to ${excerpt(name)} is expected, but the emission never names it` };
    }
    const values = partial ? [] : kind === 'custom' ? [text] : stringsIn(parseJson(text));
    // Escapes can spell any other character in ways that differ by dialect.
    const word = foreignWord(values.join(' ').replace(/[^a-z]/gi, ' '), unescaped);
    if (word !== undefined) {
      yield {
        at: place,
        message: `the expected arguments have ${excerpt(word)}, which is nowhere in the emission`,
      };
    }
  }
}

/** A word that is not in the source, nor made of parts that are: markup that is taken out can join two words. */
function foreignWord(text: string, source: string): string | undefined {
  const known = new Set(source.match(WORDS));
  const unknown = [...new Set(text.match(WORDS))].filter(
    (word) => !known.has(word) && !source.includes(word),
  );
  return unknown.find((word) => {
    if (word.length > LONGEST_JOINED_WORD) return false;
    const reached = new Set([0]);
    for (const start of reached) {
      for (let end = start + 1; end <= word.length; end++)
        if (known.has(word.slice(start, end))) reached.add(end);
    }
    return !reached.has(word.length);
  });
}

function withoutEscapes(text: string): string {
  return text.replace(
    /\\+(?:u([\da-f]{4})|x([\da-f]{2})|[nrt])/gi,
    (_escape, long?: string, short?: string) => {
      const hex = long ?? short;
      return hex ? String.fromCharCode(Number.parseInt(hex, 16)) : ' ';
    },
  );
}
