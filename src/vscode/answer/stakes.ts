import { unescape } from 'node:querystring';
import { say, t } from '../../model/language.ts';
import { oneLine } from '../../richtext/characters.ts';
import { diffTrees } from '../../richtext/diff.ts';
import { fromHtml } from '../../richtext/from-html.ts';
import { picturesOf } from '../../richtext/pictures.ts';
import { countChars } from '../../richtext/to-text.ts';
import { LOCAL_PICTURE } from '../../service/writing/uploads.ts';

const MAX_NAMED = 5;

function some(names: string[]): string {
  const more = names.length - MAX_NAMED;
  return (
    names.slice(0, MAX_NAMED).join(t(', ', '、')) +
    (more > 0 ? t(` and ${more} more`, `等 ${names.length} 项`) : '')
  );
}

/** What a write does to the public text, as lines for whichever dialog asks about it. */
export function stakesOf(texts: { current_html: string; next_html: string }): string[] {
  const [current, next] = [fromHtml(texts.current_html), fromHtml(texts.next_html)];
  const chars = (texts.current_html ? [current, next] : [next])
    .map((tree) => countChars(tree).toLocaleString('en'))
    .join(' → ');
  const lost = diffTrees(current, next).lost.map(say);
  const uploads = picturesOf(next)
    .filter((src) => src.startsWith(LOCAL_PICTURE))
    .map((src) => unescape(src.slice(LOCAL_PICTURE.length)))
    // A picture that is in the text itself has only a hash for a name.
    .map((name) => (/^[\da-f]+$/.test(name) ? t('embedded', '内嵌图片') : name));
  return [
    t(`Length: ${chars} characters`, `长度：${chars} 字`),
    uploads.length > 0 && `${t('Pictures to upload: ', '将上传的图片：')}${some(uploads)}`,
    lost.length > 0 && `${t('Will be lost: ', '将丢失：')}${some(lost)}`,
  ].flatMap((line) => (line ? [oneLine(line)] : []));
}
