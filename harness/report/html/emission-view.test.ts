import { expect, test } from 'vitest';
import { emission } from '../results.fixture.ts';
import { emissionView } from './emission-view.ts';
import { drawn } from './spans.fixture.ts';

const parts = (view) => view.parts.map(({ label, spans }) => `${label}: ${drawn(spans)}`);

test('markers, cuts and line ends are marked, also where a cut is inside a marker', () => {
  const view = emissionView(emission({ text: 'a b<x>\nc' }), ['<x>'], ['a b<', 'x>\n', 'c']);
  expect(parts(view)).toEqual(['Text: a b«marker:<»«cut:»«marker:x>»«newline:\n»«cut:»c']);
  expect(view.caption).toBe('3 chunks');
});

test('a snapshot that takes text back says so', () => {
  const view = emissionView(emission({ text: 'x', snapshots: ['abc', 'ab', 'x'] }), []);
  expect(parts(view)).toEqual(['Snapshot 1: abc', 'Snapshot 2, shrinks: ab', 'Snapshot 3, rewrites: x']);
});

test("the backend's own fields, an opened block and the ending are shown", () => {
  const fields = { text: '', reasoning: 'Hm', calls: [{ id: 'c' }], reasoning_open: true, end: 'length' };
  const view = emissionView(emission(fields), []);
  expect(parts(view)).toEqual(['Backend reasoning: Hm', 'Backend call 1: {"id":"c"}']);
  expect(view.notes.join(' ')).toMatch(/already opened.*token limit/);
});

test('a delivery that ended early shows where', () => {
  const view = emissionView(emission({ text: 'abcd' }), [], ['ab']);
  expect(parts(view)).toEqual(['Text: ab«cut:»cd']);
  expect(view.notes).toEqual(['Nothing after the last cut was delivered.']);
});
