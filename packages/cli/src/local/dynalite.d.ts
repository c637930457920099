declare module "dynalite" {
  import type { Server } from "node:http";

  export default function dynalite(options?: { path?: string; createTableMs?: number }): Server;
}

declare module "dynalite/db/index.js" {
  export interface Store {
    db: {
      open(): Promise<void>;
      compactRange(start: string, end: string): Promise<void>;
      getSync(key: string): unknown;
      get(key: string, done: (error: object | null, value?: unknown) => void): void;
      values(range: object): { close(): Promise<void> };
    };
  }

  const stores: { create(options: object): Store };
  export default stores;
}
