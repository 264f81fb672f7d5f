import { excerpt } from '../../../support/text.ts';
import type { Asker } from '../ask.ts';
import type { Plan } from '../plan.ts';
import type { Probe } from '../puppet-settings.ts';

/** What is known of the tokens that the model really wrote. */
export type Proof =
  { state: 'on-script' } | OffScript | { state: 'unknown'; reason: string } | { state: 'no-response' };

export interface OffScript {
  state: 'off-script';
  where: string;
  /** The first piece that the model was kept from writing, where that is certain. One past the last is the end token. */
  forbidden?: number;
}

/** One way of finding out. Where it answers `unknown`, the next is tried. */
export type Witness = (plan: Plan) => Promise<Proof>;

export const ON_SCRIPT = { state: 'on-script' } as const;

export function textOf(pieces: readonly Buffer[]): string {
  return Buffer.concat(pieces).toString();
}

const SHOWN_BEFORE = 30;
const SHOWN_PIECES = 4;

/** The model wrote the pieces before this one, and then something else. */
export function leftAt({ script: { pieces } }: Plan, piece: number): OffScript {
  const before = [...textOf(pieces.slice(0, piece))].slice(-SHOWN_BEFORE).join('');
  const missing =
    piece < pieces.length ? excerpt(textOf(pieces.slice(piece, piece + SHOWN_PIECES)), 20) : 'its end token';
  const where = `the model could not write ${missing} ${before ? `after ${excerpt(before)}` : 'at the start'}`;
  return { state: 'off-script', where, forbidden: piece };
}

export type Comparison = { state: 'same' } | { state: 'cut-short' } | { state: 'different'; piece: number };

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
  const compared = pieces.slice(0, count);
  const [actual, planned] = [visible(written), visible(textOf(compared))];
  if (actual === planned) return { state: 'same' };
  if (planned.startsWith(actual)) return { state: 'cut-short' };
  let alike = [...actual].findIndex((character, index) => character !== planned[index]);
  const piece = compared.findIndex((bytes) => {
    alike -= visible(bytes.toString()).length;
    return alike < 0;
  });
  return { state: 'different', piece: piece < 0 ? compared.length : piece };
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
  if (comparison.state === 'different') return leftAt(plan, comparison.piece);
  // A puppet never ends early by itself, so a script that breaks off was broken off by the server.
  return comparison.state === 'same' || reply.found !== ''
    ? ON_SCRIPT
    : { state: 'unknown', reason: `${complete.path} gave no text` };
}
