import { stripVTControlCharacters } from 'node:util';
import { excerpt } from '../../support/text.ts';
import type { Endpoint } from '../../wire/send-request.ts';
import { usePrintedKey } from './endpoint.ts';
import type { FindSecrets } from './output-log.ts';
import type { TargetSettings } from './settings.ts';

interface Banner {
  read: FindSecrets;
  /** Resolves once all that the target's settings wait for has been printed. */
  printed: Promise<void>;
  /** What the target has yet to do, if anything. */
  awaited(): string | undefined;
}

/** Watches one start of a target for its `ready_line`, and gives the endpoint the key after `api_key_after`. */
export function watchBanner(target: TargetSettings, endpoint: Endpoint): Banner {
  let { ready_line: readyLine, api_key_after: keyLabel } = target;
  let resolve = (): void => {};
  const printed = new Promise<void>((done) => {
    resolve = done;
  });
  const awaited = (): string | undefined => {
    if (keyLabel) return `print a key after ${excerpt(keyLabel)}`;
    return readyLine && `print ${excerpt(readyLine)}`;
  };
  if (!awaited()) resolve();

  function read(lines: string): string[] {
    if (!awaited()) return [];
    const text = stripVTControlCharacters(lines);
    if (readyLine && text.includes(readyLine)) readyLine = undefined;
    const key = keyLabel && wordAfter(keyLabel, text);
    if (key) {
      usePrintedKey(endpoint, key);
      keyLabel = undefined;
    }
    if (!awaited()) resolve();
    return key ? [key] : [];
  }
  return { read, printed, awaited };
}

function wordAfter(label: string, text: string): string | undefined {
  const rests = text.split(label).slice(1);
  return rests.map((rest) => /^[ \t"']*([\w.~+/=:-]+)/.exec(rest)?.[1]).find(Boolean);
}
