import { post } from '../shared/host.ts';
import type { Action, ToHost } from './messages.ts';

export const send: (message: ToHost) => void = post;

export const act = (action: Action) => () => send({ type: 'action', action });
