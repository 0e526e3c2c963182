/** Runs the benchmarks in `scripts/benchmarks`, or those whose names are given. */
import { readdirSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { run } from './support/run';

const wanted = process.argv.slice(2);
const names = readdirSync('scripts/benchmarks')
  .map((file) => file.replace(/\.ts$/, ''))
  .filter((name) => wanted.length === 0 || wanted.includes(name));

const memory = Math.round(totalmem() / 2 ** 30);
console.log(
  `${cpus().length} × ${cpus()[0]?.model}, ${memory} GiB, Node.js ${process.versions.node}`,
);
for (const name of names) {
  console.log(`\n${name}`);
  if (!run('tsx', [`scripts/benchmarks/${name}.ts`])) process.exitCode = 1;
}
