import { excerpt, shortened } from '../../support/text.ts';
import { belongsTo } from '../format.ts';
import type { Sighting } from './traits.ts';

const LONGEST_TITLE = 160;

/** For the rules whose messages quote too much of a case to be a title. */
const TITLES = new Map([
  ['prompt/tools', 'A tool or its description does not reach the model'],
  ['prompt/schema', "Part of a tool's schema does not reach the model"],
  ['prompt/messages', 'A message does not reach the model as it was sent'],
  ['prompt/order', 'Messages reach the model in another order'],
  ['prompt/calls', 'An earlier call is changed or lost on its way to the model'],
  ['prompt/results', 'A tool result does not reach the model with its call'],
  ['prompt/reasoning', 'Reasoning that is sent back does not reach the model'],
  ['prompt/switches', 'A setting of the request does not reach the model'],
  ['prompt/prefix', "A turn's prompt does not extend the last one"],
  ['prompt/special-tokens', 'A special token reaches the model twice'],
  ['prompt/generation-prompt', "The prompt does not open the model's turn exactly once"],
  ['prompt/template', "The prompt is not what the model's own template gives"],
  ['usage/relayed', "The upstream's token counts are changed"],
  ['stream/incremental', 'A stream is held back until the model has ended'],
  ['stream/isolated', "Requests that overlap change each other's answers"],
  ['envelope/stable', "A reply's id, model or time changes within its stream"],
]);

/** For a bug that is no wrong turn. Most rules say in their first sentence what is wrong. */
export function titleOf({ result, finding }: Sighting): string {
  const { rule, message, blame } = finding;
  const error = result.variants.find((one) => belongsTo(finding, one))?.actual?.error;
  if (rule === 'request/accepted' && error) return `A valid request is refused (${excerpt(error.message)})`;
  const title = TITLES.get(rule) ?? gistOf(message);
  return blame === 'template' ? `${title}, because of the chat template` : title;
}

export function gistOf(message: string): string {
  const said = message
    .replace(/\. Expected .*/s, '')
    .replace(/\.?( \(\d+ more like it\.\))?$/, '')
    .replace(/(?<=of )the call to "[^"]*"/, 'a call');
  return shortened(said, LONGEST_TITLE);
}
