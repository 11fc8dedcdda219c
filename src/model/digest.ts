import { createHash } from 'node:crypto';

/** The start of a SHA-256, or without `length` all of it. Stored files and cursors hold these. */
export const sha256 = (data: string | Uint8Array, length?: number, encoding: 'hex' | 'base64url' = 'hex') =>
  createHash('sha256').update(data).digest(encoding).slice(0, length);
