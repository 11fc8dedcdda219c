import { manifestFiles } from './manifest.ts';
import { toolReference } from './tool-reference.ts';

/** The text that each generated file should have, by its path from the root. */
export const generatedFiles = async () => ({ ...(await manifestFiles()), 'docs/tools.md': toolReference() });
