import { clip, oneLine } from '../../model/text.ts';

export interface Paper {
  title: string;
  authors?: string[];
  venue?: string;
  year?: string;
  doi?: string;
  arxiv_id?: string;
  url?: string;
  abstract?: string;
}

/** Longer text is a passage and not a title. */
export const MAX_TITLE_CHARS = 500;

const PROMPT_ABSTRACT_CHARS = 1200;
const PROMPT_AUTHORS = 30;

function doiUrl(given: string): string | undefined {
  const doi = /10\.\d+\/\S+/.exec(given)?.[0];
  // A DOI that came as a link is encoded already.
  const encoded = given.includes('doi.org/') ? doi : doi?.replace(/[%"#?<>]/g, encodeURIComponent);
  return encoded && `https://doi.org/${encoded}`;
}

/** The id out of `1706.03762v5`, `arXiv:hep-th/9711200` or a link to either. */
export const arxivIdIn = (text = '') =>
  /(?:^|arxiv(?::\s?|\.org\/(?:abs|pdf)\/))((?:\d{4}\.\d{4,5}|[a-z-]+(?:\.[a-z]{2})?\/\d{7})(?:v\d+)?)/i.exec(
    text.trim(),
  )?.[1];

/** The paper as labelled lines, leaving out what is not known. */
export function describePaper({
  title,
  authors = [],
  venue = '',
  year = '',
  doi = '',
  ...paper
}: Paper): string {
  const arxivId = arxivIdIn(paper.arxiv_id);
  const place = oneLine(venue) || (arxivId ? 'arXiv' : '');
  const lines = {
    论文: oneLine(title),
    作者: authors.map(oneLine).filter(Boolean).join(', '),
    期刊: place && oneLine(year) ? `${place}（${oneLine(year)}）` : place,
    链接: doiUrl(doi) ?? (oneLine(paper.url ?? '') || (arxivId && `https://arxiv.org/abs/${arxivId}`)),
  };
  return Object.entries(lines)
    .flatMap(([label, value]) => (value ? `${label}：${value}` : []))
    .join('\n');
}

/** A question for Zhida with the paper as its context. */
export function askAbout(paper: Paper, question: string): string {
  const abstract = clip(paper.abstract ?? '', PROMPT_ABSTRACT_CHARS);
  const facts = describePaper({ ...paper, authors: paper.authors?.slice(0, PROMPT_AUTHORS) });
  return ['我正在读这篇论文：', facts, abstract && `摘要：${abstract}`, question]
    .filter(Boolean)
    .join('\n\n');
}
