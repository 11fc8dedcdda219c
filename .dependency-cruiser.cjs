// A row may import only the rows below it. See docs/architecture.md.
const rows = [
  ['vscode', 'mcp', 'cli'],
  ['tools'],
  ['owner'],
  ['service'],
  ['browser', 'open-platform', 'store'],
  ['site'],
  ['richtext'],
  ['model'],
];

const rule = (name, from, to) => ({ name, severity: 'error', from, to });
const onlyIn = (folder, dependency) =>
  rule(`only-${folder}`, { path: '^(src|webview)/', pathNot: `^src/${folder}/` }, { path: dependency });

const layering = rows.flatMap((row, depth) =>
  row.map((folder) => {
    const offLimits = rows.slice(0, depth + 1).flat().filter((other) => other !== folder);
    return rule(`layer-${folder}`, { path: `^src/${folder}/` }, { path: `^src/(${offLimits.join('|')})/` });
  }),
);

module.exports = {
  forbidden: [
    ...layering,
    onlyIn('vscode', '^vscode$|@types/vscode/'),
    onlyIn('mcp', '@modelcontextprotocol'),
    onlyIn('browser', 'playwright-core'),
    rule('pure', { path: '^src/(site|richtext|model)/' }, { path: '^(node:)?(fs|net|https?|child_process|os)' }),
    rule('webview-is-pure', { path: '^webview/' }, { path: '^src/', pathNot: '^src/(model|richtext)/' }),
    rule('host-knows-only-messages', { path: '^src/' }, { path: '^webview/', pathNot: 'messages\\.ts$' }),
    rule('stand-in-is-independent', { path: '^test/stand-in/' }, { path: '^(src|webview)/' }),
    rule('no-tests-in-product', { path: '^(src|webview)/' }, { path: '^test/' }),
    rule('no-cycles', { path: '^(src|webview)/' }, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
};
