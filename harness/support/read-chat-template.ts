import { readFileAsUtf8 } from './read-file.ts';

const MAX_BYTES = 2 ** 20;

export function readChatTemplate(path: string): string {
  return readFileAsUtf8(path, MAX_BYTES).toString();
}
