import { expect, test } from 'vitest';
import { apiBase, otherBaseHint } from './api-base.ts';

test.each([
  ['http://host/v1/chat/completions', 'http://host/v1'],
  ['http://host:{port}/chat/completions/', 'http://host:{port}'],
  ['http://host/v1/responses?api-version=1', 'http://host/v1?api-version=1'],
  ['http://host/models/v1', 'http://host/models/v1'],
  ['http://host/models', 'http://host/models'],
  ['http://responses', 'http://responses'],
])('the base of %s is %s', (url, base) => {
  expect(apiBase(url)).toBe(base);
});

test('a 404 offers the base with or without /v1, and no other status does', () => {
  expect(otherBaseHint('http://host/', 404, '--url')).toMatch(/try --url http:\/\/host\/v1$/);
  expect(otherBaseHint('http://host/api/v1', 404, '--url')).toMatch(/try --url http:\/\/host\/api$/);
  expect(otherBaseHint('http://host', 401, '--url')).toBe('');
});
