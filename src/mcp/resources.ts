import { type McpServer, ResourceTemplate } from '@modelcontextprotocol/server';
import type { Item } from '../model/content.ts';
import { toFailure, ZhihuError } from '../model/error.ts';
import { contentLinkSchema } from '../model/link.ts';
import { itemPageFields, QUOTED, quoted } from '../tools/results.ts';
import type { Session } from './session.ts';

const shelves = { starred: 'Starred on this computer', read: 'Recently read on this computer' };
const shelfNames = ['starred', 'read'] as const;

const uriOf = ({ content_type, id }: Item) => `zhihu://content/${content_type}/${id}`;

/** A resource has no error result, so a failure travels as the message of a protocol error. */
async function contents(uri: URL, mimeType: string, read: () => Promise<string>) {
  try {
    return { contents: [{ uri: uri.href, mimeType, text: await read() }] };
  } catch (error) {
    throw new Error(JSON.stringify(toFailure(error)), { cause: error });
  }
}

export function serveResources(mcp: McpServer, session: Session): void {
  async function shelved(): Promise<Item[]> {
    const { zhihu } = await session.open();
    const pages = await Promise.all(shelfNames.map((shelf) => zhihu.libraryItems({ shelf })));
    return [...new Map(pages.flatMap(({ rows }) => rows).map((item) => [uriOf(item), item])).values()];
  }
  // Clients list resources as they start. A bad setting is left for a tool call to explain.
  const list = async () => ({
    resources: (await shelved().catch(() => [])).map((item) => ({
      uri: uriOf(item),
      name: item.title ?? `${item.content_type} ${item.id}`,
      description: item.url,
    })),
  });

  mcp.registerResource(
    'content',
    new ResourceTemplate('zhihu://content/{type}/{id}', { list }),
    { description: 'A Zhihu answer, article, pin or question, whole.', mimeType: 'text/markdown' },
    (uri, variables, { mcpReq }) =>
      contents(uri, 'text/markdown', async () => {
        const link = contentLinkSchema.safeParse(variables).data;
        const hint = 'The type is answer, article, pin or question, and the id is made of digits.';
        if (!link) throw new ZhihuError('INVALID_URL', `${uri.href} names no Zhihu content.`, { hint });
        const { documentOf } = await import('../tools/reading/markdown.ts');
        const { zhihu } = await session.open();
        return `${QUOTED}\n\n${documentOf(await zhihu.content({ link }, { signal: mcpReq.signal }))}`;
      }),
  );

  for (const shelf of shelfNames) {
    const about = { description: `${shelves[shelf]}: the latest 20.`, mimeType: 'application/json' };
    mcp.registerResource(`library-${shelf}`, `zhihu://library/${shelf}`, about, (uri) =>
      contents(uri, about.mimeType, async () => {
        const { zhihu } = await session.open();
        const { items, total } = itemPageFields(await zhihu.libraryItems({ shelf }));
        return JSON.stringify({ ...quoted, items, total });
      }),
    );
  }
}
