import { printable } from '../support/text.ts';
import { shortened } from './wording.ts';

/** Text from outside, unable to steer a terminal or to pose as a line of the report. */
export function oneLine(text: string, maxLength = 400): string {
  return printable(shortened(text, maxLength)).replace(/\r?\n/g, '\\n');
}
