import { isDeepStrictEqual } from 'node:util';

const FILLER = '<p>这一段只是为了让正文有平常的长度，其中有<b>粗体</b>和标点。</p>'.repeat(20);

const holds = (rows, wanted) =>
  isDeepStrictEqual(rows.map((row) => row.id).sort(), wanted.map((row) => row.id).sort());

/** Returns a maker of calls, each with its own check. Nearly all are for new content, which no cache can hold. */
export function soakCalls({ world }, roll) {
  const kinds = ['Answer', 'Article', 'Pin', 'Question'];
  const some = (make) => Array.from({ length: 1 + roll(4) }, make);
  let serial = 0;
  let made = [];

  function add(kind = kinds[roll(kinds.length)], fields = {}) {
    const mark = `标记${++serial}号`;
    const item = world[`add${kind}`]({ html: `<p>${mark}</p>${FILLER}`, ...fields });
    made.push(item);
    return Object.assign(item, { mark });
  }

  const read = ({ id, type, url, mark }, fresh = false) => ({
    tool: 'zhihu_get_content',
    input: { url, fresh },
    check: (result) => result.id === id && result.content_type === type && result.body.startsWith(mark),
  });

  const list = (tool, input, items) => ({ tool, input, check: (result) => holds(result.items, items) });

  /** Several processes ask for these, sometimes at once. */
  const popular = kinds.map((kind) => add(kind));

  const makers = [
    ...Array(4).fill(() => read(add())),
    () => ({ ...read(popular[roll(popular.length)], roll(2) === 0), shared: true }),
    ...Array(2).fill(() => {
      const item = add();
      const comments = some(() => world.addComment(item));
      return {
        tool: 'zhihu_list_comments',
        input: { url: item.url },
        check: (result) => holds(result.comments, comments),
      };
    }),
    () => {
      const root = world.addComment(add());
      const replies = some(() => world.addComment(root));
      return {
        tool: 'zhihu_list_replies',
        input: { comment_id: root.id },
        check: (result) => holds(result.comments, replies),
      };
    },
    () => {
      const followees = some(() => world.addMember());
      return {
        tool: 'zhihu_list_followees',
        input: { url_token: world.addMember({ followees }).token },
        check: (result) => holds(result.users, followees),
      };
    },
    () => {
      const items = some(() => add(kinds[roll(3)]));
      return list('zhihu_list_items', { source: world.addCollection({ items }).url }, items);
    },
    () => {
      const question = add('Question');
      const answers = some(() => add('Answer', { question }));
      return list('zhihu_list_items', { source: question.url }, answers);
    },
    () => {
      const article = add('Article');
      return list('zhihu_search', { query: article.mark }, [article]);
    },
  ];

  return () => {
    const items = (made = []);
    // Otherwise the stand-in's own lists and search would slow down as the run goes on.
    const done = () => items.forEach(({ type, id }) => world[`${type}s`].delete(id));
    return { ...makers[roll(makers.length)](), done };
  };
}
