import {
  code,
  displayFormula,
  externalLink,
  figure,
  formula,
  linkCard,
  paragraphs,
  reference,
  table,
} from './markup.ts';
import type { Question } from './world.ts';

const tex = String.raw;

const FFT = `import numpy as np

def fft(x):
    """长度须为 2 的幂。"""
    n = len(x)
    if n == 1:
        return x
    even, odd = fft(x[0::2]), fft(x[1::2])
    twiddle = np.exp(-2j * np.pi * np.arange(n // 2) / n) * odd
    return np.concatenate([even + twiddle, even - twiddle])`;

export const showcaseArticle = (related: Question) =>
  [
    paragraphs(
      `傍晚看远山，轮廓起起伏伏，似乎毫无规律。可是只要几条正弦曲线，就能把它画得八九不离十。这背后是一个朴素的想法：<b>复杂的信号，可以拆成简单的波</b>${reference(1, '傅里叶《热的解析理论》，1822 年')}。`,
    ),
    '<h2>从一条曲线说起</h2>',
    paragraphs(
      `设 ${formula('f(t)')} 是一段信号。想知道其中频率为 ${formula(tex`\omega`)} 的成分有多少，就把它和这个频率的波相乘，再累加起来：`,
    ),
    displayFormula(tex`\hat f(\omega) = \int_{-\infty}^{\infty} f(t)\, e^{-i\omega t}\, \mathrm{d}t`),
    figure('远山', '图 1：每一道山脊，都只是两条正弦曲线之和'),
    '<blockquote>时域告诉你事情何时发生，频域告诉你它由什么组成。</blockquote>',
    '<h2>让计算机来算</h2>',
    paragraphs(
      `计算机只有 ${formula('N')} 个采样点，积分于是变成求和：`,
      formula(tex`X_k = \sum_{n=0}^{N-1} x_n\, e^{-2\pi i k n / N} \tag{1}\\`),
      `把奇数项和偶数项分开，问题就缩小了一半。这就是快速傅里叶变换${reference(2, 'Cooley 与 Tukey，1965 年', 'https://example.com/fft-1965')}，核心不过十行：`,
    ),
    code('python3', FFT),
    '<h3>到底快了多少</h3>',
    table(
      ['采样点数', `直接求和 ${formula('N^2')}`, `快速算法 ${formula(tex`N\log_2 N`)}`, '倍数'],
      ['256', '65,536', '2,048', '32'],
      ['1,024', '1,048,576', '10,240', '102'],
      ['65,536', '4,294,967,296', '1,048,576', '4,096'],
    ),
    '<h2>它藏在哪些地方</h2>',
    '<ul><li>声音</li><ul><li>降噪耳机分析环境里的低频</li><li>调音器找出琴弦的基频</li></ul><li>图像</li><ul><li>压缩时舍去眼睛不敏感的高频</li></ul></ul>',
    figure('黄昏', '图 2：换一组相位，就是另一片山'),
    '<p class="ztext-empty-paragraph"><br/></p><h2>动手试试</h2>',
    '<ol><li>录一段三秒的口哨。</li><li>用 <code>np.fft.rfft</code> 算出频谱。</li><li>找到<i>最高的那个峰</i>。</li></ol><hr/>',
    paragraphs(
      `完整代码在${externalLink('https://example.com/notebooks/fourier', '这份笔记')}里。延伸阅读：`,
    ),
    linkCard(related.url, related.title),
  ].join('');

export const showcaseAnswer = [
  paragraphs('我选<b>贝叶斯公式</b>。它只有一行，却改变了我看待证据的方式。'),
  displayFormula(tex`P(H \mid E) = \frac{P(E \mid H)\, P(H)}{P(E)}`),
  paragraphs(
    `假设一种病的患病率是 ${formula(tex`0.1\%`)}，检测的准确率是 ${formula(tex`99\%`)}。查出阳性，真正患病的概率有多大？找十万人数一数：`,
  ),
  table(['', '阳性', '阴性'], ['患病', '99', '1'], ['健康', '999', '98,901']),
  paragraphs('答案是大约 <b>9%</b>。证据很强，但先验更强。'),
  code(
    'python3',
    'def posterior(prior, accuracy):\n    hit = accuracy * prior\n    return hit / (hit + (1 - accuracy) * (1 - prior))',
  ),
  figure('晨雾', '雾里看山：每多一点光，就修正一次判断'),
].join('');

export const ideas = [
  ['复利', '每天进步一点的确很慢，但指数函数从不着急。用 72 除以年增长率的百分数，就是翻倍大约所需的年数。'],
  ['抽屉原理', '十三个人里必有两人同月出生。它简单得像一句废话，却能证明无损压缩不可能让所有文件都变小。'],
  ['大数定律', '一次的结果是运气，一千次的平均才是实力。想通这一点之后，我不再为单次失败难过。'],
  ['特征向量', '再复杂的线性变换，也常有几个方向只被拉伸、不被扭转。先找到不变的东西，再去理解变化。'],
  ['泰勒展开', '只要知道一点附近足够多的信息，就能推测远处的样子。工程里的大多数近似都从这里来。'],
  ['均值回归', '特别好和特别差的表现之后，多半跟着一次普通的表现。这与表扬或批评都没有关系。'],
  ['图论', '把地图上的细节全部擦掉，只留下点和线，七桥问题就只剩下数一数的功夫。'],
  ['信息熵', '越出乎意料的消息，信息量越大。一句永远正确的话，等于什么也没说。'],
  ['对角线论证', '无穷也分大小。第一次看懂这个证明的那个晚上，我在操场上走了很多圈。'],
  ['傅里叶变换', '换一个角度，纠缠在一起的东西会自己分开。卷积变成乘法的那一刻，像是魔术。'],
  ['不动点', '把一张本市地图摊在地上，图上总有一个点，恰好落在它所表示的位置上。'],
];

export const remarks = [
  '收藏了，周末照着推一遍。',
  '<p>例子选得真好，比课本上的直观。</p>',
  '上学时要是有人这样讲就好了[捂脸]',
  '请问有适合入门的书推荐吗？',
  '第二部分读了两遍才懂，值得。',
  '已经转给正在备考的室友。',
  '配图很舒服，是用代码画的吗？',
  '期待下一篇[赞]',
];

export const hotTitles = [
  '为什么天空是蓝色的，晚霞却是红色的？',
  '程序员应该怎样阅读一个陌生的大型项目？',
  '有哪些坚持了十年仍然受益的小习惯？',
  '第一次徒步高海拔路线，需要做哪些准备？',
  '如何向小学生解释什么是概率？',
  '为什么手冲咖啡对水温这么敏感？',
  '读论文时，你是怎样做笔记的？',
  '古人没有钟表，是怎样约定时间的？',
  '城市里有哪些容易观察到的鸟？',
  '写好一份技术文档，最重要的是什么？',
  '为什么有些旋律听一遍就忘不掉？',
];
