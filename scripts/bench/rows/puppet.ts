import assert from 'node:assert/strict';
import { availableParallelism } from 'node:os';
import { delimiter, join } from 'node:path';
import type { Case } from '../../../dist/corpus/case.js';
import type { Dialect } from '../../../dist/corpus/dialect.js';
import { loadCorpus, selectCases } from '../../../dist/corpus/load-corpus.js';
import { writePuppet } from '../../../dist/puppet/formats/write-puppet.js';
import { compilePuppet } from '../../../dist/puppet/network/compile-puppet.js';
import { type Persona, personasOf } from '../../../dist/puppet/persona.js';
import { phrasesOf } from '../../../dist/puppet/phrases.js';
import { casesFor, repertoireOf } from '../../../dist/puppet/repertoire.js';
import { planStep } from '../../../dist/routes/puppet/plan.js';
import { readTarget } from '../../../dist/routes/read-target.js';
import { openServer } from '../../../dist/routes/target/server.js';
import { openingRequest } from '../../../dist/run/replay/deliver.js';
import type { ChatRequest } from '../../../dist/wire/chat-request.js';
import { atLeast, count, duration, type Figure } from '../figure.ts';
import { installed } from '../installed.ts';
import { median } from '../measure.ts';
import { post } from '../post.ts';
import { runCallproof } from '../run-callproof.ts';
import { scratchFolder } from '../scratch-folder.ts';

const REQUESTS = 7;

interface Job {
  request: ChatRequest;
  tokens: number;
}

export async function* puppet(): AsyncGenerator<Figure> {
  process.env.PATH = [join(installed('llama-server'), 'bin'), process.env.PATH].join(delimiter);
  yield await besideFirstRelease();

  const liveModel = join(installed('extra/smollm2'), 'smollm2-135m-instruct-q8_0.gguf');
  const { model, jobs } = compileJobs();
  // The server's grammar pushes a puppet off some scripts, and those requests are no replay.
  const replayed = await timeJobs(model, '', jobs);
  assert(replayed.length > jobs.length / 2, `Only ${replayed.length} of ${jobs.length} scripts were written`);
  const liveJobs = replayed.map(({ request, tokens }) => ({
    request: { messages: request.messages, temperature: 0, max_tokens: tokens, ignore_eos: true },
    tokens,
  }));
  const live = await timeJobs(liveModel, `--threads ${availableParallelism()}`, liveJobs);
  assert(live.length === liveJobs.length, 'The live model wrote another number of tokens');
  const puppetMs = median(replayed.map(({ ms }) => ms));
  const liveMs = median(live.map(({ ms }) => ms));
  yield {
    what: `A puppet request on llama-server, a median of ${median(replayed.map(({ tokens }) => tokens))} tokens`,
    measured: duration(puppetMs),
    beside: `${duration(liveMs)} for SmolLM2-135M`,
    ...atLeast(liveMs / puppetMs, 10),
  };
}

async function besideFirstRelease(): Promise<Figure> {
  const released = join(installed('extra/first-release'), 'dist/cli/main.js');
  const timed = async (cli?: string): Promise<{ each: number; text: string }> => {
    const { ms, results } = await runCallproof(
      ['--target', 'llama-server', '--dialect', 'hermes', 'gemma4'],
      cli,
    );
    const { pass, warn, fail, error } = results.summary;
    assert(
      pass > 0 && error === 0 && results.problems.length === 0,
      results.problems[0] ?? `${error} errors`,
    );
    const judged = pass + warn + fail;
    return { each: ms / judged, text: `${duration(ms)} for ${count(judged)} judged cases` };
  };
  const [now, before] = [await timed(), await timed(released)];
  return {
    what: 'hermes and gemma4 on llama-server, start to report, for each judged case',
    measured: now.text,
    beside: `${before.text} in the first release`,
    ...atLeast(before.each / now.each, 3),
  };
}

/** A puppet of plain, well-formed calls, and a request for each. */
function compileJobs(): { model: string; jobs: Job[] } {
  const corpus = loadCorpus();
  const persona = personasOf(corpus.dialects.get('hermes') as Dialect)[0] as Persona;
  const cases = casesFor(persona, selectCases(corpus, { dialects: ['hermes'] }))
    .filter(isPlainCall)
    .slice(0, REQUESTS);
  const model = join(scratchFolder(), 'puppet.gguf');
  writePuppet(
    compilePuppet(persona.traits, repertoireOf(persona, cases).scripts, phrasesOf(persona, cases)),
    'gguf',
    model,
  );
  const jobs = cases.map((testCase) => {
    const opening = openingRequest(testCase, { mode: 'buffered', split: 'tokens' }, []);
    const { request, tokenCount } = planStep({ testCase, step: 0, request: opening }, persona, {}, 'puppet');
    return { request, tokens: tokenCount };
  });
  return { model, jobs };
}

function isPlainCall({ level, request, steps: [{ emission, expect }] }: Case): boolean {
  const [{ calls, content, reasoning }] = expect;
  const isOneCall = calls.length === 1 && calls[0]?.kind === 'function' && content + reasoning === '';
  return level === 'parse' && isOneCall && emission.end === 'stop' && Object.keys(request).join() === 'tools';
}

/** The jobs for which the model wrote exactly their number of tokens, with their times. */
async function timeJobs(model_path: string, flags: string, jobs: Job[]): Promise<(Job & { ms: number })[]> {
  const preset = readTarget('llama-server', {});
  const target = { ...preset, start: `${preset.start} ${flags}` };
  const logPath = join(scratchFolder(), 'target.log');
  const server = await openServer({ target, logPath }, { model_path }, new AbortController().signal);
  try {
    const timed = [];
    for (const job of jobs) {
      const started = performance.now();
      const { blocks } = await post(server.endpoint.url, JSON.stringify(job.request));
      const ms = performance.now() - started;
      if (JSON.parse(Buffer.concat(blocks).toString()).usage?.completion_tokens === job.tokens)
        timed.push({ ...job, ms });
    }
    return timed;
  } finally {
    await server.close();
  }
}
