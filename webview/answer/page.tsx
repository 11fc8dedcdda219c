import { t } from '../../src/model/language.ts';
import { IconButton, Tabs, TextButton } from '../shared/controls.tsx';
import { Notice } from '../shared/notices.tsx';
import { RichText } from '../shared/rich-text.tsx';
import { ChangesView, Unread } from './changes.tsx';
import { type Allowance, Footer } from './footer.tsx';
import type { Body, Frame } from './messages.ts';
import { act, send } from './send.ts';
import './answer.css';

const Bar = ({ frame }: { frame: Frame }) => (
  <div class="bar">
    <Tabs
      label={t('View', '视图')}
      tabs={[
        { id: 'preview', label: t('Preview', '预览') },
        { id: 'changes', label: t('Changes', '改动') },
      ]}
      selected={frame.tab}
      onSelect={(tab) => send({ type: 'tab', tab })}
    />
    <div class="buttons">
      <TextButton onClick={act('openDiff')} disabled={Boolean(frame.busy)}>
        {t('Open in Diff Editor', '在差异编辑器中打开')}
      </TextButton>
      {frame.tab === 'changes' && (
        <IconButton
          icon="refresh"
          label={t("Read Zhihu's text again", '重新读取知乎上的内容')}
          onClick={act('refresh')}
          disabled={Boolean(frame.busy)}
        />
      )}
    </div>
  </div>
);

const Question = ({ frame }: { frame: Frame }) => (
  <header>
    <p class="quiet">{frame.isEdit ? t('Editing my answer to', '编辑我的回答') : t('Answering', '写回答')}</p>
    <h1>
      <button onClick={act('openQuestion')} title={t('Open the question', '打开问题')}>
        {frame.title}
      </button>
    </h1>
    {frame.detailHtml && (
      <details>
        <summary>{t('Question details', '问题描述')}</summary>
        <RichText html={frame.detailHtml} />
      </details>
    )}
  </header>
);

const PlainNotice = () => (
  <Notice>
    <span>
      {t(
        'This is the plain equivalent, and it is what will be sent. Your file stays as it is.',
        '这是简化版，将发送的也是它。你的文件保持不变。',
      )}
    </span>
    <TextButton onClick={act('useOriginal')}>{t('Back to the Original', '恢复原版')}</TextButton>
  </Notice>
);

function Content({ frame, body }: { frame: Frame; body: Body }) {
  if (body.type === 'unread') return <Unread busy={Boolean(frame.busy)} />;
  if (body.type === 'changes') return <ChangesView changes={body} />;
  if (body.html || frame.fault) return <RichText class="preview" html={body.html} />;
  return (
    <p class="empty">
      {t(
        'Write in the Markdown file, and your answer appears here as Zhihu will store it.',
        '在 Markdown 文件中写作，这里会显示回答在知乎上的样子。',
      )}
    </p>
  );
}

export const Page = ({ frame, body, allowance }: { frame: Frame; body: Body; allowance?: Allowance }) => (
  <>
    <Bar frame={frame} />
    <main class={`on-${frame.tab}`}>
      <Question frame={frame} />
      {frame.plain && <PlainNotice />}
      <Content frame={frame} body={body} />
    </main>
    <Footer frame={frame} allowance={allowance} />
  </>
);
