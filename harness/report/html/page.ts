import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { packagePath } from '../../support/package.ts';

/** The fragment is the id of the case's element, so the link also works without scripts. */
export function caseLink(id: string): string {
  return `#case/${encode(id)}`;
}

export function filterLink(filters: Record<string, string>): string {
  const pairs = Object.entries(filters).map(([name, value]) => `${name}=${encode(value)}`);
  return `#${pairs.join('&')}`;
}

function encode(text: string): string {
  return encodeURIComponent(text.toWellFormed()).replaceAll('%2F', '/');
}

/** What a page holds inline, with the hashes by which its policy allows just that. */
interface PageAssets {
  style: string;
  script: string;
  styleHash: string;
  scriptHash: string;
}

export function pageAssets(sheets: readonly string[], moreStyle = ''): PageAssets {
  const style = sheets.map((name) => readAsset(`reports/templates/${name}.css`)).join('') + moreStyle;
  const script = readAsset('dist/report/html/page-script.js');
  return { style, script, styleHash: hashOf(style), scriptHash: hashOf(script) };
}

// A browser hashes the text after it has turned CRLF into LF.
function readAsset(path: string): string {
  return readFileSync(packagePath(path), 'utf8').replaceAll('\r\n', '\n');
}

function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('base64');
}
