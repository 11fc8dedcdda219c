import '../shared/base.css';
import { render } from 'preact';
import { listen } from '../shared/host.ts';
import { interceptLinks } from '../shared/links.ts';
import { runCommand } from './commands.ts';
import { toPageSchema } from './messages.ts';
import { markMissingPictures, retryPictures } from './missing-pictures.ts';
import { Reader } from './reader.tsx';
import { holdPosition, keepPosition } from './position.ts';
import { reduce, send, type State } from './state.ts';
import { announce } from './toast.ts';

const root = document.getElementById('root') ?? document.body;
let state: State = { lists: {} };

markMissingPictures();
interceptLinks((href, newTab) => send({ type: 'link', href, newTab }));

listen(toPageSchema, (message) => {
  if (message.type === 'command') return runCommand(message.command);
  if (message.type === 'announce') return announce(message.text);
  const sizeBefore = state.frame?.fontSize;
  state = reduce(state, message);
  const { frame, head, lists } = state;
  if (!frame) return;
  document.documentElement.classList.toggle('discreet', frame.discreet);
  const show = () => {
    document.documentElement.style.setProperty('--reading-size', `${frame.fontSize}px`);
    render(<Reader frame={frame} head={head} lists={lists} />, root);
  };
  if (message.type === 'head') retryPictures();
  if (message.type === 'head' || frame.fontSize !== sizeBefore) holdPosition(show);
  else show();
  keepPosition(frame);
});
