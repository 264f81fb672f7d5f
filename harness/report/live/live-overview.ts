import type { LiveRun } from '../../results/format.ts';
import { counted } from '../wording.ts';
import { hardwareText } from './live-wording.ts';
import { rateView } from './rate-view.ts';
import { speedCharts } from './speed-charts.ts';

/** What the top of the page shows of a live run. */
export function liveOverview(live: LiveRun): object {
  return {
    server: rateView(live.server),
    model: rateView(live.model),
    facts: liveFacts(live),
    speed: speedCharts([live]),
  };
}

export function liveFacts(live: LiveRun): { name: string; value: string }[] {
  const { repeat, concurrency, maxTokens, extraBody, requests, tokens, hardware } = live;
  return [
    {
      name: 'Trials',
      value: `${repeat} in each mode, ${concurrency} at a time, up to ${counted(maxTokens, 'token')}`,
    },
    ...(extraBody ? [{ name: 'Extra fields', value: JSON.stringify(extraBody) }] : []),
    { name: 'Cost', value: `${counted(requests, 'request')}, about ${counted(tokens, 'token')}` },
    ...(hardware ? [{ name: 'Hardware', value: hardwareText(hardware) }] : []),
  ];
}
