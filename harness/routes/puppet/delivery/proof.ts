import { excerpt } from '../../../support/text.ts';
import type { Asker } from '../ask.ts';
import type { Plan } from '../plan.ts';
import type { Probe } from '../puppet-settings.ts';

/** What is known of the tokens that the model really wrote. */
export type Proof =
  | { state: 'on-script' }
  | { state: 'off-script'; where: string }
  | { state: 'unknown'; reason: string }
  | { state: 'no-response' };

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

/** Has the server continue the same prompt with no parser in the way. That shows nothing about a grammar. */
export async function proveByCompletion(
  ask: Asker,
  complete: Probe,
  prompt: string,
  plan: Plan,
): Promise<Proof> {
  const { script, request } = plan;
  const reply = await ask.probe(complete, {
    model: request.model,
    prompt,
    temperature: 0,
    max_tokens: script.pieces.length + 1,
  });
  if (reply.status === undefined) return { state: 'no-response' };
  if (reply.found === undefined) return { state: 'unknown', reason: `${complete.path} gave no text` };
  const comparison = compareWithScript(reply.found, { ...plan, pieces: script.pieces });
  if (comparison.state === 'different') return { state: 'off-script', where: comparison.where };
  // A puppet never ends early by itself, so a script that breaks off was broken off by the server.
  return comparison.state === 'same' || reply.found !== ''
    ? { state: 'on-script' }
    : { state: 'unknown', reason: `${complete.path} gave no text` };
}
