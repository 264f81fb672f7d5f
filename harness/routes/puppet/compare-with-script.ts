import { excerpt } from '../../support/excerpt.ts';
import type { Plan } from './plan-step.ts';

export type Comparison = { state: 'same' } | { state: 'cut-short' } | { state: 'different'; where: string };

/**
 * Compares what a server says the model wrote with the plan's first `count` pieces. Markers and bytes beyond
 * ASCII are left out, since servers hide the one and mangle split characters in these reports. Nothing slips
 * through by that: after one wrong token a puppet writes nothing more of its script.
 */
export function compareWithScript(
  written: string,
  { persona, pieces }: Plan,
  count = pieces.length,
): Comparison {
  const { addedTokens, endTokens } = persona.traits;
  const markers = [...addedTokens.map(({ text }) => text), ...endTokens].sort((a, b) => b.length - a.length);
  const visible = (text: string): string =>
    markers.reduce((rest, marker) => rest.replaceAll(marker, ''), text).replace(/\P{ASCII}/gu, '');
  const [actual, planned] = [visible(written), visible(Buffer.concat(pieces.slice(0, count)).toString())];
  if (actual === planned) return { state: 'same' };
  if (planned.startsWith(actual)) return { state: 'cut-short' };
  const at = [...actual].findIndex((character, index) => character !== planned[index]);
  const instead = at < planned.length ? excerpt(planned.slice(at), 20) : 'the end';
  return { state: 'different', where: `it wrote ${excerpt(actual.slice(at), 20)} instead of ${instead}` };
}
