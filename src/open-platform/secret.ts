const MASK = '[secret]';

const quotesAndSpace = /^[\s"'`“”‘’「」<]+|(?<![\s"'`“”‘’「」>,;])[\s"'`“”‘’「」>,;]+$/g;
const label =
  /^(?:(?:export\s+)?ZHIHU_ACCESS_SECRET["']?\s*[=:]|(?:Authorization|Access Secret)["']?\s*[:：]|Bearer(?:\s|$))/i;

/** The secret out of what was pasted, which may be quoted, or a whole header or line of a .env file. */
export function cleanSecret(pasted = ''): string | undefined {
  const bare = pasted.replace(/\p{Default_Ignorable_Code_Point}/gu, '').replace(quotesAndSpace, '');
  return label.test(bare) ? cleanSecret(bare.replace(label, '')) : bare || undefined;
}

/** Whether it can travel in a header. */
export const isWellFormed = (secret: string) => /^[!-~]{1,1000}$/.test(secret);

export const redact = (text: string, secret: string) => text.replaceAll(secret, MASK);

/** Redacts text that comes in pieces, by holding back an ending that could be the start of the secret. */
export function redactingWriter(secret: string, emit: (text: string) => void) {
  let held = '';
  return {
    write(piece: string): void {
      const parts = (held + piece).split(secret);
      const last = parts.pop() ?? '';
      let from = Math.max(0, last.length - secret.length + 1);
      while (!secret.startsWith(last.slice(from))) from++;
      held = last.slice(from);
      const safe = [...parts, last.slice(0, from)].join(MASK);
      if (safe) emit(safe);
    },
    end(): void {
      if (held) emit(held);
      held = '';
    },
  };
}
