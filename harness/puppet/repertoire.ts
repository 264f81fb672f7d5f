import { createHash } from 'node:crypto';
import type { Case } from '../corpus/case.ts';
import { dialectControl, plainControl } from '../corpus/control-cases.ts';
import { asAnswer } from '../corpus/dialect.ts';
import { asThought, CONTROL_THOUGHT, spokenBy } from './borrowed-cases.ts';
import { scriptsOfCase, whyUnscriptable } from './case-scripts.ts';
import { cutIntoPieces } from './cut-into-pieces.ts';
import type { Persona } from './persona.ts';
import type { Script } from './script.ts';
import { messagesThatOpenReasoning, type Thinking, thinkingNeededBy } from './thinking.ts';

export const SIGNATURE_KEY = '<<callproof:signature>>';
export const SIGNATURE = /Puppet (?<persona>[^\s"]+) [0-9a-f]{16}/;

/** All that one puppet can write. */
interface Repertoire {
  scripts: Script[];
  /** What it answers to SIGNATURE_KEY: who it poses as, and a hash of its template, tokens and scripts. */
  signature: string;
}

export function repertoireOf(persona: Persona, cases: readonly Case[]): Repertoire {
  const { id, traits, wholeTokens, thinkingModes } = persona;
  const controls = thinkingModes.flatMap((thinking) => Object.values(puppetControls(persona, thinking)));
  const scripts = [...controls, ...cases].flatMap((testCase) => scriptsOfCase(testCase, persona));
  const hash = createHash('sha256').update(JSON.stringify([traits, scripts.map(({ key }) => key)]));
  const signature = `Puppet ${id} ${hash.digest('hex').slice(0, 16)}`;
  const pieces = cutIntoPieces({ text: asAnswer(persona.profile, signature) }, { wholeTokens, exact: false });
  return {
    signature,
    scripts: [{ key: SIGNATURE_KEY, turn: 0, pieces, endToken: traits.endTokens[0] }, ...scripts],
  };
}

export function suits(persona: Persona, testCase: Case): boolean {
  const { dialect, profile, thinkingModes } = persona;
  const needed = thinkingNeededBy(testCase, dialect);
  const isOwn = testCase.dialect === dialect.name && (testCase.profile ?? profile.name) === profile.name;
  return isOwn && needed.every((mode) => thinkingModes.includes(mode));
}

/** The cases that go into a model which its user loads. */
export function casesFor(persona: Persona, corpus: readonly Case[]): Case[] {
  return corpus
    .map((testCase) => (testCase.borrows ? spokenBy(persona, testCase) : testCase))
    .filter((testCase) => suits(persona, testCase) && !whyUnscriptable(testCase, persona));
}

/** A plain answer, a plain call and one that ends in its value, each after a thought unless thinking is off. */
export function puppetControls(
  persona: Persona,
  thinking: Thinking,
): Record<'plain' | 'call' | 'brokenOff', Case> {
  const { dialect, profile } = persona;
  const plain = plainControl(dialect.name);
  const call = profile.control ?? dialect.control;
  return {
    plain: inMode(plain, asAnswer(profile, plain.steps[0].emission.text), persona, thinking),
    call: inMode(dialectControl(dialect), call, persona, thinking),
    brokenOff: inMode(dialectControl(dialect), call.replace(/(?<=Oslo).*/s, ''), persona, thinking),
  };
}

function inMode(control: Case, text: string, persona: Persona, thinking: Thinking): Case {
  const [step] = control.steps;
  const { dialect, traits } = persona;
  if (thinking === 'off' || !dialect.reasoning) {
    return { ...control, steps: [{ ...step, emission: { ...step.emission, text } }] };
  }
  const isOpen = thinking === 'pre-opened';
  const thought = asThought(persona, CONTROL_THOUGHT, isOpen);
  const messages = isOpen ? messagesThatOpenReasoning(traits, dialect) : undefined;
  return {
    ...control,
    request: { ...control.request, messages },
    steps: [
      {
        ...step,
        emission: { ...step.emission, text: thought + text, reasoning_open: isOpen },
        expect: [{ ...step.expect[0], reasoning: CONTROL_THOUGHT }],
      },
    ],
  };
}
