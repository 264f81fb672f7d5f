import { existsSync } from 'node:fs';
import { test } from 'vitest';
import { packagePath } from '../../harness/support/package.ts';
import { expectSession, SESSIONS } from '../manual.fixture.ts';

const LINKS = {
  'bin/llama-server': '.real/llama-server/bin/llama-server',
  'smollm2.gguf': '.real/smollm2/smollm2-135m-instruct-q8_0.gguf',
};

test.for(SESSIONS.filter(({ isReal }) => isReal))(
  '$page shows what its commands print',
  async (session, { skip }) => {
    const lacksModel =
      session.commands.join().includes('smollm2') && !existsSync(packagePath(LINKS['smollm2.gguf']));
    skip(lacksModel, 'it needs scripts/install/extra/smollm2.sh');
    await expectSession(session, LINKS);
  },
);
