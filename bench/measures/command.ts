import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { install } from "../drivers/command.ts";
import { startSites } from "../drivers/sites.ts";
import { elapsedMs, repeat, row, spread, under } from "../harness/figures.ts";
import { builtFile, childEnvironment, sized } from "../harness/settings.ts";

const PAGES = 250;
const CALLS = sized(11, 3);

export async function measure() {
  const sites = await startSites();
  const { home, run } = await install(sites);
  const [url] = await sites.add(1);
  const { peakMb } = await run([{ kind: "site", bot: "quick", id: "crawl", url, maxPages: PAGES }], PAGES);

  const options = { cwd: home, env: childEnvironment(), maxBuffer: 2 ** 28 };
  const node = (...args) => repeat(CALLS, () => elapsedMs(() => promisify(execFile)(process.execPath, args, options)));
  const mannerly = (...args) => node(builtFile("mannerly"), ...args);
  const floor = `Node with nothing to do: ${spread(await node("--eval", ""), "ms")}`;
  return {
    rows: [
      row("`mannerly --help`", await mannerly("--help"), "ms", under(100), floor),
      row(`\`mannerly show\`, of a ${PAGES}-page crawl`, await mannerly("show", "crawl"), "ms", under(500)),
      row("The same with `--json`", await mannerly("show", "crawl", "--json"), "ms", under(500)),
      row(`Peak memory of a ${PAGES}-page \`site\` crawl`, peakMb, "MB", under(300)),
    ],
    notes: [
      "Times are from the start of the process to its end. No stack is running, so `show` opens the tables itself.",
      "The crawl is `mannerly run` with the whole local stack in its process, and has no pauses.",
    ],
  };
}
