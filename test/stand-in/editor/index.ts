import type { Site } from '../site.ts';

/** What this returns becomes `standIn.editor`. */
export function installEditor(site: Site) {
  void site;
}
