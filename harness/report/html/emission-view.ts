import type { Emission } from '../../corpus/case.ts';
import { counted } from '../wording.ts';
import { abridged, plainSpans, type Span, visibleSpans } from './spans.ts';

interface EmissionView {
  caption: string;
  hasCuts: boolean;
  parts: { label: string; plain?: boolean; spans: Span[] }[];
  notes: string[];
}

const MOST_CHARACTERS = 3000;
const MOST_SNAPSHOTS = 20;
const ENDINGS: Record<Emission['end'], string> = {
  stop: 'The model stopped by itself.',
  length: 'The token limit cut it off here.',
  error: 'The backend failed here.',
  cancel: 'The generation was cancelled here.',
};

/** `delivered` holds the deltas or snapshots of one variant, when the results kept them. */
export function emissionView(emission: Emission, markers: string[], delivered?: string[]): EmissionView {
  const snapshots = emission.snapshots && (delivered ?? emission.snapshots);
  // A stop sequence or a token limit can end the delivery before the text ends.
  const pieces = snapshots ? [] : (delivered ?? []);
  const sent = pieces.join('');
  const chunks = emission.text.startsWith(sent) ? pieces : [];
  const cutShort = chunks.length > 0 && sent.length < emission.text.length;
  const text = {
    label: 'Text',
    plain: true,
    spans: markedSpans(emission.text, markers, offsetsAfter(chunks)),
  };
  const calls = emission.calls.map((call, index) => ({
    label: `Backend call ${index + 1}`,
    spans: plainSpans(JSON.stringify(call), MOST_CHARACTERS),
  }));
  const reasoning = emission.reasoning
    ? [{ label: 'Backend reasoning', spans: markedSpans(emission.reasoning, markers, []) }]
    : [];
  const hasText = emission.text !== '' || reasoning.length + calls.length === 0;
  return {
    caption: snapshots ? counted(snapshots.length, 'snapshot') : chunksCaption(chunks),
    hasCuts: chunks.length > 1,
    parts: [
      ...reasoning,
      ...(snapshots ? snapshotParts(snapshots, markers) : hasText ? [text] : []),
      ...calls,
    ],
    notes: [
      ...(emission.reasoning_open ? ['The prompt had already opened the reasoning block.'] : []),
      cutShort ? 'Nothing after the last cut was delivered.' : ENDINGS[emission.end],
      ...(emission.error_message ? [`It said: ${emission.error_message}`] : []),
      ...(emission.drops_connection ? ['It broke its connection, and reported nothing.'] : []),
      ...(emission.stream_form ? [`The backend's stream has the form ${emission.stream_form}.`] : []),
      ...(emission.ignores.length > 0 ? [`The backend ignores ${emission.ignores.join(', ')}.`] : []),
    ],
  };
}

function chunksCaption(chunks: string[]): string {
  return chunks.length > 0 ? counted(chunks.length, 'chunk') : '';
}

function offsetsAfter(chunks: string[]): number[] {
  let offset = 0;
  return chunks.map((chunk) => {
    offset += chunk.length;
    return offset;
  });
}

function snapshotParts(snapshots: string[], markers: string[]): EmissionView['parts'] {
  const most = MOST_CHARACTERS / Math.min(snapshots.length, 5);
  const parts = snapshots.map((text, index) => {
    const before = snapshots[index - 1] ?? '';
    const change = text.startsWith(before) ? '' : before.startsWith(text) ? ', shrinks' : ', rewrites';
    return { text, change, label: `Snapshot ${index + 1}${change}`, index };
  });
  const edge = MOST_SNAPSHOTS / 2;
  return parts
    .filter(({ change, index }) => change !== '' || index < edge || index >= parts.length - edge)
    .map(({ text, label }) => ({ label, spans: markedSpans(text, markers, [], most) }));
}

/** A cut may fall inside a marker, which is then marked on both sides of it. */
function markedSpans(text: string, markers: string[], cuts: number[], most = MOST_CHARACTERS): Span[] {
  const isCut = new Set(cuts);
  return abridged(text, most, (start, end) => {
    const part = text.slice(start, end);
    const inMarker = markerMask(part, markers);
    const spans: Span[] = [];
    let from = 0;
    for (let at = 1; at <= part.length; at++) {
      const cut = isCut.has(start + at) && start + at < text.length;
      if (!cut && at < part.length && inMarker[at] === inMarker[from]) continue;
      spans.push(...visibleSpans(part.slice(from, at), inMarker[from] ? 'marker' : undefined));
      if (cut) spans.push({ text: '', style: 'cut' });
      from = at;
    }
    return spans;
  });
}

function markerMask(text: string, markers: string[]): Uint8Array {
  const mask = new Uint8Array(text.length);
  for (const marker of markers.filter(Boolean)) {
    for (let at = text.indexOf(marker); at >= 0; at = text.indexOf(marker, at + marker.length)) {
      mask.fill(1, at, at + marker.length);
    }
  }
  return mask;
}
