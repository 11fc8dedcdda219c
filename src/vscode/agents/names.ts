export const MCP_PROVIDER = 'zhihu';

export const TOOLS_OVER_MCP = 'zhihu.toolsOverMcp';

/** What follows `#` in chat: zhihuGetContent for zhihu_get_content. */
export const referenceName = (tool: string) =>
  tool.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
