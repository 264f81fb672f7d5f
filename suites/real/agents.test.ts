// Gives wrong replies to real coding agents, and holds the harm that `run --client` goes by to what they do.
import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { groupBy } from '../../harness/support/group-by.ts';
import { packagePath } from '../../harness/support/package.ts';
import { faultTrials } from './clients/faulty-replies.fixture.ts';
import { AGENT_DRIVERS, harmFile, joined, measure } from './clients/measure.fixture.ts';
import { fieldTrials } from './clients/replies.fixture.ts';

let seeded;

test.for(Object.entries(AGENT_DRIVERS))(
  'the harm to %s is what it does',
  async ([agent, driver], { skip }) => {
    skip(!existsSync(packagePath('.real/agents')), 'Run scripts/install/extra/agents.sh first.');
    const [api] = driver.apis;
    seeded ??= await faultTrials();
    const trials = [...seeded, ...fieldTrials(api)].filter(({ good }) => good.api === api && good.stream);
    const measured = await measure(trials, { [agent]: driver });

    const unread = measured.filter(
      ({ good, outcomes }) => !good.failure && outcomes[agent].right[0].reported,
    );
    // Codex takes a cut reply for an error, and opencode has no freeform tools.
    expect
      .soft(
        unread.filter(({ good }) => !/max_output_tokens|"custom"/.test(good.body)).map(({ name }) => name),
      )
      .toEqual([]);
    const faults = groupBy(
      measured.filter(({ fault }) => fault),
      ({ name }) => name,
    ).map(joined);
    const fields = measured.filter(({ fault }) => !fault);
    await expect(harmFile(faults, fields)).toMatchFileSnapshot(
      packagePath(`harness/judge/harm/measured-${agent}.json`),
    );
  },
);
