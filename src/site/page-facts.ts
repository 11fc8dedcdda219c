/** The text of a page's js-initialData. It is found in the source: building a DOM would take several times as long. */
export const stateTextOf = (source: string) =>
  /<script[^<>]*\bid="js-initialData"[^<>]*>(.*?)<\/script>/s.exec(source)?.[1] ?? '';

// Only the state is searched, where a body that quotes these words has its quotation marks escaped.
export const isPageNamed = (source: string, name: 'Unhuman' | 'TopstoryRecommend') =>
  stateTextOf(source).includes(`"spanName":"${name}"`);

/** Zhihu drew the page for a visitor who is not signed in. */
export const isGuestPage = (source: string) => stateTextOf(source).includes('"currentUser":""');
