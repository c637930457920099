import { setTimeout as sleep } from "node:timers/promises";
import { NEEDS } from "../stack/stack.ts";
import { warn } from "../terminal/output.ts";
import type { Engines } from "./engines.ts";
import { becomeOwner, type Card, type Owner, type Ownership, readCard } from "./owner.ts";

/** An owner without workers lets go when idle, so that a slow reader of its output blocks no crawl. */
const IDLE_MS = 250;
const RETRY_MS = 40;
const PATIENCE_MS = 3000;

interface Hooks {
  isAlive(card: Card): Promise<boolean>;
  elected(card: Card): void;
}

/** Keeps a command in touch with its folder's stack: it joins the owner, or becomes it. */
export class Election {
  generation = 0;
  readonly #ownership: Ownership;
  readonly #hooks: Hooks;
  #current?: Promise<Card>;
  #card?: Card;
  #owner?: Owner;
  #leaving?: Promise<void>;
  #calls = 0;
  #idle?: NodeJS.Timeout;
  #closed = false;

  constructor(ownership: Ownership, hooks: Hooks) {
    this.#ownership = ownership;
    this.#hooks = hooks;
  }

  get card(): Card | undefined {
    return this.#card;
  }

  /** Makes a call to the owner. If that has gone, finds the next and calls again. */
  async call<Answer>(send: (card: Card, own?: Engines) => Promise<Answer>): Promise<Answer> {
    clearTimeout(this.#idle);
    this.#calls++;
    try {
      for (;;) {
        this.#current ??= this.#elect();
        const current = this.#current;
        const card = await current;
        try {
          return await send(card, this.#owner?.engines);
        } catch (error) {
          if (this.#closed || card === this.#owner?.card || (await this.#hooks.isAlive(card))) throw error;
          if (this.#current === current) this.#current = undefined;
        }
      }
    } finally {
      if (--this.#calls === 0 && this.#owner && this.#ownership.need !== "workers") {
        this.#idle = setTimeout(() => this.#leave(), IDLE_MS).unref();
      }
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#idle);
    await this.#current?.catch(() => {});
    await this.#leave();
  }

  #leave(): Promise<void> | undefined {
    if (this.#owner) this.#leaving = this.#owner.close();
    this.#owner = undefined;
    this.#current = undefined;
    return this.#leaving;
  }

  async #elect(): Promise<Card> {
    const { folder, need, config } = this.#ownership;
    await this.#leaving;
    for (let waitedMs = 0; !this.#closed; waitedMs += RETRY_MS) {
      this.#owner = await becomeOwner(this.#ownership);
      const card = this.#owner?.card ?? (await readCard(folder));
      const suits = card && NEEDS.indexOf(card.offers) >= NEEDS.indexOf(need);
      if (suits && (this.#owner || (await this.#hooks.isAlive(card)))) {
        if (need === "workers" && card.config !== config) {
          warn(
            `mannerly: the stack that is running (process ${card.pid}) has another config, which holds until it ends`,
          );
        }
        this.generation++;
        this.#card = card;
        this.#hooks.elected(card);
        return card;
      }
      if (waitedMs === PATIENCE_MS) warn(`Waiting for another command to finish with ${folder}`);
      await sleep(RETRY_MS);
    }
    throw new Error("The local stack is closed");
  }
}
