import type { CaseFinding } from '../../results/format.ts';
import { BLAME_TEXTS } from '../bug-view.ts';
import { diffSpans, sameSpans } from './diff-spans.ts';
import { type Span, visibleSpans } from './spans.ts';

interface LossView {
  heading: string;
  sent: Span[];
  seen: Span[];
  blame?: string;
}

/** What `loss.hbs` shows: what was sent beside what the model saw, or our rendering beside the server's. */
export function lossView({ loss, blame }: Pick<CaseFinding, 'loss' | 'blame'>): LossView | undefined {
  if (!loss) return undefined;
  const { sent, seen, lost } = loss;
  const at = lost ? sent.indexOf(lost) : -1;
  const { expected, actual } =
    lost && at >= 0
      ? {
          expected: [
            ...sameSpans(sent.slice(0, at)),
            ...visibleSpans(lost, 'lost'),
            ...sameSpans(sent.slice(at + lost.length)),
          ],
          actual: sameSpans(seen),
        }
      : diffSpans(sent, seen);
  const isShown = ({ text }: Span): boolean => text !== '';
  return {
    heading: lost === undefined ? 'What the chat template gives' : 'What was sent',
    sent: expected.filter(isShown),
    seen: actual.filter(isShown),
    blame: blame && BLAME_TEXTS[blame],
  };
}
