import { expect, test } from 'vitest';
import { plainControl } from '../../corpus/control-cases.ts';
import { loadDialects } from '../../corpus/dialect.ts';
import { personasOf } from '../../puppet/persona.ts';
import { planStep, whyPromptMisleads } from './plan.ts';

const [persona] = personasOf(loadDialects().get('hermes'));
const TURN = '<|im_end|>\n<|im_start|>assistant\n';

test.each([
  [{ text: 'Hi' }, `KEY${TURN}`, undefined],
  [{ text: '\n' }, `KEY${TURN}`, undefined],
  [{ text: '<' }, `KEY${TURN}`, undefined],
  [{ text: 'Hm', reasoning_open: true }, `KEY${TURN}<think>\n`, undefined],
  [{ text: 'Hi' }, TURN, 'lacks the last message'],
  [{ text: 'Hi' }, `KEY KEY${TURN}`, 'repeats'],
  [{ text: 'Hi' }, `KEY${TURN}<think>\n`, 'does not open'],
  [{ text: 'Hm', reasoning_open: true }, `KEY${TURN}`, 'one that opens'],
  [{ text: 'a' }, `KEY${TURN}`, 'cannot start with "a"'],
  [{ text: '<think>Hm</think>' }, `KEY${TURN}<think></think>`, 'cannot start with "<think>"'],
])('%j after %j: %s', (written, prompt, reason) => {
  const testCase = plainControl('hermes');
  Object.assign(testCase.steps[0].emission, written);
  const plan = planStep({ testCase, step: 0, request: {} }, persona, {}, 'puppet');
  const found = whyPromptMisleads(prompt.replaceAll('KEY', plan.script.key), plan);
  expect(found).toEqual(reason && expect.stringContaining(reason));
});
