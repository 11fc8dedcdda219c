// Invented rows. Their links are to invented items; a test that opens one gives its own through `rows`.
const row = (Title, Url, RankingScore, AuthorName, VoteUpCount, ContentText) => ({
  Title,
  Url,
  RankingScore,
  AuthorName,
  VoteUpCount,
  ContentText,
});

export const siteRows = [
  row(
    '如何理解 Transformer 中的自注意力机制？',
    'https://www.zhihu.com/question/1900000000000000001/answer/1900000000000000002',
    1.87,
    '林间算法',
    2431,
    '自注意力可以看成一次可微的查表：每个位置拿着查询向量，去和所有位置的键比较，再按相似度把值加权求和。',
  ),
  row(
    '逐段精读《Attention Is All You Need》',
    'https://zhuanlan.zhihu.com/p/1900000000000000003',
    1.72,
    '纸上得来',
    968,
    '这篇论文去掉了循环和卷积，只留下注意力。本文按原文顺序，把每个公式的来历讲一遍。',
  ),
  row(
    '位置编码为什么要用正弦函数？',
    'https://www.zhihu.com/question/1900000000000000004/answer/1900000000000000005',
    0.66,
    '',
    57,
    '因为任意固定偏移的编码，都能写成当前位置编码的线性变换。',
  ),
  row(
    '上课总是无法集中注意力怎么办？',
    'https://www.zhihu.com/question/1900000000000000006/answer/1900000000000000007',
    0.31,
    '早八观察员',
    12,
    '先把手机放进书包，再坐到第一排。',
  ),
];

export const webRows = Array.from({ length: 20 }, (_, index) => ({
  Title: `<em>注意力</em>机制笔记（${index + 1}）`,
  Url: `https://notes.example/attention?part=${index + 1}`,
  AuthorName: '',
  ContentText: `第 ${index + 1} 篇：从加权平均讲到<em>注意力</em>。`,
}));

export const reasoning = '先说结论，再用一个公式说明，最后列出要点。';

export const answer = `**自注意力**让序列中的每个位置直接参考其他所有位置。

1. 把每个词映射成查询、键、值三个向量；
2. 用查询和键的点积衡量相关程度；
3. 按相关程度对值加权求和。

这是本地替身服务给出的固定回答。`;

export const translation = '“注意力就是你所需要的一切”。';

/** As the platform sends a hit: a suffix on the title, tracking on the link, and an id that is not Zhihu's. */
export const searchItem = ({ Title, Url, ...rest }, index, suffix) => ({
  Title: `${Title}${suffix}`,
  ContentType: Url.includes('/answer/') ? 'Answer' : 'Article',
  ContentID: `-10398761734900607${String(index).padStart(2, '0')}`,
  Url: `${Url}${Url.includes('?') ? '&' : '?'}utm_medium=openapi_platform&utm_source=stand-in`,
  CommentCount: index,
  AuthorAvatar: '',
  AuthorBadge: '',
  AuthorBadgeText: '',
  EditTime: 1777119428,
  AuthorityLevel: '2',
  ...rest,
});
