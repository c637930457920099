import type { Server } from "node:http";
import { createRequire } from "node:module";
import { promisify } from "node:util";
import dynalite from "dynalite";
import stores, { type Store } from "dynalite/db/index.js";

/** A refusal in the form that DynamoDB sends it. */
interface Refusal extends Error {
  statusCode?: number;
  body?: object;
}

export interface DynamodbEngine {
  server: Server;
  store: Store;
  /** Does what the server does with a request's JSON, without HTTP. */
  call(operation: string, input: unknown): Promise<{ statusCode: number; body: object }>;
}

const load = createRequire(import.meta.url);

/** dynalite, on disk or in memory. It reaches into the engine's store, which is why the version is pinned. */
export async function dynamodbEngine(path?: string): Promise<DynamodbEngine> {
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
  return { server, store, call: caller(store) };
}

function caller(store: Store): DynamodbEngine["call"] {
  const { checkTypes, checkValidations, toLowerFirst } = load("dynalite/validations");
  const operations = new Map<string, (input: unknown) => Promise<object | undefined>>();
  function loadOperation(operation: string): (input: unknown) => Promise<object | undefined> {
    const act = promisify(load(`dynalite/actions/${toLowerFirst(operation)}`));
    const { types, custom } = load(`dynalite/validations/${toLowerFirst(operation)}`);
    return (input) => {
      const data = checkTypes(input, types);
      checkValidations(data, types, custom, store);
      return act(store, data);
    };
  }
  return async (operation, input) => {
    const run = operations.get(operation) ?? loadOperation(operation);
    operations.set(operation, run);
    try {
      return { statusCode: 200, body: (await run(input)) ?? {} };
    } catch (error) {
      const { statusCode, body } = error as Refusal;
      if (!statusCode || !body) throw error;
      return { statusCode, body };
    }
  };
}
