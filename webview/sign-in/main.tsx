import '../shared/base.css';
import { type ComponentChildren, render } from 'preact';
import { t } from '../../src/model/language.ts';
import { Icon, TextButton } from '../shared/controls.tsx';
import { listen, post } from '../shared/host.ts';
import { ErrorState } from '../shared/notices.tsx';
import { type ToHost, type ToPage, toPageSchema } from './messages.ts';
import './sign-in.css';

const send: (message: ToHost) => void = post;

interface CardProps {
  picture: ComponentChildren;
  status: string;
  children?: ComponentChildren;
}

const Card = ({ picture, status, children }: CardProps) => (
  <main class="sign-in">
    <h1>{t('Sign in to Zhihu', '登录知乎')}</h1>
    <div class="code">{picture}</div>
    <p class="step" role="status">
      {status}
    </p>
    {children}
    <p class="quiet assurance">
      {t(
        'The login stays in a browser profile on this computer, and serves all your windows and agents.',
        '登录状态只保存在本机的浏览器配置中，供你的所有窗口和智能体共用。',
      )}
    </p>
  </main>
);

function SignIn({ state }: { state: ToPage }) {
  switch (state.type) {
    case 'starting':
      return (
        <Card picture={<Icon name="watch" />} status={t('Asking Zhihu for a code…', '正在获取二维码…')} />
      );
    case 'qr':
      return (
        <Card
          picture={<img src={`data:image/png;base64,${state.png}`} alt={t('QR code', '二维码')} />}
          status={t('Scan the code with the Zhihu app', '请用知乎 App 扫描二维码')}
        >
          <p class="quiet">{t('It renews by itself when it expires.', '二维码过期后会自动更新。')}</p>
          {state.canUseWindow && (
            <TextButton icon="linkExternal" onClick={() => send({ type: 'useWindow' })}>
              {t('Use a browser window instead', '改用浏览器窗口登录')}
            </TextButton>
          )}
        </Card>
      );
    case 'scanned':
      return (
        <Card
          picture={<Icon name="check" />}
          status={t('Scanned. Confirm on your phone', '已扫码，请在手机上确认')}
        />
      );
    case 'window':
      return <Card picture={<Icon name="linkExternal" />} status={state.text} />;
    case 'failed':
      return (
        <ErrorState
          whole
          problem={state.problem}
          onAction={() => send({ type: 'action' })}
          onRetry={() => send({ type: 'retry' })}
        />
      );
  }
}

const root = document.getElementById('root') ?? document.body;
listen(toPageSchema, (state) => render(<SignIn state={state} />, root));
