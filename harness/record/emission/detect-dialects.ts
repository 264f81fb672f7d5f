import { type Dialect, markersOf } from '../../corpus/dialect.ts';
import { escapeRegExp } from '../../support/text.ts';

const WHAT_THE_CONTROL_SAYS = /get_weather|city|Oslo/;

/** The dialects that fit the text best: several if they cannot be told apart, none if it has no markup. */
export function detectDialects(text: string, dialects: Iterable<Dialect>): Dialect[] {
  const fits = [...dialects].map((dialect) => ({ dialect, score: scoreOf(text, dialect) }));
  const best = Math.max(...fits.map(({ score }) => score));
  return best > 0 ? fits.filter(({ score }) => score === best).map(({ dialect }) => dialect) : [];
}

/** Markers decide. Between dialects that share them, the syntax of the control call does. */
function scoreOf(text: string, dialect: Dialect): number {
  const { call_markers, control } = dialect;
  const seen = markersOf(dialect).filter((marker) => text.includes(marker));
  const evidence = seen.join('').length;
  const isBareCall = opensLikeControl(text, dialect);
  if (!isBareCall && !call_markers.some((marker) => seen.includes(marker))) return evidence;

  const syntax = control.split(WHAT_THE_CONTROL_SAYS);
  const words = syntax.flatMap((fragment) => fragment.match(/<[^<>\s]*>?|[^\s<]+/g) ?? []);
  const share = (parts: string[]): number =>
    parts.filter((part) => text.includes(part)).length / parts.length;
  const opensAlike = new RegExp(`${escapeRegExp(syntax[0] ?? '')}\\w`).test(text);
  // All of this together weighs less than one character of a marker.
  return evidence + (Number(opensAlike) * 4 + share(words) * 3 + share(syntax)) / 9;
}

/** A dialect whose calls have no marker is known by how they begin. */
function opensLikeControl(text: string, { control, call_markers }: Dialect): boolean {
  if (call_markers.some((marker) => control.includes(marker))) return false;
  const [opening = ''] = control.split(/(?<=get_weather.)/);
  const pattern = escapeRegExp(opening)
    .replace(/ /g, String.raw`\s*`)
    .replace('get_weather', String.raw`[\w.-]+`);
  return new RegExp(`^\\s*${pattern}`).test(text);
}
