// Every use of the database goes through here, one at a time.
import { db } from './database';

class Connection {
  /** Another tab has upgraded the database, so this tab's code must not write to it. */
  outdated = $state(false);

  #tail: Promise<unknown> = Promise.resolve();
  #saving = 0;

  constructor() {
    db.on('versionchange', () => {
      this.outdated = true;
      db.close();
      return false;
    });
  }

  queue<T>(job: () => Promise<T>): Promise<T> {
    const run = this.#tail.then(job);
    this.#tail = run.catch(() => undefined);
    return run;
  }

  /** Queues a job that writes, and marks the page until it ends. */
  saving<T>(job: () => Promise<T>): Promise<T> {
    const mark = (step: number) =>
      document.documentElement.toggleAttribute('data-saving', (this.#saving += step) > 0);
    mark(1);
    return this.queue(job).finally(() => mark(-1));
  }

  /** WebKit drops the connection in the background, and only reopening mends it. */
  async transact<T>(mode: 'r' | 'rw', work: () => Promise<T>): Promise<T> {
    // Dexie follows a transaction through nested awaits only if it is given an async function.
    const run = () => db.transaction(mode, db.tables, async () => work());
    try {
      return await run();
    } catch (error) {
      if (this.outdated || error instanceof StoreError) throw error;
      db.close();
      await db.open();
      return run();
    }
  }

  /** Completes the sentence "Not saved: …". */
  explain(error: unknown): string {
    if (error instanceof StoreError) return error.message;
    if (this.outdated) return 'another tab has a newer version of the app';
    const { name, message, inner } = error as Error & { inner?: Error };
    if ([name, inner?.name].includes('QuotaExceededError')) return 'this device’s storage is full';
    if (name === 'MissingAPIError' || inner?.name === 'SecurityError') {
      return 'this browser’s storage (IndexedDB) is unavailable';
    }
    return `the browser’s storage failed (${inner?.message ?? message})`;
  }
}

/** A refusal of our own, which trying again would not change. */
export class StoreError extends Error {}

export const connection = new Connection();
