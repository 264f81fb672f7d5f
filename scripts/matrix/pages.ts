import { existsSync, readFileSync } from 'node:fs';
import { code, plain } from '../../dist/report/bug-report.js';
import { failingBugs, wasJudged } from '../../dist/report/comparison/comparison.js';
import { readRun } from '../../dist/report/comparison/read-run.js';
import { counted, oneLine } from '../../dist/report/wording.js';
import { groupBy } from '../../dist/support/group-by.js';
import { packagePath } from '../../dist/support/package.js';
import { APIS } from '../../dist/wire/apis.js';
import { entryOf, type Fault, faultsOf, type ProjectNotes, readNotes, type Stored } from './faults.ts';
import { compactPath, RUNS } from './targets.ts';

const GENERATED = '<!-- The rest is generated. To update: npm run matrix -- --pages -->\n';
const LONGEST_MESSAGE = 220;

interface Project {
  runs: [Stored, ...Stored[]];
  faults: Fault[];
  notes: ProjectNotes;
}

/** The text of each page, by its path: what was written by hand, and then what the stored results say. */
export function generatedPages(): Map<string, string> {
  const notes = readNotes();
  const stored = RUNS.filter((of) => !of.live && existsSync(packagePath(compactPath(of)))).map((of) => ({
    of,
    ...readRun(packagePath(compactPath(of))),
  }));
  const projects = groupBy(stored, ({ of }) => of.project).map((runs) => ({
    runs,
    faults: faultsOf(runs, notes),
    notes: notes.targets[runs[0].of.project] ?? {},
  }));
  const page = (path: string, blocks: string[]): [string, string] => {
    const [written] = readFileSync(packagePath(path), 'utf8').split(GENERATED);
    return [packagePath(path), `${written}${GENERATED}\n${blocks.join('\n\n')}\n`];
  };
  return new Map([
    page('docs/findings.md', projects.flatMap(section)),
    page('docs/matrix.md', [counts(projects)]),
  ]);
}

function counts(projects: readonly Project[]): string {
  const rows = projects.flatMap(({ runs, faults }) =>
    runs.map((stored) => {
      const { target, api, startedAt } = stored.run;
      const judged = stored.entries.filter(wasJudged);
      const parsed = new Set(
        judged.map(({ dialect }) => dialect).filter((one) => target.claims.includes(one)),
      );
      const count = (...states: Fault['state'][]): number =>
        faults.filter(({ from, state }) => from === stored && states.includes(state)).length;
      return [
        plain(target.name),
        plain(target.version ?? 'unknown'),
        APIS[api].title,
        startedAt.slice(0, 10),
        parsed.size,
        `${judged.length} of ${stored.entries.length}`,
        stored.of.group === 'replay'
          ? failingBugs(stored).length - count('gap', 'policy')
          : `${count('open')} more`,
        count('gap', 'policy'),
      ];
    }),
  );
  const head = [
    'Target',
    'Version',
    'API',
    'Run on',
    'Dialects parsed',
    'Cases judged',
    'Bugs',
    'Gaps and policy',
  ];
  return table(head, rows);
}

function section({ runs, faults, notes }: Project): string[] {
  const onChat = runs.filter(({ of }) => of.group === 'replay');
  const { run, of } = onChat.at(-1) ?? runs[0];
  const version = plain(run.target.version ?? 'an unknown version');
  const tried = [...new Set(runs.map((one) => plain(one.run.target.version ?? 'unknown')))].join(' and ');
  const inState = (state: Fault['state']): Fault[] => faults.filter((fault) => fault.state === state);
  const part = (heading: string, blocks: string[]): string[] =>
    blocks.length > 0 ? [`### ${heading}`, ...blocks] : [];
  const listed = (items: string[]): string[] =>
    items.length > 0 ? [items.map((item) => `- ${item}`).join('\n')] : [];
  const warnings = run.bugs.filter(({ severity }) => severity === 'warning');
  return [
    `## ${plain(run.target.name)}`,
    [
      `Tried: ${tried}, with ${code(of.flags.slice(0, 2).join(' '))}.`,
      notes.remark,
      notes.confirmed && faults.some(({ read }) => read.length > 0) && `✓ means repeated ${notes.confirmed}.`,
    ]
      .filter(Boolean)
      .join(' '),
    ...part(`Open in ${version}`, faultTable(inState('open'), onChat.length > 1)),
    ...part(`Fixed in ${version}`, faultTable(inState('fixed'), true)),
    ...part(`Not tried on ${version}`, faultTable(inState('untried'), true)),
    ...part('Documented gaps, not faults', listed(inState('gap').map(excused))),
    ...part('Our policy, not for filing', listed(inState('policy').map(excused))),
    ...part('Seen with other settings', listed(notes.elsewhere ?? [])),
    ...part(
      'Only warnings',
      listed(warnings.map(({ title, example }) => `${plain(title)} (${code(example.case)})`)),
    ),
  ];
}

function faultTable(faults: readonly Fault[], hasVersions: boolean): string[] {
  const rows = faults.map((fault) => {
    const { bug, versions, example, read } = fault;
    const { findings = [] } = entryOf(fault.from, example)?.detail ?? {};
    const message =
      example === bug.example.case
        ? bug.example.message
        : bug.rules.flatMap((rule) => findings.find((one) => one.rule === rule)?.message ?? [])[0];
    const isNews = message && !message.startsWith(bug.title.slice(0, -1));
    return [
      `**${plain(bug.title)}**`,
      [extentOf(fault), ...(hasVersions ? [`on ${versions.map(plain).join(' and ')}`] : [])].join(', '),
      code(example) + (isNews ? `: ${code(oneLine(message, LONGEST_MESSAGE))}` : ''),
      read
        .map(
          (one) =>
            `${one.fault}${one.isConfirmed ? ' ✓' : ''} (${code(one.cases.find((id) => bug.cases.includes(id)) ?? '')})`,
        )
        .join('<br>'),
    ];
  });
  return rows.length > 0 ? [table(['Bug', 'Shows in', 'Example', 'Faults read in it'], rows)] : [];
}

function extentOf({ bug, cases, from }: Fault): string {
  const api = from.run.api !== 'chat' && `on ${APIS[from.run.api].title}`;
  return [counted(cases.length, 'case'), bug.mode, api].filter(Boolean).join(', ');
}

function excused(fault: Fault): string {
  return `${fault.excuses.join('. ')}. ${plain(fault.bug.title)} (${code(fault.example)}; ${extentOf(fault)}).`;
}

function table(head: string[], rows: (string | number)[][]): string {
  const line = (cells: (string | number)[]): string =>
    `| ${cells.map((cell) => String(cell).replaceAll('|', '\\|')).join(' | ')} |`;
  return [head, head.map(() => '---'), ...rows].map(line).join('\n');
}
