import { inputSchemaOf, tools } from '../../tools/index.ts';
import { command, type Contributions } from '../contributions.ts';
import { MCP_PROVIDER, referenceName, TOOLS_OVER_MCP } from './names.ts';

export const contributions: Contributions = {
  commands: [
    command('zhihu.connectAgent', 'Connect an Agent', '连接智能体', { icon: '$(plug)' }),
    command('zhihu.askCopilot', 'Ask Copilot About This', '就此询问 Copilot', { icon: '$(chat-sparkle)' }),
  ],
  languageModelTools: tools.map((tool) => ({
    name: tool.name,
    displayName: tool.title,
    userDescription: tool.title,
    modelDescription: tool.description,
    toolReferenceName: referenceName(tool.name),
    canBeReferencedInPrompt: true,
    icon: tool.annotations.readOnlyHint ? '$(book)' : '$(edit)',
    tags: ['zhihu'],
    when: `!config.${TOOLS_OVER_MCP}`,
    inputSchema: inputSchemaOf(tool),
  })),
  mcpServerDefinitionProviders: [{ id: MCP_PROVIDER, label: 'Zhihu' }],
  configuration: {
    [TOOLS_OVER_MCP]: {
      type: 'boolean',
      default: false,
      scope: 'machine',
      description: {
        en: "Offer the Zhihu tools to chat through the MCP server instead of as the editor's own tools. Either way, each is listed once.",
        zh: '通过 MCP 服务器（而不是编辑器自带的工具机制）向聊天提供知乎工具。无论哪种方式，每个工具只出现一次。',
      },
    },
  },
};
