// Runs the usual commands once, in a process of its own, and saves what they compile and parse.
import { loadBundle, saveCompiledCode } from './load-bundle.ts';

const { main } = loadBundle<typeof import('../cli/main.ts')>('main.cjs');
const savePrebuilt = loadBundle<typeof import('../support/prebuilt.ts')>('prebuilt.cjs').recordPrebuilt();
const run = ['run', '--only', 'hermes/single-call'];

await main(['list', 'cases']);
await main(['list', 'presets']);
await main([...run, '--api', 'chat', 'responses', 'messages']);
await main([...run, '--fault', 'tool-call/id-present', '--baseline', 'known.yaml', '--update-baseline']);
await main([...run, '--baseline', 'known.yaml']);
savePrebuilt();
saveCompiledCode();
// A broken case or a closed loopback costs later starts some time, and must not stop the build.
process.exitCode = 0;
