import { command, type Contributions } from '../contributions.ts';

export const contributions: Contributions = {
  commands: [
    command('zhihu.export', 'Export to Markdown…', '导出为 Markdown…', { icon: '$(desktop-download)' }),
    command('zhihu.copyMarkdown', 'Copy as Markdown', '复制为 Markdown', { icon: '$(markdown)' }),
  ],
};
