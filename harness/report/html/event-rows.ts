import type { Finding } from '../../judge/finding.ts';
import type { ShownEvent } from '../../judge/judgement.ts';
import { counted } from '../wording.ts';
import { plainSpans, type Span } from './spans.ts';

type EventRow = { number: number; ms?: string; spans: Span[]; rules: string[] } | { gap: string };

const MOST_UNCUT = 24;
const AT_EACH_END = 4;
const AROUND_OFFENDER = 4;
const MOST_OFFENDERS = 6;
const MOST_CHARACTERS = 600;
const MOST_OFFENDING_CHARACTERS = 4000;

/** The events in order. A long stream is cut to its ends and the surroundings of the offending events. */
export function eventRows(events: ShownEvent[], findings: Finding[]): EventRow[] {
  const offenders = [...new Set(findings.flatMap((finding) => finding.event ?? []))].slice(0, MOST_OFFENDERS);
  const isShown = (index: number): boolean =>
    events.length <= MOST_UNCUT ||
    index < AT_EACH_END ||
    index >= events.length - AT_EACH_END ||
    offenders.some((offender) => Math.abs(offender - index) <= AROUND_OFFENDER);

  const rows: EventRow[] = [];
  let last = -1;
  for (const [index, event] of events.entries()) {
    if (!isShown(index)) continue;
    if (index > last + 1) rows.push({ gap: `${counted(index - last - 1, 'event')} left out` });
    const rules = [...new Set(findings.filter((finding) => finding.event === index).map(({ rule }) => rule))];
    const spans =
      rules.length > 0 || events.length === 1
        ? plainSpans(event.text, MOST_OFFENDING_CHARACTERS)
        : withoutRepeatedEnvelope(event.text, events[last]?.text);
    rows.push({ number: index + 1, ms: event.ms?.toFixed(0), spans, rules });
    last = index;
  }
  return rows;
}

// Most of a chunk is its id, model and time. They are left out only if the row above has the same bytes.
function withoutRepeatedEnvelope(text: string, above = ''): Span[] {
  const start = text.indexOf('{') + 1;
  const end = text.indexOf('"choices"');
  if (start === 0 || end <= start || !above.startsWith(text.slice(0, end))) {
    return plainSpans(text, MOST_CHARACTERS);
  }
  return [
    { text: text.slice(0, start) },
    { text: 'as above', style: 'gap' },
    ...plainSpans(text.slice(end), MOST_CHARACTERS),
  ];
}
