import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { converse } from './converse.ts';
import { VERBS } from './verbs.ts';

const HELP = `Usage: npm run -s cli -- VERB

Reads one JSON request a line and answers each with one JSON line. See docs/developers/cli.md.

${Object.entries(VERBS)
  .map(([name, { summary }]) => `  ${name.padEnd(9)}${summary}`)
  .join('\n')}`;

async function main(): Promise<number> {
  const { values, positionals } = parseArgs({
    options: { help: { type: 'boolean', short: 'h' } },
    allowPositionals: true,
  });
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  const [name, ...extra] = positionals;
  if (name === undefined || extra.length > 0) throw new Error('Give exactly one verb.');
  const verb = Object.hasOwn(VERBS, name) ? VERBS[name] : undefined;
  if (!verb) throw new Error(`There is no verb "${name}".`);
  return converse(verb, createInterface({ input: process.stdin, crlfDelay: Infinity }), console.log);
}

process.exitCode = await main().catch((error: Error) => {
  console.error(`${error.message}\n\n${HELP}`);
  return 2;
});
