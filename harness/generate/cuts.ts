import type { ExpectedCall, Outcome } from '../corpus/case.ts';
import { stringsIn } from '../support/json.ts';
import { outcomeOf } from './collection.ts';
import { tagsIn } from './markers.ts';
import type { Meaning } from './template.ts';

interface Cut {
  text: string;
  end: 'length';
  expect: Outcome[];
}

/** The emission up to each boundary of its last call or, if it has none, into its reasoning. */
export function cutsOf(meaning: Meaning, text: string): Cut[] {
  const { reasoning = '', calls = [] } = meaning;
  const cutAt = (end: number, expect: Outcome[]): Cut => ({
    text: text.slice(0, end),
    end: 'length',
    expect: expect.map((outcome) => ({ ...outcome, finishReason: 'length' })),
  });
  const last = calls.at(-1);
  if (!last) {
    const kept = reasoning.slice(0, reasoning.lastIndexOf(' '));
    return [cutAt(text.indexOf(kept) + kept.length, [outcomeOf({ reasoning: kept })])];
  }

  const isFirst = calls.length === 1;
  const start = isFirst ? text.indexOf(reasoning) + reasoning.length : text.lastIndexOf(last.name);
  const rest = text.slice(start);
  const endOf = (part: string, short = 0): number[] =>
    rest.includes(part) ? [start + rest.indexOf(part) + part.length - short] : [];
  const members = Object.entries(last.arguments).slice(0, isFirst ? 2 : 1);
  const words = [last.name, ...members.flatMap(([key, value]) => [key, ...stringsIn(value).slice(0, 1)])];
  const ends = [
    ...words.flatMap((word) => endOf(word)),
    ...(isFirst ? words.slice(0, 3).flatMap((word) => endOf(word, Math.floor(word.length / 2))) : []),
    ...(isFirst ? tagsIn(rest).flatMap((tag) => endOf(tag)) : []),
  ];

  // What is left of a cut call may come as text, as an unfinished call or not at all.
  const [named = start] = endOf(last.name);
  const earlier = outcomeOf(meaning).calls.slice(0, -1);
  const unfinished: ExpectedCall = {
    kind: 'function',
    name: last.name,
    text: JSON.stringify(last.arguments),
    partial: true,
  };
  const outcomesAt = (end: number): Outcome[] =>
    [earlier, ...(end >= named ? [[...earlier, unfinished]] : []), ...(isFirst ? [] : [[]])].map((kept) => ({
      ...outcomeOf({}),
      calls: kept,
      anyText: true,
    }));
  return [...new Set(ends)]
    .filter((end) => end < text.trimEnd().length && text.slice(0, end).isWellFormed())
    .sort((a, b) => a - b)
    .map((end) => cutAt(end, outcomesAt(end)));
}
