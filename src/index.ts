#!/usr/bin/env node
const { main } = await (process.argv.length > 2 ? import('./cli/main.ts') : import('./mcp/main.ts'));
await main();

export {};
