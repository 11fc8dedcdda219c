import { addHostile } from './hostile.ts';
import { commentPicture, paragraphs } from './markup.ts';
import { hotTitles, ideas, remarks, showcaseAnswer, showcaseArticle } from './showcase.ts';
import { byTime, type Item, type Member, pictureUrl, type World } from './world.ts';

const people = [
  ['lin-wanqing', '林晚晴', '信号处理工程师，喜欢把公式画出来'],
  ['zhou-yuanshan', '周远山', '统计学教师'],
  ['su-xiaoman', '苏小满', '写代码，也写游记'],
  ['Chen.Mo', '陈墨', '编译器与旧书'],
  ['gu-qinghe', '顾清和', '物理系博士生'],
  ['ye-zhiqiu', '叶知秋', '科普编辑'],
  ['tang-yuan', '汤圆不圆', '在学线性代数'],
  ['20260901', '江上舟', '业余观鸟，专业调参'],
];

function addMembers(world: World) {
  const me = world.addMember({ token: 'shen-xinghe', name: '沈星河', headline: '边读边记', followers: 128 });
  const named = people.map(([token, name, headline], index) =>
    world.addMember({ token, name, headline, followers: Math.round(48213 / (index + 1)) }),
  );
  const others = Array.from({ length: 36 }, (_, index) =>
    world.addMember({
      token: `reader-${index + 1}`,
      name:
        '许何宋程陆方'[index % 6] +
        ['听澜', '南乔', '知行', '望舒', '一苇', '初晴'][(index + Math.floor(index / 6)) % 6],
      headline: `最近在琢磨${ideas[index % ideas.length][0]}`,
      followers: 900 - index * 23,
    }),
  );
  const org = world.addMember({
    token: 'shan-hai-lab',
    name: '山海实验室',
    headline: '把科学讲明白',
    isOrg: true,
    followers: 90210,
  });
  me.followees.push(...named, org, ...others);
  named[0].followees.push(...named.slice(1, 4));
  return { me, org, crowd: [...named, ...others] };
}

/** 25 threads. The first has 25 replies, the second one, and the third a picture. */
function addDiscussion(world: World, item: Item, crowd: Member[]) {
  const readers = crowd.filter((member) => member !== item.author);
  const say = (target, index: number, fields = {}) =>
    world.addComment(target, { author: readers[index], html: remarks[index % remarks.length], ...fields });

  const thread = say(item, 0, { html: '讲得太清楚了。如果条件不那么理想，结论还成立吗？', likes: 326 });
  const reply = world.addComment(thread, {
    html: '好问题。大体成立，只是误差要另外估计，下一篇会细说。',
    likes: 154,
  });
  say(reply, 0, { html: '明白了，谢谢！', likes: 12 });
  for (let index = 2; index < 25; index++) say(thread, index);
  const praise = say(item, 1, { html: '<p>学了三年，今天才算真的懂了。</p>', likes: 208 });
  world.addComment(praise, { html: '能帮上忙就好[爱]', likes: 41 });
  say(item, 2, { html: `照着画了一张，交作业。${commentPicture('作业')}`, likes: 97 });
  for (let index = 3; index < 25; index++) say(item, index, { likes: 50 - index * 2 });
  return thread;
}

function addOddities(world: World) {
  const author = world.addMember({ token: 'odd-cases', name: '边角料' });
  const html = paragraphs('这是人人可见的开头。', '这是其余的部分。');
  const answer = (title: string, fields) =>
    world.addAnswer({ question: world.addQuestion({ title, author }), author, html, ...fields });
  const closed = (commentsClosed) => answer('评论区为什么关了？', { commentsClosed });
  const nobody = { ...author, id: '', token: '', name: '匿名用户' };
  return {
    truncated: answer('只能看到开头的回答是什么样的？', { withheld: 'truncated' }),
    flaggedButWhole: answer('被标记却完整的回答是什么样的？', { withheld: 'flag-only' }),
    paid: answer('付费回答是什么样的？', { withheld: 'paid' }),
    anonymous: answer('匿名回答是什么样的？', { author: nobody }),
    empty: answer('空白的回答是什么样的？', { html: '' }),
    closedComments: {
      forbidden: closed('forbidden'),
      endless: closed('endless'),
      missing: closed('missing'),
      notice: closed('notice'),
    },
    deletedPin: world.addPin({ id: '2060006380807968738', author, deleted: true }),
    landsOnHome: world.addQuestion({ author, landsOnHome: true }),
    banned: world.addMember({ token: 'banned', banned: true }),
    hostile: addHostile(world),
  };
}

export function addSamples(world: World) {
  const { me, org, crowd } = addMembers(world);
  const [author, teacher, traveller] = crowd;

  const question = world.addQuestion({
    title: '有哪些数学概念，理解之后改变了你看世界的方式？',
    html: paragraphs('不必高深，最好能配一个生活里的例子。'),
    author: crowd[6],
    votes: 612,
  });
  const answer = world.addAnswer({ question, author: teacher, html: showcaseAnswer, votes: 8642 });
  crowd.slice(2, 35).forEach((member, index) => {
    const [name, text] = ideas[index % ideas.length];
    const html = paragraphs(
      `${['对我来说是', '我想推荐', '当然是'][Math.floor(index / ideas.length)]}<b>${name}</b>。`,
      text,
    );
    world.addAnswer({ question, author: member, html, votes: Math.round(5200 / (index + 2)) });
  });

  const hot = hotTitles.map((title, index) =>
    world.addQuestion({
      title,
      author: crowd[index + 8],
      html: paragraphs('想听听大家的经验和看法。'),
      votes: 300 - index * 20,
    }),
  );
  const advice = paragraphs(
    '先从亲手观察开始，把看到的记下来，再去书里找解释。',
    '慢一点没有关系，重要的是每一步都想明白。',
  );
  const replies = hot.map((each, index) =>
    world.addAnswer({ question: each, author: crowd[index % 4], html: advice, votes: 940 - index * 70 }),
  );
  const myAnswer = world.addAnswer({
    question: hot[6],
    author: me,
    html: paragraphs('我只记三件事：问题、方法和<b>没看懂的地方</b>。', '一周后再读一遍笔记。'),
    votes: 36,
  });
  const unanswered = world.addQuestion({
    title: '怎样直观地理解卷积？',
    html: paragraphs('公式看得懂，但不明白为什么要翻转。'),
    author: crowd[6],
  });

  const notes = ideas.slice(0, 5).map(([name, text], index) =>
    world.addArticle({
      author,
      title: `数学小札：${name}`,
      html: paragraphs(text),
      votes: 410 - index * 55,
    }),
  );
  const video = world.addVideo({ author: org, title: '三分钟看懂傅里叶级数', votes: 770 });
  const plainPin = world.addPin({ author, html: '今天的收获：想不明白的时候，先画一张图。', votes: 58 });
  const pin = world.addPin({
    author: traveller,
    title: '山里的两天',
    html: '清晨五点出发，赶上了云海。<br>下山时想通了困扰一周的 bug。',
    pictures: [pictureUrl('云海'), pictureUrl('下山')],
    votes: 233,
  });
  const repost = world.addPin({
    author,
    html: '这几道山脊，正好拿来当下一篇的配图。',
    origin: pin,
    votes: 41,
  });
  const article = world.addArticle({
    author,
    title: '把远山拆成正弦波：傅里叶变换入门',
    html: showcaseArticle(question),
    cover: pictureUrl('封面'),
    votes: 3721,
  });

  const thread = addDiscussion(world, article, crowd);
  const answerThread = addDiscussion(world, answer, crowd);
  world.addComment(world.addComment(pin, { author, html: '太美了，这是哪座山？', likes: 9 }), {
    html: '老家后面的无名小山。',
  });
  world.addComment(question, { author: traveller, html: '好问题，蹲一个答案。', likes: 5 });

  world.feeds.hot.push(question, ...hot);
  world.feeds.following.push(...byTime([article, repost, pin, plainPin, answer, ...notes, ...replies]));
  world.feeds.recommended.push(answer, article, pin, video, ...replies, ...notes);
  const collection = world.addCollection({
    title: '值得重读',
    description: '常看常新',
    author: me,
    items: [article, answer, pin, ...notes.slice(0, 2)],
  });
  const longCollection = world.addCollection({
    title: '数学之美',
    author: me,
    items: world.answersTo(question),
  });
  const column = world.addColumn({
    title: '看得见的数学',
    description: '用图讲公式',
    author,
    items: [article, ...notes, replies[0], plainPin, video],
  });

  return {
    ...{ me, author, org, question, unanswered, answer, myAnswer, article, pin, plainPin, repost, video },
    ...{ thread, answerThread, collection, longCollection, column },
    ...addOddities(world),
  };
}
