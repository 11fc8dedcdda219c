// Preloaded into the soak's servers. Resident memory also holds garbage, so this says what is really kept.
process.on('SIGUSR2', () => {
  globalThis.gc();
  const file = `${process.env.ZHIHU_MCP_HOME}/heap-used`;
  process.getBuiltinModule('node:fs').writeFileSync(file, String(process.memoryUsage().heapUsed));
});
