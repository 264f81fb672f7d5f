import { groupBy } from '../../support/group-by.ts';
import { ACROSS_VARIANTS } from '../summary.ts';
import { isAboutTurn, type Sighting, type Trait } from './traits.ts';

/** The findings that have one cause. `lead` is the trait that the others follow from. */
export interface Cause {
  lead: Trait;
  traits: Trait[];
  sightings: Sighting[];
}

// Which rules can account for a wrong part of the turn, told by the words in their ids so that a new rule needs no entry.
const FRAMING = /messages\/envelope|event-name|item|block|delta-type|part/;
const ACCOUNTS_FOR: Record<string, RegExp> = {
  error: /error|request|round-trip/,
  calls: /choice|index|markup|custom|interleaved/,
  name: /name|tool-choice/,
  arguments: /argument|input|schema|custom|utf8|index|interleaved/,
  text: /content|markup|reasoning|stop\/|limit|format|utf8/,
  finish: /finish|stop-|incomplete|terminal/,
  usage: /usage/,
  framing: FRAMING,
};

/** Rules so general that another often says why they are broken. */
const TOPIC_OF_RULE = new Map([
  ['expect/error', 'error'],
  ['request/accepted', 'error'],
  ['envelope/choices-array', 'error'],
  ['responses/terminal-event', 'error'],
  ['usage/relayed', 'usage'],
  ['messages/error-shape', 'framing'],
]);

// The cases that show these have much else in common, such as a history, so to share them proves nothing.
const APART = /^prompt\/|^stream\/isolated/;
/** For those, what can follow from what. */
const FOLLOWS: [RegExp, RegExp][] = [
  [/^prompt\/schema|^expect\/tool-calls|^tool-choice\//, /^prompt\/tools/],
  [/^prompt\/(order|results)/, /^prompt\/(messages|results|calls)/],
  [/^prompt\/switches/, /tool-choice/],
  [/^prompt\/prefix|^expect\/upstream/, /^prompt\//],
];

function ruleOf({ sightings }: Trait): string {
  return sightings[0]?.finding.rule ?? '';
}

function mayFollow(trait: Trait): boolean {
  return APART.test(ruleOf(trait)) && FOLLOWS.some(([effect]) => effect.test(ruleOf(trait)));
}

function topicOf(trait: Trait): string | undefined {
  return TOPIC_OF_RULE.get(ruleOf(trait));
}

interface Node {
  trait: Trait;
  /** Each is a case in one API and mode. */
  places: Set<string>;
  isError: boolean;
  parent?: Node;
}

/** A trait joins another that shows wherever it does, if that is more than chance. */
export function joinTraits(traits: readonly Trait[]): Cause[] {
  // A parent comes after its children, so there is no circle. Of equals, a broken rule says more than a miss.
  const rank = ({ trait, isError }: Node): number =>
    !isError ? 0 : trait.miss ? 1 : topicOf(trait) || mayFollow(trait) ? 2 : 3;
  const nodes = traits.map(nodeOf).sort((a, b) => a.places.size - b.places.size || rank(a) - rank(b));
  const missAt = new Map(
    nodes.flatMap((node) => (node.trait.miss ? [...node.places].map((place) => [place, node] as const) : [])),
  );
  for (const [place, node] of nodes.entries())
    node.parent = nodes.slice(place + 1).find((other) => followsFrom(node, other, missAt));

  const parents = new Set(nodes.map(({ parent }) => parent));
  const rootOf = (node: Node): Node => (node.parent ? rootOf(node.parent) : node);
  const owned = nodes.flatMap((node) => {
    const isSpread = !node.parent && !parents.has(node) && comesOnlyWithMisses(node, missAt);
    return node.trait.sightings.map((sighting) => ({
      sighting,
      trait: node.trait,
      root: rootOf((isSpread && missAt.get(placeOf(sighting))) || node),
    }));
  });
  return groupBy(owned, ({ root }) => root.trait.id).map((group) => ({
    lead: group[0].root.trait,
    traits: [...new Set(group.map(({ trait }) => trait))],
    sightings: group.map(({ sighting }) => sighting),
  }));
}

function nodeOf(trait: Trait): Node {
  const own = trait.sightings.filter(({ finding }) => finding.rule !== ACROSS_VARIANTS);
  const told = new Set(own.map(({ result }) => result));
  // That two variants differ is reported on the later one, which may be the sound one.
  const telling = trait.sightings.filter(
    ({ result, finding }) => finding.rule !== ACROSS_VARIANTS || !told.has(result),
  );
  return {
    trait,
    places: new Set(telling.map(placeOf)),
    isError: trait.sightings.some(({ finding }) => finding.severity === 'error'),
  };
}

function placeOf({ result, finding }: Sighting): string {
  return `${finding.api} ${finding.mode} ${result.id}`;
}

function followsFrom(child: Node, parent: Node, missAt: ReadonlyMap<string, Node>): boolean {
  if (child.isError && !parent.isError) return false;
  // A harder case may only be warned of for what most cases fail.
  const isMilder = !child.isError && isAboutTurn(ruleOf(child.trait)) && parent.trait.isUsual;
  if (
    isMilder &&
    parent.trait.miss &&
    parent.trait.sightings.some(({ finding }) => finding.rule === ruleOf(child.trait))
  )
    return true;
  if (![...child.places].every((place) => parent.places.has(place))) return false;
  const [rule, cause] = [ruleOf(child.trait), ruleOf(parent.trait)];
  if ([rule, cause].some((one) => APART.test(one)))
    return FOLLOWS.some(([a, b]) => a.test(rule) && b.test(`${cause} ${parent.trait.id}`));
  if (!parent.trait.isUsual) return true;
  if (parent.trait.miss) return accountsFor(child.trait, parent.trait.miss.topics);
  if (child.trait.miss) {
    // A rule that is mostly broken beside a right turn is not what makes a turn wrong.
    const modes = new Set([...child.places].map((place) => place.split(' ')[1]));
    const places = parent.trait.sightings.filter(({ finding }) => modes.has(finding.mode)).map(placeOf);
    const missed = places.filter((place) => missAt.has(place));
    return missed.length * 2 >= places.length && accountsFor(parent.trait, child.trait.miss.topics);
  }
  const topic = topicOf(child.trait);
  if (topic && ACCOUNTS_FOR[topic]?.test(`${parent.trait.id} ${cause}`)) return true;
  const isAkin = rule.split('/')[0] === cause.split('/')[0];
  return isAkin && !child.isError && parent.isError && sharesEvents(child.trait, parent.trait);
}

function accountsFor(trait: Trait, topics: ReadonlySet<string>): boolean {
  const names = `${trait.id} ${ruleOf(trait)}`;
  return FRAMING.test(names) || [...topics].some((topic) => ACCOUNTS_FOR[topic]?.test(names));
}

/** Each finding of the first is at an event of a stream at which the second has one too. */
function sharesEvents(first: Trait, second: Trait): boolean {
  const eventOf = (sighting: Sighting): string => {
    const { split, step, trial, event } = sighting.finding;
    return `${placeOf(sighting)} ${split} ${step} ${trial} ${event}`;
  };
  const events = new Set(second.sightings.map(eventOf));
  return first.sightings.every(
    (sighting) => sighting.finding.mode === 'streamed' && events.has(eventOf(sighting)),
  );
}

/** Such a rule only restates what is wrong with each turn, so each finding goes to the miss of its own case. */
function comesOnlyWithMisses({ trait, places, isError }: Node, missAt: ReadonlyMap<string, Node>): boolean {
  return (
    !trait.miss &&
    !APART.test(ruleOf(trait)) &&
    [...places].every((place) => {
      const { miss, isUsual } = missAt.get(place)?.trait ?? {};
      return miss && (!isUsual || accountsFor(trait, miss.topics) || (!isError && !trait.isUsual));
    })
  );
}
