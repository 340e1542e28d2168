import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';

// Each NAME.bench.ts beside this file exports `run`, which takes whatever follows its name on the command line.
const names = readdirSync(import.meta.dirname).flatMap((file) => file.match(/^(.+)\.bench\.ts$/)?.[1] ?? []);
const [wanted, ...options] = process.argv.slice(2);

if (wanted !== undefined && !names.includes(wanted)) {
  console.error(`There is no benchmark "${wanted}". Choose from: ${names.join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
for (const name of wanted === undefined ? names : [wanted]) {
  console.log(`\n# ${name}`);
  const { run } = await import(`./${name}.bench.ts`);
  await run(options);
}
