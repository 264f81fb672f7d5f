import { printable } from '../support/text.ts';

/** Spells out what neither XML 1.0 nor HTML can hold: controls, lone surrogates, U+FFFE and U+FFFF. */
export function spellOut(text: string): string {
  return printable(text).replace(/[\p{Cs}\ufffe\uffff]/gu, (unit) => `\\u${unit.charCodeAt(0).toString(16)}`);
}
