import type { Case, Outcome } from '../../corpus/case.ts';
import { type Dialect, markersOf } from '../../corpus/dialect.ts';
import { parseJson, stringsIn } from '../../support/json.ts';
import { toolName } from '../../wire/chat-request.ts';
import type { Reduction } from '../splits.ts';
import { plainStepOf, type Span, without } from './edit-case.ts';

const WORD = String.raw`[\p{L}\p{N}][\p{L}\p{N}\p{M}_-]*[.,!?;]?`;
const BEFORE = String.raw`(?<=^|[\s"'>\]]|\\n)`;
const AFTER = String.raw`(?=$|[\s"'<\[]|\\n)`;
const RUN = new RegExp(`${BEFORE}${WORD}(?:[ \\n]+${WORD})*${AFTER}`, 'gu');
const [STARTS_WELL, ENDS_WELL] = [new RegExp(BEFORE, 'y'), new RegExp(AFTER, 'y')];
const READS_AS_A_VALUE = /^(true|false|null|none|nil|nan|inf|infinity)\W?$/i;
const CONSTRAINS_STRINGS = /"(enum|const|pattern|minLength|maxLength|format)":/;
const LONG_WORD = 16;
const MOST_RUNS = 12;
const MOST_PARTS = 8;

/**
 * Deletes words from a run of plain words, in the emission and in every outcome alike. No grammar can tell:
 * the run holds no syntax, every place where it stands is expected back verbatim, and a word is left in its stead.
 */
export function* fewerWords(testCase: Case, dialect: Dialect): Iterable<Reduction> {
  const step = plainStepOf(testCase);
  if (!step) return;
  const { text } = step.emission;
  const tools = testCase.request.tools ?? [];
  const reserved = [...markersOf(dialect), ...tools.map(toolName)];
  const { content, reasoning, calls } = step.expect[0];
  const values = calls
    .filter(
      ({ name }) => !CONSTRAINS_STRINGS.test(JSON.stringify(tools.filter((tool) => toolName(tool) === name))),
    )
    .flatMap((call) => (call.kind === 'custom' ? call.text : stringsIn(parseJson(call.text))));
  const found = [content, reasoning, ...values].flatMap(
    (payload) => reserved.reduce((rest, word) => rest.replaceAll(word, '\0'), payload).match(RUN) ?? [],
  );
  const runs = [...new Set(found)].filter((run) => /\s/.test(run) || run.length > LONG_WORD);

  for (const run of runs.sort((a, b) => b.length - a.length).slice(0, MOST_RUNS)) {
    const places = placesOf(run, text).length;
    if (places === 0 || !step.expect.every((outcome) => holdsAllOrNothing(outcome, run, places))) continue;
    for (const cuts of cutsOf(run)) {
      const spansIn = (whole: string): Span[] =>
        placesOf(run, whole).flatMap(({ at, spell }) =>
          cuts.map(
            ([start, end]): Span => [
              at + spell(run.slice(0, start)).length,
              at + spell(run.slice(0, end)).length,
            ],
          ),
        );
      const cut = (whole: string): string => removeSpans(whole, spansIn(whole));
      yield {
        label: `words ${cuts.map((span) => run.slice(...span)).join('…')}`,
        testCase: without(testCase, spansIn(text), (outcome) => ({
          ...outcome,
          content: cut(outcome.content),
          reasoning: cut(outcome.reasoning),
          calls: outcome.calls.map((call) => ({ ...call, text: cut(call.text) })),
        })),
      };
    }
  }
}

/** Where the run stands, as it is or with its line ends escaped. */
function placesOf(run: string, text: string): { at: number; spell(part: string): string }[] {
  const spellings = [(part: string): string => part];
  if (run.includes('\n')) spellings.push((part) => part.replaceAll('\n', '\\n'));
  const places = spellings.flatMap((spell) => {
    const spelt = spell(run);
    const starts: number[] = [];
    for (let at = text.indexOf(spelt); at >= 0; at = text.indexOf(spelt, at + spelt.length)) {
      STARTS_WELL.lastIndex = at;
      ENDS_WELL.lastIndex = at + spelt.length;
      if (STARTS_WELL.test(text) && ENDS_WELL.test(text)) starts.push(at);
    }
    return starts.map((at) => ({ at, spell }));
  });
  return places.sort((a, b) => a.at - b.at);
}

function holdsAllOrNothing({ content, reasoning, calls }: Outcome, run: string, places: number): boolean {
  const texts = [content, reasoning, ...calls.map(({ text }) => text)];
  const held = texts.reduce((sum, text) => sum + placesOf(run, text).length, 0);
  const ends = [run.split(/\s/)[0] ?? '', run.split(/\s/).at(-1) ?? ''].map((word) =>
    word.slice(0, LONG_WORD),
  );
  return held === places || texts.every((text) => ends.every((word) => !text.includes(word)));
}

/** Ways to shorten a run, the boldest first. What stays begins with a word that can only be a string. */
function* cutsOf(run: string): Iterable<Span[]> {
  const words = [...run.matchAll(/\S+/g)].map(({ index, 0: word }): Span => [index, index + word.length]);
  const count = words.length;
  const startOf = (word: number): number => words[word]?.[0] ?? run.length;
  const endOf = (word: number): number => words[word]?.[1] ?? 0;
  const canLead = (word: number): boolean => {
    const text = run.slice(startOf(word), endOf(word));
    return /^\p{L}/u.test(text) && !READS_AS_A_VALUE.test(text);
  };
  if (!canLead(0)) return;
  if (count === 1) {
    const characters = [...run];
    for (const length of new Set([
      LONG_WORD / 2,
      characters.length >> 1,
      characters.length - (characters.length >> 3),
    ])) {
      if (/^\p{L}+$/u.test(run)) yield [[characters.slice(0, length).join('').length, run.length]];
    }
    return;
  }
  yield [[endOf(0), run.length]];
  for (let parts = 2; parts <= MOST_PARTS && parts < count * 2; parts *= 2) {
    const size = Math.ceil(count / parts);
    for (let first = 0; first < count; first += size) {
      const after = Math.min(first + size, count);
      if (first > 0) yield [[endOf(first - 1), endOf(after - 1)]];
      else if (canLead(after)) yield [[0, startOf(after)]];
    }
  }
}

function removeSpans(text: string, spans: readonly Span[]): string {
  const starts = [0, ...spans.map(([, end]) => end)];
  return starts.map((start, index) => text.slice(start, spans[index]?.[0])).join('');
}
