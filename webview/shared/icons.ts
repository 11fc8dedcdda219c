import arrowLeft from '@vscode/codicons/src/icons/arrow-left.svg' with { type: 'text' };
import arrowRight from '@vscode/codicons/src/icons/arrow-right.svg' with { type: 'text' };
import arrowUp from '@vscode/codicons/src/icons/arrow-up.svg' with { type: 'text' };
import arrowDown from '@vscode/codicons/src/icons/arrow-down.svg' with { type: 'text' };
import check from '@vscode/codicons/src/icons/check.svg' with { type: 'text' };
import chevronDown from '@vscode/codicons/src/icons/chevron-down.svg' with { type: 'text' };
import chevronLeft from '@vscode/codicons/src/icons/chevron-left.svg' with { type: 'text' };
import chevronRight from '@vscode/codicons/src/icons/chevron-right.svg' with { type: 'text' };
import chevronUp from '@vscode/codicons/src/icons/chevron-up.svg' with { type: 'text' };
import close from '@vscode/codicons/src/icons/close.svg' with { type: 'text' };
import cloudDownload from '@vscode/codicons/src/icons/cloud-download.svg' with { type: 'text' };
import copy from '@vscode/codicons/src/icons/copy.svg' with { type: 'text' };
import edit from '@vscode/codicons/src/icons/edit.svg' with { type: 'text' };
import ellipsis from '@vscode/codicons/src/icons/ellipsis.svg' with { type: 'text' };
import info from '@vscode/codicons/src/icons/info.svg' with { type: 'text' };
import linkExternal from '@vscode/codicons/src/icons/link-external.svg' with { type: 'text' };
import listTree from '@vscode/codicons/src/icons/list-tree.svg' with { type: 'text' };
import markdown from '@vscode/codicons/src/icons/markdown.svg' with { type: 'text' };
import pin from '@vscode/codicons/src/icons/pin.svg' with { type: 'text' };
import pinned from '@vscode/codicons/src/icons/pinned.svg' with { type: 'text' };
import refresh from '@vscode/codicons/src/icons/refresh.svg' with { type: 'text' };
import search from '@vscode/codicons/src/icons/search.svg' with { type: 'text' };
import sparkle from '@vscode/codicons/src/icons/sparkle.svg' with { type: 'text' };
import starEmpty from '@vscode/codicons/src/icons/star-empty.svg' with { type: 'text' };
import starFull from '@vscode/codicons/src/icons/star-full.svg' with { type: 'text' };
import warning from '@vscode/codicons/src/icons/warning.svg' with { type: 'text' };
import watch from '@vscode/codicons/src/icons/watch.svg' with { type: 'text' };

/** Inline SVG, so that an icon needs no font and no request. */
export const icons = {
  arrowLeft,
  arrowRight,
  arrowUp,
  arrowDown,
  check,
  chevronDown,
  chevronLeft,
  chevronRight,
  chevronUp,
  close,
  cloudDownload,
  copy,
  edit,
  ellipsis,
  info,
  linkExternal,
  listTree,
  markdown,
  pin,
  pinned,
  refresh,
  search,
  sparkle,
  starEmpty,
  starFull,
  warning,
  watch,
};
export type IconName = keyof typeof icons;
