import { createHash } from 'node:crypto';
import { cutIntoPieces } from './cut-into-pieces.ts';
import type { Persona } from './persona.ts';
import type { Script } from './script.ts';

export const SIGNATURE_KEY = '<<callproof:signature>>';

/** What a puppet says of itself: who it poses as, and a hash of all that was compiled into it. */
export function signatureOf({ id, traits }: Persona, scripts: readonly Script[]): string {
  const content = JSON.stringify([traits, scripts.map(({ key }) => key)]);
  return `Puppet ${id} ${createHash('sha256').update(content).digest('hex').slice(0, 16)}`;
}

/** The script in which it says so. Servers that load a puppet wrongly garble it. */
export function signatureScript(persona: Persona, scripts: readonly Script[]): Script {
  const pieces = cutIntoPieces({ text: signatureOf(persona, scripts) }, { wholeTokens: [], exact: false });
  return { key: SIGNATURE_KEY, turn: 0, pieces, endToken: persona.traits.endTokens[0] };
}
