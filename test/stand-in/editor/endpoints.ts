import { createHash } from 'node:crypto';
import { included, itemJson } from '../api/shapes.ts';
import { textOf } from '../content/world.ts';
import { type Handler, json, typed } from '../http.ts';
import { refuse } from '../refusals.ts';
import type { Site } from '../site.ts';
import { asDraft, asEditable, asPublished } from './rewrites.ts';
import type { State } from './state.ts';

const never = () => new Promise<undefined>(() => {});
const md5 = (data) => createHash('md5').update(data).digest('hex');

/** Only the page itself may write: the product calls no write endpoint. */
const fromPage =
  (handler: Handler): Handler =>
  (request) =>
    request.signed ? handler(request) : refuse('signature');

export function installEndpoints(site: Site, state: State) {
  const { route, world } = site;
  const { quirks, drafts } = state;

  const readDraft: Handler = ({ params: { id } }) => {
    if (!world.find('questions', id)) return undefined;
    const draft = drafts.get(id);
    if (!draft) return json(quirks.noDraftIsNull ? null : {});
    const editable_content = quirks.noEditableContent ? '' : draft.content;
    return json({ ...draft, editable_content, excerpt: textOf(draft.content), created_time: 1790000000 });
  };
  const saveDraft = fromPage((request) => {
    const { content, settings } = JSON.parse(request.body);
    drafts.set(request.params.id, { content: asDraft(content), settings });
    return readDraft(request);
  });
  route('GET www/api/v4/questions/:id/draft', readDraft);
  route('POST www/api/v4/questions/:id/draft', saveDraft);
  route('PUT www/api/v4/questions/:id/draft', saveDraft);

  route('GET www/api/v4/questions/:id', (request) => {
    const question = world.find('questions', request.params.id);
    if (!question || !included(request).has('relationship.my_answer')) return undefined;
    const mine = state.myAnswerTo(question);
    const my_answer = mine && { answer_id: BigInt(mine.id), is_deleted: mine.deleted ?? false };
    return json({ ...itemJson(site, question, included(request)), relationship: { my_answer } });
  });

  route('GET www/api/v4/answers/:id', (request) => {
    const answer = world.find('answers', request.params.id);
    if (!answer || !included(request).has('editable_content')) return undefined;
    const settings = state.settingsOf(answer);
    const mayEdit = answer.author === request.viewer && !answer.withheld && !quirks.noEditableContent;
    return json({
      ...itemJson(site, answer, included(request)),
      editable_content: mayEdit ? state.editableOf(answer) : '',
      comment_permission: settings.comment_permission,
      reshipment_settings: settings.reshipment_settings,
    });
  });

  const failure = (code: number, toast_message: string) =>
    json({ code, message: 'fail', toast_message, data: null });

  function publish({ body }) {
    const { hybrid, draft, extra_info } = JSON.parse(body).data;
    const question = world.find('questions', extra_info.question_id);
    const mine = state.myAnswerTo(question);
    state.publishes.push({ questionId: question.id, answerId: draft.contentId, html: hybrid.html });
    if (quirks.publish === 'hang') return never();
    if (quirks.publish === 'fail') return failure(4031, '操作过于频繁，请稍后再试');
    if (mine?.id !== draft.contentId) return failure(103003, '你已经回答过该问题');

    const answer = mine ?? world.addAnswer({ question, author: site.me });
    const editable = asEditable(hybrid.html);
    answer.html = asPublished(editable);
    state.setEditable(answer, editable);
    Object.assign(state.settingsOf(answer), JSON.parse(extra_info.pc_business_params));
    drafts.delete(question.id);
    if (quirks.publish === 'hang-after') return never();
    const result = JSON.stringify({ publish: quirks.publish === 'no-id' ? {} : { id: answer.id } });
    return json({ code: 0, message: 'success', toast_message: '', data: { result } });
  }
  route('POST www/api/v4/content/publish', fromPage(publish));

  function upload({ body }) {
    const { picture } = JSON.parse(body);
    const [, type, base64] = /^data:(.*?);base64,(.*)/s.exec(picture) ?? [];
    if (base64 ? quirks.uploadFails : quirks.remotePictureFails) return refuse('server-error');
    const token = `v2-${md5(picture)}`;
    if (!base64) return json({ src: `https://pic1.zhimg.com/${token}_r.png` });
    state.uploads.push({ token, type, bytes: Buffer.from(base64, 'base64') });
    return json({ src: `https://pic-private.zhihu.com/${token}~resize:1440:q75.png?auth_key=${Date.now()}` });
  }
  route('POST www/api/v4/uploaded_images', fromPage(upload));
  route('GET pic[\\w-]*/\\S+', ({ path }) => {
    const uploaded = state.uploads.find(({ token }) => path.includes(token));
    return uploaded && typed(uploaded.type, uploaded.bytes);
  });
}
