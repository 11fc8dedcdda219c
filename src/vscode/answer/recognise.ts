/** Front matter longer than this is not looked through. */
export const MAX_HEAD_LINES = 500;

/** Whether the start of a text is meant as an answer file's, even if it is broken. Needs no YAML parser. */
export const looksBound = (head: string) =>
  /^\s*---/.test(head)
    ? /^["']?zhihu["']? *[:：][ \t]*(?:$|[{#])/m.test(head)
    : /^\s*zhihu:\s+format:/.test(head);
