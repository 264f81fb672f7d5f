// Loaded with --import into a process that is measured, which has a pipe as descriptor 3.
import { writeSync } from 'node:fs';

process.once('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));
