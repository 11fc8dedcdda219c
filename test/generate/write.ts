import { writeFileSync } from 'node:fs';
import { generatedFiles } from './files.ts';

for (const [file, text] of Object.entries(await generatedFiles())) {
  writeFileSync(new URL(`../../${file}`, import.meta.url), text);
}
