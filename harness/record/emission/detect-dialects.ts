import { type Dialect, markersOf } from '../../corpus/dialect.ts';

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
  const evidence = seen.join('').length + (opensLikeControl(text, dialect) ? 4 : 0);
  if (evidence === 0) return 0;
  if (!call_markers.some((marker) => seen.includes(marker)) && !opensLikeControl(text, dialect))
    return evidence;

  const syntax = control.split(WHAT_THE_CONTROL_SAYS);
  const lines = syntax.flatMap((fragment) => fragment.match(/[^\s]+/g) ?? []);
  const share = (parts: string[]): number =>
    parts.filter((part) => text.includes(part)).length / parts.length;
  return evidence + (share(lines) * 3 + share(syntax)) / 5;
}

/** A dialect whose calls have no marker is known by how they begin. */
function opensLikeControl(text: string, { control, call_markers }: Dialect): boolean {
  if (call_markers.some((marker) => control.includes(marker))) return false;
  const [opening = ''] = control.split(/(?<=get_weather.)/);
  const pattern = opening
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/ /g, String.raw`\s*`)
    .replace('get_weather', String.raw`[\w.-]+`);
  return new RegExp(`^\\s*${pattern}`).test(text);
}
