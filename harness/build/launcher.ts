#!/usr/bin/env node
// The build puts this in the place of dist/cli/main.js.
import { loadBundle } from './load-bundle.ts';

await loadBundle<typeof import('../cli/main.ts')>('main.cjs').main(process.argv.slice(2));
