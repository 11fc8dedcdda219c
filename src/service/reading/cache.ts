import { LRUCache } from 'lru-cache';
import type { Call } from '../../model/call.ts';
import { hasCode } from '../../model/error.ts';
import { Flights } from './flights.ts';

const LIFETIME_MS = 5 * 60_000;

/** What was read lately, and what is being read now. */
export class Cache<Value extends object> {
  private readonly values: LRUCache<string, Value>;
  private readonly flights = new Flights<Value>();
  private generation = 0;

  /** `maxChars` bounds the values' total length as JSON. */
  constructor(maxChars: number) {
    this.values = new LRUCache({
      maxSize: maxChars,
      sizeCalculation: (value, key) => key.length + JSON.stringify(value).length,
      ttl: LIFETIME_MS,
      ttlAutopurge: true,
    });
  }

  get(key: string): Value | undefined {
    return this.values.get(key);
  }

  /** Take this before a request and store its results with it: they are dropped if `drop` ran meanwhile. */
  keeper(): (key: string, value: Value) => void {
    const { generation } = this;
    return (key, value) => {
      if (generation === this.generation) this.values.set(key, value);
    };
  }

  /** The cached value, else that of the same read in flight, else `load`'s. */
  async read(key: string, fresh: boolean, call: Call, load: (call: Call) => Promise<Value>): Promise<Value> {
    const cached = fresh ? undefined : this.get(key);
    if (cached) return cached;
    const keep = this.keeper();
    return this.flights.share(key, call, async (shared) => {
      try {
        const value = await load(shared);
        keep(key, value);
        return value;
      } catch (error) {
        if (hasCode(error, 'NOT_FOUND')) this.values.delete(key);
        throw error;
      }
    });
  }

  /** Drops stored values, and leaves reads in flight alone. */
  expire(matches: (key: string) => boolean): void {
    for (const key of [...this.values.keys()].filter(matches)) this.values.delete(key);
  }

  /** Also disowns the reads in flight, which may bring back what is being dropped. */
  drop(matches: (key: string) => boolean = () => true): void {
    this.generation++;
    this.flights.detach();
    this.expire(matches);
  }
}
