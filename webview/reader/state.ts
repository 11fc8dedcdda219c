import { post } from '../shared/host.ts';
import type { Action, Frame, Head, List, ToHost, ToPage } from './messages.ts';

export const send: (message: ToHost) => void = post;

/** A click handler that asks the host for an action. */
export const act = (action: Action) => () => send({ type: 'action', action });

export type Lists = Record<string, List | undefined>;

export interface State {
  frame?: Frame;
  head?: Head;
  lists: Lists;
}

/** What did not change keeps its identity, so that it is not rendered again. */
export function reduce(state: State, message: ToPage): State {
  switch (message.type) {
    case 'frame':
      return {
        ...(message.frame.visit === state.frame?.visit ? state : { lists: {} }),
        frame: message.frame,
      };
    case 'head':
      return { ...state, head: message.head };
    case 'list': {
      const { key, from, list } = message;
      const rows = [...(state.lists[key]?.rows.slice(0, from) ?? []), ...list.rows];
      return { ...state, lists: { ...state.lists, [key]: { ...list, rows } } };
    }
    default:
      return state;
  }
}
