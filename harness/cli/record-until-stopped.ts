import { once } from 'node:events';
import { startProxy } from '../record/proxy/start-proxy.ts';
import type { Recording, RecordSettings } from '../record/recording.ts';
import { startRecorder } from '../record/start-recorder.ts';
import { counted } from '../report/wording.ts';
import { CallproofError } from '../support/errors.ts';
import { checkPort, upstreamUrl } from './address-flags.ts';
import type { RecordArguments } from './record.ts';
import { describeRecording, nextSteps } from './record-output.ts';
import { stopSignal } from './stop-signal.ts';

export async function recordUntilStopped(args: RecordArguments, settings: RecordSettings): Promise<void> {
  const upstream = upstreamOf(args);
  const stop = stopSignal();
  const recorder = startRecorder({
    ...settings,
    rawCompletionFrom: args['raw-completion'] ? upstream.origin : undefined,
  });
  const tally = { exchanges: 0, saved: 0 };
  const latest: Partial<Record<'wireCase' | 'draftCase', Recording>> = {};

  function report(label: string, recording: Recording): void {
    if (recording.wireCase || recording.draftCase) tally.saved++;
    if (recording.wireCase) latest.wireCase = recording;
    if (recording.draftCase) latest.draftCase = recording;
    process.stdout.write(describeRecording(`#${++tally.exchanges} ${label}`, recording));
  }

  try {
    const proxy = await startProxy({
      upstream,
      port: args.port,
      onCapture: async (capture) =>
        report(`${capture.api} ${capture.status}`, await recorder.record(capture)),
      onMiss: (api, reason) => report(api, { masked: [], remarks: [`${reason}.`] }),
    });
    process.stdout.write(
      `Listening on ${proxy.url}\nPoint your client there. Ctrl-C stops. Prompts are ${settings.keepPrompts ? 'saved' : 'dropped'} and ` +
        'what looks like personal data is masked, but read each file before you share it.\n',
    );
    if (!stop.aborted) await once(stop, 'abort');
    recorder.hurry();
    await proxy.close();
  } finally {
    await recorder.close();
  }
  const summary = `\nSaved ${tally.saved} of ${counted(tally.exchanges, 'exchange')}.\n`;
  process.stdout.write(summary + nextSteps(Object.values(latest), settings));
}

function upstreamOf({ upstream = '', port = 0 }: RecordArguments): URL {
  checkPort(port);
  const url = upstreamUrl(upstream);
  if (url.username || url.password || url.search) {
    throw new CallproofError(
      'usage',
      'Take the credentials or query out of --upstream. What your client sends is passed on.',
    );
  }
  if (['127.0.0.1', 'localhost'].includes(url.hostname) && port > 0 && url.port === String(port)) {
    throw new CallproofError('usage', "--port is the upstream's own. The proxy needs another.");
  }
  return url;
}
