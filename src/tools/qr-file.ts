import { mkdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';

/** The sign-in code as a picture file, for a person who cannot be shown a window. */
export function qrFile(home: string) {
  const file = path.join(home, `login-qr-${process.pid}.png`);
  return {
    path: file,
    // Synchronous, so that a write can never land after the removal.
    write(base64: string) {
      mkdirSync(home, { recursive: true, mode: 0o700 });
      writeFileAtomic.sync(file, Buffer.from(base64, 'base64'), { mode: 0o600 });
    },
    remove: () => rmSync(file, { force: true }),
  };
}
