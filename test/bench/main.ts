import { cpus } from 'node:os';
import { commandLine } from './command-line.ts';
import { editor } from './editor.ts';
import { measureFloors } from './floors.ts';
import { idle } from './idle.ts';
import { mcp } from './mcp.ts';
import { offline } from './offline.ts';
import { scrolling } from './scrolling.ts';
import { soak } from './soak.ts';

/** Each yields rows of measure, result, floor and target. */
const sections = { editor, mcp, commandLine, offline, scrolling, idle, soak };

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(sections);
const unknown = chosen.find((name) => !Object.hasOwn(sections, name));
if (unknown) throw new Error(`${unknown} is not one of: ${Object.keys(sections).join(', ')}.`);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}, ${process.platform}`);
const floors = await measureFloors();
for (const name of chosen) {
  console.log(`\n## ${name}\n\n| Measure | Result | Floor | Target |\n| --- | --- | --- | --- |`);
  for await (const [measure, result, floor = '', target = ''] of sections[name](floors)) {
    console.log(`| ${measure} | ${result} | ${floor} | ${target} |`);
  }
}
process.exit();
