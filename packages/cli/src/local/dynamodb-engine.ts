import type { Server } from "node:http";
import dynalite from "dynalite";
import stores, { type Store } from "dynalite/db/index.js";

/** dynalite, on disk or in memory. It reaches into the engine's store, which is why the version is pinned. */
export async function dynamodbEngine(path?: string): Promise<{ server: Server; store: Store }> {
  const { create } = stores;
  const store = create({ path, createTableMs: 0 });
  stores.create = () => store;
  const server = dynalite();
  stores.create = create;

  const { db } = store;
  await db.open();

  // dynalite ends a query with `return`, which LevelDB's iterators lack. Each would stay open, and hold its snapshot.
  const values = db.values.bind(db);
  db.values = (range) => {
    const iterator = values(range);
    return Object.assign(iterator, { return: () => iterator.close() });
  };

  // A read comes from memory nearly always, so the trip to the thread pool and back is most of its cost.
  db.get = (key, done) => {
    const value = db.getSync(key);
    process.nextTick(done, value === undefined ? { name: "NotFoundError", message: "" } : null, value);
  };
  return { server, store };
}
