const namesById = {
  cpp: 'c++ cxx cc hpp',
  csharp: 'c# cs',
  python: 'py py3',
  bash: 'sh shell zsh',
  js: 'javascript jsx mjs cjs',
  ts: 'typescript tsx',
  rb: 'ruby',
  make: 'makefile',
  docker: 'dockerfile',
  go: 'golang',
  rust: 'rs',
  kotlin: 'kt',
  yaml: 'yml',
  text: 'txt plain plaintext',
};

const ids = new Map(
  Object.entries(namesById).flatMap(([id, names]) => names.split(' ').map((name) => [name, id])),
);

/** Zhihu's id for a code fence's language. */
export const languageId = (name: string) => ids.get(name.toLowerCase()) ?? name.toLowerCase();
