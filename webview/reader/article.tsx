import { t } from '../../src/model/language.ts';
import { Button, TextButton } from '../shared/controls.tsx';
import { Notice } from '../shared/notices.tsx';
import { RichText } from '../shared/rich-text.tsx';
import { runCommand } from './commands.ts';
import { Failed } from './loading.tsx';
import { type Frame, type Head, HEAD_KEY } from './messages.ts';
import { Avatar, Byline, Facts } from './people.tsx';
import { act } from './state.ts';
import { isContent } from './toolbar.tsx';

interface Props {
  frame: Frame;
  head: Head;
}

const OpenOnZhihu = () => (
  <TextButton icon="linkExternal" onClick={act('openOnZhihu')}>
    {t('Open on Zhihu', '在知乎打开')}
  </TextButton>
);

function Heading({ head: { kind, label, title, questionUrl, author, facts } }: Pick<Props, 'head'>) {
  if (kind === 'member' && author)
    return (
      <header class="profile">
        <Avatar person={author} />
        <div>
          <h1>{author.name}</h1>
          {author.headline && <div>{author.headline}</div>}
          <Facts facts={facts} />
        </div>
      </header>
    );
  return (
    <header>
      <div class="kind">{label}</div>
      {title && <h1>{questionUrl ? <a href={questionUrl}>{title}</a> : title}</h1>}
      {author && <Byline person={author} />}
      <Facts facts={facts} />
    </header>
  );
}

const Actions = ({ frame, head }: Props) => (
  <div class="actions">
    {head.kind === 'question' && (
      <Button primary icon="edit" onClick={act('writeAnswer')}>
        {t('Write an Answer', '写回答')}
      </Button>
    )}
    {frame.mine && (
      <Button primary icon="edit" onClick={act('editAnswer')}>
        {t('Edit My Answer', '编辑我的回答')}
      </Button>
    )}
    {isContent(head) && (
      <>
        <TextButton icon="sparkle" onClick={() => runCommand('askCopilot')}>
          {t('Ask Copilot', '询问 Copilot')}
        </TextButton>
        <TextButton icon="markdown" onClick={act('copyMarkdown')}>
          {t('Copy as Markdown', '复制为 Markdown')}
        </TextButton>
      </>
    )}
    {head.kind !== 'zvideo' && (
      <TextButton icon="cloudDownload" onClick={act('export')}>
        {t('Export', '导出')}
      </TextButton>
    )}
    <OpenOnZhihu />
  </div>
);

const Siblings = ({ frame: { siblings }, head }: Props) =>
  siblings && (
    <nav class="siblings" aria-label={t('Other answers', '其他回答')}>
      <Button icon="chevronLeft" disabled={!siblings.previous} onClick={act('previous')}>
        {t('Previous Answer', '上一个回答')}
      </Button>
      {head.questionUrl && <a href={head.questionUrl}>{t('All answers', '全部回答')}</a>}
      <Button icon="chevronRight" disabled={!siblings.next} onClick={act('next')}>
        {t('Next Answer', '下一个回答')}
      </Button>
    </nav>
  );

/** The head of any page: an item's text, a member's profile or a list's description. */
export const Article = ({ frame, head }: Props) => (
  <article class="head">
    <Heading head={head} />
    {head.savedOn && !frame.busy && (
      <Notice icon="watch">
        <span>{t(`Saved copy from ${head.savedOn}`, `保存于 ${head.savedOn} 的副本`)}</span>
        {!frame.problem && (
          <TextButton onClick={act('refresh')}>{t('Get the latest', '获取最新内容')}</TextButton>
        )}
      </Notice>
    )}
    {frame.problem && <Failed loadKey={HEAD_KEY} problem={frame.problem} />}
    <RichText class="body long" html={head.html} />
    {head.notice && <Notice>{head.notice}</Notice>}
    <Actions frame={frame} head={head} />
    <Siblings frame={frame} head={head} />
  </article>
);
