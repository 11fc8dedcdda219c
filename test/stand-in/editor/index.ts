import type { Site } from '../site.ts';
import { installEndpoints } from './endpoints.ts';
import { installMarkup } from './markup.ts';
import { createState, defaultQuirks, defaultSettings } from './state.ts';

/** What this returns becomes `standIn.editor`. See README.md. */
export function installEditor(site: Site) {
  const state = createState(site);
  installEndpoints(site, state);
  installMarkup(site, state);
  return {
    ...state,
    /** As if the member had typed it on the site. */
    setDraft(question, content: string) {
      const mine = state.myAnswerTo(question);
      state.drafts.set(question.id, {
        content,
        settings: mine ? { ...state.settingsOf(mine) } : defaultSettings(),
      });
    },
    draftOf: (question) => state.drafts.get(question.id)?.content,
    /** Undoes the quirks and empties the records. Drafts and answers stay. */
    reset() {
      Object.assign(state.quirks, defaultQuirks());
      state.publishes.length = state.uploads.length = 0;
    },
  };
}
