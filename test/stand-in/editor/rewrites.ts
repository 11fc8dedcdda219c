import { createHash } from 'node:crypto';

// What Zhihu does to a text that it takes in. None of it changes the meaning.
// The input is the editor's own regular output, so patterns are enough.

const hash = (text: string) => createHash('md5').update(text).digest('hex');

const withPids = (html: string) =>
  html.replace(/<p>(?!<br><\/p>)/g, (_, at) => `<p data-pid="${hash(`${at}${html.length}`).slice(0, 8)}">`);

const wrapLinks = (html: string) =>
  html.replace(/<a href="(https?:\/\/(?![\w.]*zhihu\.com)[^"]*)">/g, (_, url) => {
    const target = encodeURIComponent(url.replaceAll('&amp;', '&')).replaceAll('%2F', '/');
    return `<a href="https://link.zhihu.com/?target=${target}" class=" wrap external" target="_blank" rel="nofollow noreferrer">`;
  });

export const asDraft = (html: string) => wrapLinks(withPids(html));

/** `editable_content`: a published picture has left the private host. */
export const asEditable = (html: string) =>
  asDraft(html).replace(/pic-private\.zhihu\.com\/(v2-\w+)~[^"]*/g, 'pic1.zhimg.com/$1_r.png');

function figure(_, src: string, attributes: string) {
  const caption = /data-caption="([^"]*)"/.exec(attributes)?.[1];
  const small = `${src.replace('//pic1.', '//picx.').replace('_r.', '_720w.')}?source=2c26e567`;
  const shared = `${attributes} data-original="${src}"`;
  return (
    `<figure><noscript><img src="${small}"${shared} class="origin_image"/></noscript>` +
    `<img src="data:image/svg+xml;utf8,"${shared} class="origin_image lazy" data-actualsrc="${small}"/>` +
    `${caption ? `<figcaption>${caption}</figcaption>` : ''}</figure>`
  );
}

/** `content`: the form that readers get. */
export const asPublished = (editable: string) =>
  editable
    .replaceAll('<p><br></p>', '<p class="ztext-empty-paragraph"><br/></p>')
    .replace(/<img src="([^"]*)"( data-caption[^>]*)>/g, figure)
    .replace(/<img eeimg="(\d)" src="([^"]*)" alt="([^"]*)">/g, '<img src="https:$2" alt="$3" eeimg="$1"/>')
    .replace(
      /<pre lang="([^"]*)">([^<]*)<\/pre>/g,
      (_, lang, code) =>
        `<div class="highlight"><pre><code class="language-${lang || 'text'}">${code}\n</code></pre></div>`,
    );
