import { LRUCache } from 'lru-cache';
import type { Call, Log } from '../../model/call.ts';
import { hasCode, ZhihuError } from '../../model/error.ts';
import { isRefusal } from '../../site/refusals.ts';
import type { Gateway } from '../context.ts';

const MEMORY_MS = 10 * 60_000;

interface Layer<Result> {
  name: string;
  read(): Promise<Result>;
}

/** Signature refusals come and go, so one earns a second try. */
export async function fetchTwice(gateway: Gateway, url: string, call: Call, from?: string): Promise<unknown> {
  try {
    return await gateway.api(url, call, { from });
  } catch (error) {
    if (!isRefusal(error, 'signature')) throw error;
    return gateway.api(url, call, { from });
  }
}

/** Anything else (no login, a check, a block, a missing item) would meet every layer alike. */
export const isLayerFault = (error: unknown): error is ZhihuError =>
  isRefusal(error, 'signature') || hasCode(error, 'PARSE_ERROR');

/** Tries the ways to one thing in turn, and remembers for a while which of them fail. */
export class Layers {
  private readonly failing = new LRUCache<string, true>({ max: 100, ttl: MEMORY_MS });

  constructor(private readonly log: Log) {}

  /** Puts last those that failed lately while another worked. */
  byRecord<Named extends { name: string }>(kind: string, layers: Named[]): Named[] {
    const rank = ({ name }: Named) => Number(this.failing.has(`${kind} ${name}`));
    return layers.toSorted((one, other) => rank(one) - rank(other));
  }

  async first<Result>(kind: string, layers: Layer<Result>[]): Promise<Result> {
    const faults: { name: string; error: ZhihuError }[] = [];
    for (const layer of layers) {
      try {
        const result = await layer.read();
        for (const { name } of faults) this.failing.set(`${kind} ${name}`, true);
        this.failing.delete(`${kind} ${layer.name}`);
        return result;
      } catch (error) {
        if (!isLayerFault(error)) throw error;
        this.log(`${kind} by ${layer.name}: ${error.message}`);
        faults.push({ name: layer.name, error });
      }
    }
    const refused = faults.find(({ error }) => error.code === 'ANTI_CRAWLER')?.error;
    if (refused)
      throw new ZhihuError('ANTI_CRAWLER', refused.message, { hint: 'Try again in a few minutes.' });
    throw new ZhihuError('PARSE_ERROR', [...new Set(faults.map(({ error }) => error.message))].join(' '));
  }

  reset(): void {
    this.failing.clear();
  }
}
