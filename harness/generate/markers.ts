/** `<call>`, `<|end|>`, `[TOOL_CALLS]`, `[[/call]]` or `⟦call⟧`. */
const TAG =
  /(<+[^<>\s]{1,60}>+|\[\[\/?[A-Za-z][\w :-]{1,40}\]\]|\[\/?[A-Za-z][\w :-]{1,40}\]|(?!\p{ASCII})[\p{Ps}\p{Pi}]\S{1,40}?(?!\p{ASCII})[\p{Pe}\p{Pf}])/u;
/** A tag that goes on with a name or an attribute, such as `<function=`, or a code fence of the dialect's own. */
const TAG_HEAD = /<+\/?[^<>\s"']{3,}|\[\[\w{3,}|```(?!json|python|xml|yaml)\w+/g;
const UNUSUAL = /[^\p{L}\p{N}\s_"'`{}[\](),:;.=<>/#*-]/u;
const PUNCTUATION_AT_EDGES = /^["'{}[\](),:;=]+|["'{}[\](),:;=]+$/g;

export function isTag(text: string): boolean {
  return TAG.exec(text)?.[0] === text;
}

export function tagsIn(text: string): string[] {
  return text.split(TAG).filter((_part, index) => index % 2 === 1);
}

/** Tags, single whitespace characters, and the runs between them. Texts are compared by these, so no tag is halved. */
export function atomsOf(text: string): string[] {
  return text.split(TAG).flatMap((part, index) => (index % 2 === 1 ? part : (part.match(/\s|\S+/g) ?? [])));
}

export function wordsOf(text: string): string[] {
  return atomsOf(text).filter((atom) => atom.trim() !== '');
}

export function commonStart(first: string, second: string): string {
  const [own, other] = [atomsOf(first), atomsOf(second)];
  const end = own.findIndex((atom, index) => atom !== other[index]);
  return end < 0 ? first : own.slice(0, end).join('');
}

/** What would not stand in innocent prose, in a piece of a template's own text. */
export function markersIn(syntax: string): string[] {
  return syntax.split(TAG).flatMap((part, index) => {
    if (index % 2 === 1) return part;
    const runs = wordsOf(part.replace(TAG_HEAD, ' ')).map((run) => run.replace(PUNCTUATION_AT_EDGES, ''));
    const isOdd = (run: string): boolean =>
      /^[A-Z][A-Z_]{3,}$/.test(run) || (UNUSUAL.test(run) && !/^\p{ASCII}$/u.test(run));
    return [...(part.match(TAG_HEAD) ?? []), ...runs.filter(isOdd)];
  });
}

/** Whether `closer` pairs with a tag of `text`, as `<|call_end|>` does with `<|call_begin|>`. */
export function closesTagIn(text: string, closer: string): boolean {
  const stem = (tag: string): string =>
    tag.replace(/begin|start|open|prefix|end|stop|close|suffix|\P{L}/giu, '');
  return markersIn(text).some((marker) => stem(marker) === stem(closer));
}
