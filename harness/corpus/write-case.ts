import { Document, isScalar, parse, visit } from 'yaml';
import { isObject, type JsonObject, parseJson, sameJson } from '../support/json.ts';
import { jsonDifference } from '../support/json-difference.ts';
import type { Case, DraftSource, Emission, ExpectedCall, Outcome, Step, WrittenCase } from './case.ts';

const DRAFTERS: Record<DraftSource, string> = {
  reference: "callproof's own parser wrote the expectation below, and may be wrong.",
  server: 'The expectation below is what the recorded server gave, and may be the very fault.',
};

/** The file that reads back as this case. */
export function caseToYaml(testCase: Case): string {
  const { draft } = testCase;
  const advice = 'Correct it, the dialect and the level by what the emission means. Then delete "draft".';
  return toYaml(writtenCase(testCase), draft ? { draft: [DRAFTERS[draft], advice] } : {});
}

export function writtenCase(testCase: Case): WrittenCase {
  const { title, note, aliases, dialect, level, origin, source, draft, request, modes, steps } = testCase;
  const [first, ...next] = steps;
  const { emission, retry, expect, upstream } = writtenStep(first);
  return {
    title,
    note,
    aliases: unlessEmpty(aliases),
    dialect: testCase.borrows ? undefined : dialect,
    level,
    origin,
    source,
    api: testCase.api,
    request: testCase.ownRequest ?? (Object.keys(request).length > 0 ? request : undefined),
    modes: modes.length === 1 ? modes : undefined,
    paused: testCase.paused,
    after_disconnect: testCase.afterDisconnect || undefined,
    emission,
    retry,
    draft,
    expect,
    upstream,
    next: unlessEmpty(
      next.map((step) => ({
        results: unlessEmpty(step.results),
        user: step.user,
        stored: step.stored,
        ...writtenStep(step),
      })),
    ),
  } as WrittenCase;
}

function writtenStep({ emission, retry, expect, upstream }: Step): JsonObject {
  return {
    emission: writtenEmission(emission),
    retry: retry && writtenEmission(retry),
    expect: expect.length === 1 ? writtenOutcome(expect[0]) : expect.map(writtenOutcome),
    upstream,
  };
}

function writtenEmission({ text, calls, reasoning_open, end, ignores, ...rest }: Emission): JsonObject {
  return {
    text: rest.chunks || rest.snapshots || (text === '' && calls.length > 0) ? undefined : text,
    ...rest,
    calls: unlessEmpty(calls),
    reasoning_open: reasoning_open || undefined,
    end: end === 'stop' ? undefined : end,
    ignores: unlessEmpty(ignores),
  };
}

export function writtenOutcome({
  content,
  reasoning,
  calls,
  finishReason,
  error,
  completionTokens,
  conceals,
  anyText,
  withoutHealing,
  warning,
}: Outcome): JsonObject {
  return {
    reasoning: reasoning || undefined,
    content: content || undefined,
    tool_calls: unlessEmpty(calls.map(writtenCall)),
    finish_reason: error && finishReason === 'stop' ? undefined : finishReason,
    error: error || undefined,
    conceals,
    any_text: anyText,
    without_healing: withoutHealing,
    warning,
    completion_tokens: completionTokens,
  };
}

function writtenCall({ kind, name, namespace, text, partial, id }: ExpectedCall): JsonObject {
  if (kind === 'custom') return { name, namespace, input: text, partial, id };
  const parsed = parseJson(text);
  // A number that a double would round stays in the JSON text.
  const isExact = isObject(parsed) && !jsonDifference(text, JSON.stringify(parsed));
  return { name, namespace, arguments: isExact ? parsed : text, partial, id };
}

function unlessEmpty<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

const ON_ONE_LINE = new Set(['parameters', 'arguments', 'chunks', 'modes', 'breaks', 'ignores']);

/** YAML in the style of the corpus, which reads back as the same value. `comments` go above top-level fields. */
export function toYaml(value: object, comments: Record<string, string[]> = {}): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Pair(_index, { key, value: member }, ancestors) {
      if (!isScalar(key)) return;
      const name = String(key.value);
      if (ancestors.length === 2) key.commentBefore = comments[name]?.map((line) => ` ${line}`).join('\n');
      if (ON_ONE_LINE.has(name) && member && typeof member === 'object' && 'items' in member) {
        Object.assign(member, { flow: true });
        visit(member as Parameters<typeof visit>[0], {
          Scalar(_role, scalar) {
            const isSpaced = typeof scalar.value === 'string' && scalar.value.includes('\n');
            if (isSpaced || name === 'chunks') scalar.type = 'QUOTE_DOUBLE';
          },
        });
      }
    },
  });
  const style = { lineWidth: 0, flowCollectionPadding: false, doubleQuotedMinMultiLineLength: Infinity };
  const readable = document.toString({ ...style, blockQuote: 'literal' });
  // Block scalars cannot hold every mix of blank lines and spaces.
  if (sameJson(parse(readable, { merge: true, uniqueKeys: false }), JSON.parse(JSON.stringify(value))))
    return readable;
  return document.toString({ ...style, blockQuote: false, defaultStringType: 'QUOTE_DOUBLE' });
}
