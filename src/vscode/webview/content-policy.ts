export const ZHIHU_PICTURE_SOURCES = ['https://*.zhimg.com', 'https://pic-private.zhihu.com'];

/** The toolkit adds one empty style element. */
const EMPTY_TEXT_HASH = "'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='";

/** Denies everything but our own script, styles and fonts, and pictures from the given sources. */
export const contentPolicy = (ownSource: string, nonce: string, pictureSources: string[]) =>
  [
    "default-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    `script-src 'nonce-${nonce}'`,
    `style-src ${ownSource} ${EMPTY_TEXT_HASH}`,
    // KaTeX lays formulas out with style attributes. Other people's HTML never keeps one.
    "style-src-attr 'unsafe-inline'",
    `font-src ${ownSource}`,
    `img-src ${pictureSources.join(' ') || "'none'"}`,
  ].join('; ');
