import type { Item } from '../../model/content.ts';
import { t } from '../../model/language.ts';
import type { App } from '../app.ts';
import type { Marks, Read } from './branches.ts';
import type { Row, Tree } from './tree.ts';
import { View } from './view.ts';

export class FeedsView extends View {
  constructor(
    app: App,
    tree: Tree,
    marks: Marks,
    private readonly onFollowing: (items: Item[]) => Promise<void>,
  ) {
    super(app, 'feeds', tree, marks);
  }

  roots(): Row[] {
    if (this.signedOut) return [];
    const feed = (source: string, label: string, icon: string, path: string): Row => {
      const read: Read<Item> = async (zhihu, paging, call) => {
        const page = await zhihu.items({ source, ...paging }, call);
        if (source === 'following') await this.onFollowing(page.rows);
        return page;
      };
      const url = `https://www.zhihu.com/${path}`;
      return { ...this.branches.folder(source, label, icon, read), url, contextValue: 'list link' };
    };
    return [
      feed('following', t('Following', '关注'), 'rss', 'follow'),
      feed('hot', t('Hot', '热榜'), 'flame', 'hot'),
      feed('recommended', t('Recommended', '推荐'), 'compass', ''),
    ];
  }
}
