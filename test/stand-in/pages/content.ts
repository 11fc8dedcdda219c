import { opaque } from '../api/paging.ts';
import { type View, whole } from '../api/shapes.ts';
import { type Answer, byVotes, type Question, titleOf } from '../content/world.ts';
import { escapeHtml, redirect, type Request, WWW } from '../http.ts';
import type { Site } from '../site.ts';
import {
  answerDom,
  articleDom,
  COMMENTS_SCRIPT,
  commentsButton,
  entitiesOf,
  pinDom,
  richText,
} from './items.ts';
import { page } from './layout.ts';

const FIRST_ANSWERS = 5;

export const viewFor = ({ viewer }: Request): View => ({ ...whole, guest: !viewer });

const questionHeader = (
  question: Question,
  answerCount: number,
) => `<meta itemprop="name" content="${escapeHtml(question.title)}">
<meta itemprop="url" content="${question.url}"><meta itemprop="answerCount" content="${answerCount}">
<div class="QuestionHeader"><h1 class="QuestionHeader-title">${escapeHtml(question.title)}</h1>
<div class="QuestionRichText">${richText(question.html)}</div>
<div class="QuestionHeader-footer"><div class="QuestionButtonGroup"><button type="button" class="Button Button--blue">\u200b写回答</button></div>
<div class="GoodQuestionAction"><button type="button" class="Button GoodQuestionAction-commonBtn">\u200b好问题 ${question.votes}</button></div>
<div class="QuestionHeader-Comment">${commentsButton(question)}</div></div></div>
<div id="AnswerFormPortalContainer"></div>`;

/** A question's page, or with `answer` that answer's page, which shows other answers too. */
export function questionPage(site: Site, request: Request, question: Question, answer?: Answer) {
  const view = viewFor(request);
  const all = byVotes(site.world.answersTo(question));
  const listed = all.filter((other) => other !== answer).slice(0, answer ? 2 : FIRST_ANSWERS);
  const list = listed.map((each) => `<div class="List-item">${answerDom(each, view)}</div>`).join('');
  const answersDom = answer
    ? `<div class="QuestionAnswer-content">${answerDom(answer, view)}</div><div class="MoreAnswers">${list}</div>`
    : `<div class="QuestionAnswers-answers">${list}</div>`;
  const order = {
    ids: listed.map(({ id }) => ({ type: 'question_feed_card', targetType: 'answer', target: id })),
    next: `${WWW}/api/v4/questions/${question.id}/feeds?cursor=${opaque(FIRST_ANSWERS)}&include=data[*].content,voteup_count,comment_count,excerpt&limit=5&order=default`,
    isDrained: all.length <= FIRST_ANSWERS || view.guest,
    needForceLogin: view.guest,
  };
  return page(request, {
    title: question.title,
    spanName: answer ? 'AnswerPage' : 'QuestionPage',
    main: `<div class="QuestionPage">${questionHeader(question, all.length)}${answersDom}</div>`,
    entities: entitiesOf(site, [question, ...listed.toReversed(), ...(answer ? [answer] : [])], view),
    state: { question: { answers: answer ? {} : { [question.id]: order } } },
    tail:
      COMMENTS_SCRIPT + site.pageExtensions.map((extend) => extend({ request, question, answer })).join(''),
  });
}

export function installContentPages(site: Site) {
  const itemRoute = (address: string, kind: string, answer) =>
    site.route(`GET ${address}`, (request) => {
      const item = site.world.find(kind, request.params.id);
      return item && answer(item, request);
    });
  const itemPage = (spanName: string, dom) => (item, request: Request) =>
    page(request, {
      title: titleOf(item) || `${item.author.name} 的想法`,
      spanName,
      main: dom(item, viewFor(request)),
      entities: entitiesOf(site, [item], viewFor(request)),
      tail: COMMENTS_SCRIPT,
    });

  itemRoute('www/question/:id', 'questions', (question, request) =>
    question.landsOnHome ? redirect(`${WWW}/`) : questionPage(site, request, question),
  );
  itemRoute('www/question/:question/answer/:id', 'answers', (answer, request) =>
    questionPage(site, request, answer.question, answer),
  );
  itemRoute('www/answer/:id', 'answers', (answer) => redirect(answer.url));
  itemRoute('zhuanlan/p/:id', 'articles', itemPage('Post', articleDom));
  itemRoute('www/pin/:id', 'pins', itemPage('PinPage', pinDom));
  itemRoute(
    'www/zvideo/:id',
    'zvideos',
    itemPage('ZVideoPage', ({ title }) => `<h1 class="ZVideo-title">${escapeHtml(title)}</h1>`),
  );
}
