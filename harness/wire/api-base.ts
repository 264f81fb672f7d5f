import { apiOfPath } from './apis.ts';

/** The API base of a URL that may have been copied with an endpoint's path. */
export function apiBase(url: string): string {
  return url.replace(
    /^(\w+:\/\/[^/]*)([^?]*)/,
    (_url, origin, path) => origin + (apiOfPath(path)?.base ?? path),
  );
}

/** What to type instead, if the status may mean that `/v1` is missing from the base or does not belong there. */
export function otherBaseHint(base: string, status: number | undefined, flag: string): string {
  if (status !== 404 && status !== 405) return '';
  const { origin, pathname } = new URL(base);
  const path = pathname.replace(/\/+$/, '');
  const other = path.endsWith('/v1') ? path.slice(0, -'/v1'.length) : `${path}/v1`;
  return ` If the path is what is wrong, try ${flag} ${origin}${other}`;
}
