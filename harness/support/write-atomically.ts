import { closeSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';

/** A reader finds the old file or the whole new one, also after a crash. */
export function writeAtomically(path: string, parts: Iterable<string>): void {
  const draft = `${path}.${process.pid}.tmp`;
  const descriptor = openSync(draft, 'w');
  try {
    try {
      for (const part of parts) writeFileSync(descriptor, part);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
