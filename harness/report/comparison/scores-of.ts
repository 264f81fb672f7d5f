import { MEASURES } from '../../results/format.ts';
import { MEASURE_NAMES, measureText, rateText } from '../live/live-wording.ts';
import { scoreText } from '../wording.ts';
import type { Column } from './comparison.ts';

/** A run's headline figures as text, by name. */
export function scoresOf({ run: { live, summary } }: Column): Record<string, string> {
  const unjudged = String(summary.skip + summary.error);
  if (!live) {
    const { meaning, wire, relayed } = summary;
    return {
      Meaning: scoreText(meaning),
      Wire: scoreText(wire),
      Relayed: String(relayed),
      'Cases not judged': unjudged,
    };
  }
  const speeds = MEASURES.map((measure) => {
    const spread = live.speed[measure];
    return [
      `${MEASURE_NAMES[measure]}, median`,
      spread ? measureText(measure, spread.median) : 'not measured',
    ];
  });
  return {
    'Server kept the rules': rateText(live.server),
    'Model did what was asked': rateText(live.model),
    'Cases not judged': unjudged,
    ...Object.fromEntries(speeds),
  };
}
