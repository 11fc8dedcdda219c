const definition = /^ {0,3}(\[[^\]\n]+\]):.*(?:\n(?: {4}|\t).*)*/gm;

/** A selection as a text of its own: at its line, and with the notes and link addresses that it refers to. */
export function selectionSource(whole: string, start: number, end: number): string {
  const [before, selected] = [whole.slice(0, start), whole.slice(start, end)];
  const labels = selected.toLowerCase();
  const used = [...`${before}\n${whole.slice(end)}`.replaceAll('\r', '').matchAll(definition)].flatMap(
    ([text, label = '']) => (labels.includes(label.toLowerCase()) ? [text] : []),
  );
  // A selection that ends inside a code block would take them for code.
  const isInCode = (selected.match(/^\s*(?:```|~~~)/gm)?.length ?? 0) % 2 === 1;
  return [before.replace(/[^\n]/g, '') + selected, ...(isInCode ? [] : used)].join('\n\n');
}
