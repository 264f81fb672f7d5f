import type { Case, Step } from '../corpus/case.ts';
import { asAnswer } from '../corpus/dialect.ts';
import { asObject, parseJson } from '../support/json.ts';
import { readBackendCall } from '../upstream/perform.ts';
import type { Persona } from './persona.ts';
import { opensReasoningAfter, type Thinking } from './thinking.ts';

export const CONTROL_THOUGHT = 'Let me see.';

const PLAIN_WORDS = /^[A-Za-z]\w*$/;

/**
 * A case with no dialect of its own, with its emissions in this persona's markup. The case's reasoning is left out
 * where the model cannot think, and a thought is added where it must. `offered` holds the modes that the server has.
 */
export function spokenBy(persona: Persona, testCase: Case, offered = persona.thinkingModes): Case {
  const modes = persona.thinkingModes.filter((mode) => offered.includes(mode));
  const steps = testCase.steps.map((step, index) => {
    const afterResult =
      index > 0 ? step.user === undefined : testCase.request.messages?.at(-1)?.role === 'tool';
    return spokenStep(step, persona, modes, afterResult);
  }) as Case['steps'];
  const hasMarkup = steps.some(({ emission, expect }) => emission.text !== expect[0].content);
  return {
    ...testCase,
    dialect: persona.dialect.name,
    profile: persona.profile.name,
    level: hasMarkup && testCase.level === 'contract' ? 'parse' : testCase.level,
    steps,
  };
}

function spokenStep(step: Step, persona: Persona, modes: readonly Thinking[], afterResult: boolean): Step {
  const { reasoning, reasoning_field: _field, ...emission } = step.emission;
  const canThink = modes.some((mode) => mode !== 'off');
  const thought = canThink ? (reasoning ?? (modes.includes('off') ? undefined : CONTROL_THOUGHT)) : undefined;
  const call = emission.text === '' ? spokenCall(emission.calls, persona) : undefined;
  const text = call ?? asAnswer(persona.profile, emission.text);
  const isOpen = thought !== undefined && opensReasoningAfter(persona, afterResult);
  const expect = step.expect.map((outcome) => ({
    ...outcome,
    reasoning: reasoning !== undefined && outcome.reasoning === '' ? '' : (thought ?? ''),
  })) as Step['expect'];
  return {
    ...step,
    emission: {
      ...emission,
      text: thought === undefined ? text : asThought(persona, thought, isOpen) + text,
      calls: call ? [] : emission.calls,
      reasoning_open: isOpen,
    },
    expect,
  };
}

/** One call with one word for its argument is the dialect's control call under other names. No other can be told. */
function spokenCall(calls: readonly unknown[], { profile, dialect }: Persona): string | undefined {
  const call = calls.length === 1 ? readBackendCall(calls[0]) : undefined;
  const words = [call?.name, ...Object.entries(asObject(parseJson(call?.text ?? ''))).flat()];
  if (words.length !== 3 || !words.every((word) => typeof word === 'string' && PLAIN_WORDS.test(word)))
    return undefined;
  const usual = ['get_weather', 'city', 'Oslo'];
  return (profile.control ?? dialect.control).replace(/get_weather|city|Oslo/g, (word) =>
    String(words[usual.indexOf(word)]),
  );
}

/** A reasoning block as the model writes it: without its opening, if the prompt has that. */
export function asThought({ dialect, profile }: Persona, thought: string, isOpen: boolean): string {
  const form = profile.thought ?? `${dialect.reasoning?.open}\n{text}\n${dialect.reasoning?.close}`;
  return form.slice(isOpen ? form.indexOf('{text}') : 0).replace('{text}', () => thought);
}
