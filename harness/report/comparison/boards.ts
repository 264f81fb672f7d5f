import type { Score } from '../../results/format.ts';
import { isAboutMeaning } from '../../results/summary.ts';
import { counted } from '../wording.ts';
import {
  type Column,
  type Comparison,
  entriesOf,
  hasWire,
  losesPrompt,
  meaningOf,
  parses,
  sharedRows,
  wasJudged,
} from './comparison.ts';

/** Replays of like targets, scored on the same cases. */
export interface Board {
  heading: string;
  note: string;
  runs: { column: Column; meaning: Score; wire: Score; prompt: Score; judged: number; relayed: number }[];
}

/** Targets that parse stand apart from those that only relay, whose task is far easier. */
export function boardsOf({ columns, rows, setAside }: Comparison): Board[] {
  const replays = [...columns.entries()].filter(([, { run }]) => !run.live);
  return [true, false].flatMap((isParser) => {
    const alike = replays.filter(([place, column]) => parses(column, entriesOf(rows, place)) === isParser);
    if (alike.length === 0) return [];
    const shared = sharedRows(
      rows,
      alike.map(([place]) => place),
    );
    const seeing = alike.flatMap(([place]) =>
      entriesOf(shared, place).some((one) => one.promptSeen) ? place : [],
    );
    const seen = shared.filter(({ cells }) => seeing.every((place) => cells[place]?.promptSeen));
    const runs = alike.map(([place, column]) => {
      const entries = entriesOf(shared, place);
      const judged = entriesOf(rows, place).filter(wasJudged);
      const kept = entries.filter(({ failed = [] }) => failed.every(isAboutMeaning));
      const prompts = seeing.includes(place) ? entriesOf(seen, place) : [];
      return {
        column,
        meaning: {
          passed: entries.filter((entry) => meaningOf(entry) === 'pass').length,
          judged: entries.length,
        },
        wire: hasWire(column) ? { passed: kept.length, judged: entries.length } : { passed: 0, judged: 0 },
        prompt: { passed: prompts.filter((entry) => !losesPrompt(entry)).length, judged: prompts.length },
        judged: judged.length,
        relayed: judged.filter((entry) => meaningOf(entry) === 'relayed').length,
      };
    });
    const which =
      alike.length > 1 ? 'that all of them judged and none relayed' : 'that it judged and did not relay';
    const apart = setAside.length > 0 ? ` The wire score leaves out ${setAside.join(', ')}.` : '';
    return {
      heading: isParser ? 'Targets that parse' : 'Targets that parse nothing',
      note: `Scored on the ${counted(shared.length, 'case')} ${which}.${apart}`,
      runs,
    };
  });
}
