import { createHash } from 'node:crypto';
import { WWW, ZHUANLAN } from '../http.ts';

export interface Member {
  id: string;
  token: string;
  url: string;
  name: string;
  headline: string;
  avatar: string;
  followers: number;
  followees: Member[];
  isOrg?: boolean;
  banned?: boolean;
}

interface Post {
  id: string;
  url: string;
  author: Member;
  html: string;
  /** Unix seconds. */
  created: number;
  updated: number;
  votes: number;
  comments: Comment[];
  commentsClosed?: 'forbidden' | 'endless' | 'missing' | 'notice';
  /** `flag-only` marks a text that is whole all the same. */
  withheld?: 'truncated' | 'paid' | 'flag-only';
  deleted?: boolean;
}

export type Question = Post & { type: 'question'; title: string; landsOnHome?: boolean };
export type Answer = Post & { type: 'answer'; question: Question };
export type Article = Post & { type: 'article'; title: string; cover?: string };
export type Pin = Post & { type: 'pin'; title?: string; pictures: string[]; origin?: Pin; blocks?: object[] };
export type Video = Post & { type: 'zvideo'; title: string };
export type Item = Question | Answer | Article | Pin | Video;

export interface Comment {
  id: string;
  on: Item;
  author: Member;
  html: string;
  created: number;
  likes: number;
  replies: Comment[];
  /** The comment that this one answers, and the top of its thread. */
  parent?: Comment;
  root?: Comment;
  deleted?: boolean;
}

export interface Shelf {
  id: string;
  url: string;
  title: string;
  description: string;
  author: Member;
  items: Item[];
}

const EPOCH = Date.UTC(2026, 8, 1, 2) / 1000;
const hash = (text: string) => createHash('md5').update(text).digest('hex');

export const pictureUrl = (name: string) => `https://pic1.zhimg.com/v2-${hash(name)}_r.png`;
export const textOf = (html: string) => html.replace(/<noscript>.*?<\/noscript>|<[^>]*>/g, '');

/** Everything that the site holds. The objects are live: change one, and the next reply shows it. */
export function createWorld() {
  let serial = 0;
  // Odd and above 2^53, so a reader that rounds an id asks for something that does not exist.
  const nextId = () => String(2050000000000000001n + BigInt(++serial) * 1000003002n);

  function post<T extends Item>(
    shelf: Map<string, T>,
    fields: Partial<T>,
    defaults,
    urlOf: (item: T) => string,
  ): T {
    const id = nextId();
    const created = fields.created ?? EPOCH + serial * 5400;
    const [, author] = world.members.values();
    const item = {
      id,
      author,
      html: '<p>正文。</p>',
      created,
      updated: created,
      votes: 0,
      comments: [],
      ...defaults,
      ...fields,
    };
    item.url = urlOf(item);
    shelf.set(item.id, item);
    return item;
  }

  function shelve(shelves: Map<string, Shelf>, kind: string, id: string, fields: Partial<Shelf>) {
    const [author] = world.members.values();
    const shelf = {
      id,
      url: `${WWW}/${kind}/${fields.id ?? id}`,
      title: '未命名',
      description: '',
      author,
      items: [],
      ...fields,
    };
    shelves.set(shelf.id, shelf);
    return shelf;
  }

  const world = {
    /** By URL token. */
    members: new Map<string, Member>(),
    questions: new Map<string, Question>(),
    answers: new Map<string, Answer>(),
    articles: new Map<string, Article>(),
    pins: new Map<string, Pin>(),
    zvideos: new Map<string, Video>(),
    comments: new Map<string, Comment>(),
    collections: new Map<string, Shelf>(),
    columns: new Map<string, Shelf>(),
    feeds: { hot: [] as Question[], following: [] as Item[], recommended: [] as Item[] },

    addMember(fields: Partial<Member> = {}): Member {
      const token = fields.token ?? `member-${++serial}`;
      const member = {
        id: hash(token),
        token,
        url: `${WWW}/${fields.isOrg ? 'org' : 'people'}/${token}`,
        name: token,
        headline: '',
        avatar: `https://picx.zhimg.com/v2-${hash(token)}_l.png`,
        followers: 0,
        followees: [],
        ...fields,
      };
      world.members.set(token, member);
      return member;
    },
    addQuestion: (fields: Partial<Question> = {}): Question =>
      post(
        world.questions,
        fields,
        { type: 'question', title: '一个问题？' },
        ({ id }) => `${WWW}/question/${id}`,
      ),
    addAnswer: (fields: Partial<Answer> = {}): Answer =>
      post(
        world.answers,
        fields,
        { type: 'answer', question: fields.question ?? world.addQuestion() },
        ({ id, question }) => `${question.url}/answer/${id}`,
      ),
    addArticle: (fields: Partial<Article> = {}): Article =>
      post(world.articles, fields, { type: 'article', title: '一篇文章' }, ({ id }) => `${ZHUANLAN}/p/${id}`),
    addPin: (fields: Partial<Pin> = {}): Pin =>
      post(
        world.pins,
        fields,
        { type: 'pin', html: '一条想法。', pictures: [] },
        ({ id }) => `${WWW}/pin/${id}`,
      ),
    addVideo: (fields: Partial<Video> = {}): Video =>
      post(world.zvideos, fields, { type: 'zvideo', title: '一段视频' }, ({ id }) => `${WWW}/zvideo/${id}`),
    addCollection: (fields: Partial<Shelf> = {}): Shelf =>
      shelve(world.collections, 'collection', String(900000000 + ++serial), fields),
    addColumn: (fields: Partial<Shelf> = {}): Shelf =>
      shelve(world.columns, 'column', `c_${nextId()}`, fields),

    /** Comments on an item, or replies to a comment. */
    addComment(target: Item | Comment, fields: Partial<Comment> = {}): Comment {
      const parent = 'on' in target ? target : undefined;
      const on = parent?.on ?? (target as Item);
      const root = parent?.root ?? parent;
      const siblings = root?.replies ?? on.comments;
      const created = (siblings.at(-1) ?? target).created + 1700;
      const id = String(11400000000 + ++serial);
      const comment = {
        id,
        on,
        parent,
        root,
        author: on.author,
        html: '一条评论。',
        created,
        likes: 0,
        replies: [],
        ...fields,
      };
      siblings.push(comment);
      world.comments.set(comment.id, comment);
      return comment;
    },

    find: (kind: string, id: string): Item | undefined => [world[kind]?.get(id)].find(isLive),
    findMember: (key: string): Member | undefined =>
      world.members.get(key) ?? [...world.members.values()].find(({ id }) => id === key),
    all: (kind: string): Item[] => [...world[kind].values()].filter(isLive),
    answersTo: (question: Question) =>
      (world.all('answers') as Answer[]).filter((answer) => answer.question === question),
    worksOf: (member: Member, kind: string): Item[] =>
      world.all(kind).filter(({ author }) => author === member),
  };
  return world;
}

export type World = ReturnType<typeof createWorld>;

export const isLive = (item?: Item) => item !== undefined && !item.deleted;
export const titleOf = (item: Item) => (item.type === 'answer' ? item.question.title : (item.title ?? ''));
export const commentCount = (item: Item) =>
  item.comments.reduce((sum, root) => sum + 1 + root.replies.length, 0);
export const byVotes = <T extends Item>(items: T[]) => items.toSorted((a, b) => b.votes - a.votes);
export const byTime = <T extends { created: number }>(items: T[]) =>
  items.toSorted((a, b) => b.created - a.created);
