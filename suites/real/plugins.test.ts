import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PLUGIN_FOLDER } from '../../harness/routes/puppet/plugin.ts';
import { packagePath } from '../../harness/support/package.ts';
import { callproof, scratch } from '../callproof.fixture.ts';

/** vLLM's environment has numpy. SGLang itself is run only by `npm run matrix`. */
function python(program: string, ...args: string[]) {
  const env = { ...process.env, PYTHONPATH: PLUGIN_FOLDER, PYTHONDONTWRITEBYTECODE: '1' };
  const output = execFileSync(packagePath('.real/vllm/bin/python'), ['-c', program, ...args], { env });
  return JSON.parse(output.toString());
}

test('a key that is spelt out in bytes starts its script, and an unknown one does not', async () => {
  const folder = join(scratch(), 'puppet');
  await callproof(['puppet', '--dialect', 'deepseek-v4', '--out', folder]);
  const [spelt, unknown] = python(
    `
import json, sys
from callproof_engines.generation import Generation
from callproof_engines.puppet import Puppet

puppet = Puppet(sys.argv[1])
key = next(token for token in puppet.token_bytes if token.startswith(b"<<case:deepseek-v4/single-call:"))

def answer(text):
    generation = Generation(puppet, [puppet.token_bytes.index(bytes([byte])) for byte in text])
    while generation.step()[0].token not in puppet.end_tokens:
        pass
    return b"".join(puppet.token_bytes[token] for token in generation.written).decode()

print(json.dumps([answer(b"Help. " + key + b"!"), answer(b"Help. <<case:other:0>>!")]))
`,
    folder,
  );
  expect(spelt).toContain('invoke name="get_weather"');
  expect(unknown).toContain('~DERAILED~');
});

test("SGLang's plug-in holds a step back until the last is taken, but not for a client that has gone", () => {
  const queuedAtArrival = python(`
import asyncio, json
from types import SimpleNamespace
from callproof_engines.sglang import keep_pace

async def main():
    state = SimpleNamespace(obj=SimpleNamespace(stream=True), out_list=["step"])
    manager, seen = SimpleNamespace(rid_to_state={"a": state}), []

    async def receive(_manager, _output):
        seen.append(len(state.out_list))
        state.out_list.append("step")

    asyncio.get_running_loop().call_later(0.05, state.out_list.clear)
    for _ in range(3):
        await keep_pace(receive, manager, SimpleNamespace(rids=["a", "ended"]))
    print(json.dumps(seen))

asyncio.run(main())
`);
  expect(queuedAtArrival).toEqual([0, 1, 2]);
});
