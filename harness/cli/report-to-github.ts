// The action runs this file with the path of a results.json. It is no command of callproof.
import { appendFileSync } from 'node:fs';
import { annotations, markdownSummary } from '../report/github.ts';
import { readResults } from '../results/read-results.ts';

const results = readResults(process.argv[2] ?? '');
const summaryPath = process.env.GITHUB_STEP_SUMMARY;
if (summaryPath) appendFileSync(summaryPath, markdownSummary(results));
process.stdout.write(annotations(results));
