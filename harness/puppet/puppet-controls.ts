import type { Case } from '../corpus/case.ts';
import { dialectControl, plainControl } from '../corpus/control-cases.ts';
import type { Persona } from './persona.ts';
import { messagesThatOpenReasoning, type Thinking } from './thinking.ts';

const THOUGHT = 'Let me see.';

/** A plain answer and a plain call, each after a thought unless thinking is off. */
export function puppetControls(persona: Persona, thinking: Thinking): { plain: Case; call: Case } {
  const { dialect, profile } = persona;
  const plain = plainControl(dialect.name);
  return {
    plain: inMode(plain, asAnswer(persona, plain.steps[0].emission.text), persona, thinking),
    call: inMode(dialectControl(dialect), profile.control ?? dialect.control, persona, thinking),
  };
}

export function asAnswer({ profile }: Persona, text: string): string {
  return (profile.answer ?? '{text}').replace('{text}', text);
}

function inMode(control: Case, text: string, persona: Persona, thinking: Thinking): Case {
  const [step] = control.steps;
  const { dialect, profile, traits } = persona;
  if (thinking === 'off' || !dialect.reasoning) {
    return { ...control, steps: [{ ...step, emission: { ...step.emission, text } }] };
  }
  const { open, close } = dialect.reasoning;
  const block = (profile.thought ?? `${open}\n{text}\n${close}`).replace('{text}', THOUGHT);
  const isOpen = thinking === 'pre-opened';
  const thought = isOpen ? block.slice(block.indexOf(THOUGHT)) : block;
  const messages = isOpen ? messagesThatOpenReasoning(traits, dialect) : undefined;
  return {
    ...control,
    request: { ...control.request, messages },
    steps: [
      {
        ...step,
        emission: { ...step.emission, text: thought + text, reasoning_open: isOpen },
        expect: [{ ...step.expect[0], reasoning: THOUGHT }],
      },
    ],
  };
}
