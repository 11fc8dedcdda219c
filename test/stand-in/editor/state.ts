import type { Answer, Question } from '../content/world.ts';
import type { Site } from '../site.ts';

export const defaultQuirks = () => ({
  /** After its request, a draft takes this long to reach the editor, where it replaces whatever was typed. */
  draftDelayMs: 300,
  autosaveDelayMs: 400,
  pasteLagMs: 0,
  /** A paste drops references, cards, mentions, captions, `pre lang` and pictures on the private host. */
  pasteDropsUnknown: false,
  /** `hang` never answers and publishes nothing; `hang-after` publishes and never answers. */
  publish: 'ok' as 'ok' | 'fail' | 'hang' | 'hang-after' | 'no-id',
  uploadFails: false,
  remotePictureFails: false,
  /** `editable_content` is an empty string. */
  noEditableContent: false,
  /** "No draft" is `null` and not `{}`. */
  noDraftIsNull: false,
  /** An answered question shows 编辑回答 and not 查看我的回答. */
  answeredShowsEdit: false,
  /** One's own answer has the older 修改 button. */
  oldEditButton: false,
  /** A sticky header lies over its own copy of the button. */
  stickyHeader: false,
  /** The editor forgets the answer's settings and starts from the defaults. */
  resetsSettings: false,
});

export const defaultSettings = () => ({
  comment_permission: 'all',
  reshipment_settings: 'allowed',
  disclaimer_type: 'none',
  disclaimer_status: 'close',
  can_reward: false,
  table_of_contents_enabled: false,
});

export function createState({ world, me }: Site) {
  const settings = new Map<string, ReturnType<typeof defaultSettings>>();
  const editable = new Map<string, { published: string; html: string }>();
  return {
    quirks: defaultQuirks(),
    /** By question id. */
    drafts: new Map<string, { content: string; settings: object }>(),
    /** One entry for each publish request that arrived, whatever became of it. */
    publishes: [] as { questionId: string; answerId?: string; html: string }[],
    /** One entry for each file that was uploaded. */
    uploads: [] as { token: string; type: string; bytes: Buffer }[],
    /** Deleted or not. */
    myAnswerTo: (question: Question) =>
      [...world.answers.values()].find((answer) => answer.question === question && answer.author === me),
    settingsOf({ id }: Answer) {
      if (!settings.has(id)) settings.set(id, defaultSettings());
      return settings.get(id);
    },
    editableOf: ({ id, html }: Answer) =>
      editable.get(id)?.published === html ? editable.get(id).html : html,
    setEditable: (answer: Answer, html: string) => editable.set(answer.id, { published: answer.html, html }),
  };
}

export type State = ReturnType<typeof createState>;
