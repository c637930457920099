// Crawls a site as a backend would: a message in, an event out, then the pages from the API function.
// Usage: backend.ts STACK_FILE URL [BOT], where STACK_FILE holds what `mannerly dev --json` prints.
import { readFileSync } from "node:fs";
import { Mannerly } from "mannerly/client";

const [stackFile, url, bot] = process.argv.slice(2);
if (!stackFile || !url) {
  console.error("Usage: backend.ts STACK_FILE URL [BOT]");
  process.exit(2);
}

const mannerly = new Mannerly(JSON.parse(readFileSync(stackFile, "utf8")));
const id = await mannerly.send({ kind: "site", tenant: "acme", bot, url, maxPages: 5 });

// A real backend listens for as long as it runs, and saves each result under its id.
const finished = new AbortController();
await mannerly.listen(
  async (event) => {
    if (event.id !== id) return;
    if (event.status === "done") {
      for await (const page of mannerly.pages(event)) {
        console.log(page.status ?? page.reason, page.url, JSON.stringify(page.title ?? ""));
      }
    } else {
      console.error(`${event.status}: ${event.message}`);
      process.exitCode = 1;
    }
    finished.abort();
  },
  // One at a time, so that no poll is left open at the end to take the next run's event.
  { signal: finished.signal, concurrency: 1 },
);
