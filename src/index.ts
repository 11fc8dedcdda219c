#!/usr/bin/env node
// Each front is loaded alone, so that the server starts without the command line's code.
if (process.argv.length > 2) await (await import('./cli/main.ts')).main();
else (await import('./mcp/main.ts')).main();

export {};
