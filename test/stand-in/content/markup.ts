import { escapeHtml } from '../http.ts';
import { pictureUrl } from './world.ts';

// Rich text as Zhihu stores it.

export const paragraphs = (...texts: string[]) =>
  texts.map((text, index) => `<p data-pid="p${index}-${text.length}">${text}</p>`).join('');

export const formula = (tex: string, eeimg = 1) =>
  `<img src="https://www.zhihu.com/equation?tex=${encodeURIComponent(tex)}" alt="${escapeHtml(tex)}" eeimg="${eeimg}"/>`;

export const displayFormula = (tex: string) => `<p>${formula(tex, 2)}</p>`;

export function figure(name: string, caption = '') {
  const original = pictureUrl(name);
  const small = original.replace('_r.', '_720w.');
  const shared = `data-size="normal" data-rawwidth="960" data-rawheight="540" width="960" data-original="${original}"`;
  const placeholder =
    "data:image/svg+xml;utf8,&lt;svg xmlns='http://www.w3.org/2000/svg' width='960' height='540'&gt;&lt;/svg&gt;";
  return (
    `<figure data-size="normal"><noscript><img src="${small}" ${shared} class="origin_image zh-lightbox-thumb"/></noscript>` +
    `<img src="${placeholder}" ${shared} class="origin_image zh-lightbox-thumb lazy" data-actualsrc="${small}"/>` +
    `${caption && `<figcaption>${caption}</figcaption>`}</figure>`
  );
}

export const code = (language: string, source: string) =>
  `<div class="highlight"><pre><code class="language-${language}">${escapeHtml(source).replace(
    /\b(def|return|import|if|for)\b/g,
    '<span class="k">$1</span>',
  )}</code></pre></div>`;

export function table(head: string[], ...rows: string[][]) {
  const row = (tag: string, cells: string[]) =>
    `<tr>${cells.map((cell) => `<${tag}>${cell}</${tag}>`).join('')}</tr>`;
  const body = row('th', head) + rows.map((cells) => row('td', cells)).join('');
  return `<table data-draft-node="block" data-draft-type="table" data-size="normal"><tbody>${body}</tbody></table>`;
}

export const reference = (number: number, text: string, url = '') =>
  `<sup data-text="${text}" data-url="${url}" data-draft-node="inline" data-draft-type="reference" data-numero="${number}">[${number}]</sup>`;

export const externalLink = (url: string, text: string) =>
  `<a href="https://link.zhihu.com/?target=${encodeURIComponent(url)}" class=" wrap external" target="_blank" rel="nofollow noreferrer">${text}</a>`;

export const linkCard = (url: string, title: string) =>
  `<a href="${url}" data-draft-node="block" data-draft-type="link-card" class="internal">${title}</a>`;

export const commentPicture = (name: string) =>
  `<a href="${pictureUrl(name)}" class="comment_img" data-width="960" data-height="540"> 查看图片</a>`;
