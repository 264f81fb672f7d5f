import type { Judgement } from '../../judge/judgement.ts';
import type { RawEmission } from './raw-emission.ts';

const LEAK_RULES = ['content/no-markup-leak', 'reasoning/separate'];

/** Content that the server left unparsed. Once it has taken a call out, what is left is no emission. */
export function fromLeak({ turn, findings }: Judgement): RawEmission | undefined {
  const leaks = findings.some(({ rule, aboutMeaning }) => LEAK_RULES.includes(rule) && aboutMeaning);
  if (!leaks || turn.calls.length > 0 || turn.content.trim() === '') return undefined;
  const reasoning = turn.reasoning ? ' The reasoning that it split off is left out.' : '';
  return {
    pieces: [turn.content],
    end: turn.finishReason === 'length' ? 'length' : 'stop',
    exact: false,
    provenance: `The emission is content in which the server left markup, so it may lack special tokens.${reasoning}`,
  };
}
