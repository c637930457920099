import { join } from "node:path";
import { repeat } from "../harness/figures.ts";
import { settings, sized } from "../harness/settings.ts";

const SITES = 4;
const PAGES = sized(100, 40);
/** V8 is still optimising for the first thousand pages or so. */
const WARM_ROUNDS = sized(2, 0);
const ROUNDS = sized(3, 1);

export const CONTEST = `Each contender crawls ${SITES} sites at once to ${PAGES} pages each, without pauses: ${WARM_ROUNDS} rounds to warm up, then ${ROUNDS} measured, taking turns with the others. V8 shrinks the heap of a process that waits, so each measured round follows one that is not. The figure is the whole process's user and system time, divided by the pages.${settings.profile ? " The profiler was on, and adds to it." : ""}`;

/** Gives each contender the same crawls, and returns its CPU per page in each round. */
export async function contest(sites, contenders) {
  const all = Object.entries(contenders);
  async function round(contender) {
    const urls = await sites.add(SITES);
    const before = await contender.call("cpuMs");
    await contender.crawl(urls, PAGES);
    return ((await contender.call("cpuMs")) - before) / (SITES * PAGES);
  }
  for (const [, contender] of all) await repeat(WARM_ROUNDS, () => round(contender));

  const profiled = settings.profile ? all : [];
  for (const [, contender] of profiled) await contender.call("startProfile");
  const figures = Object.fromEntries(all.map(([name]) => [name, []]));
  for (let n = 0; n < ROUNDS; n++) {
    for (const [name, contender] of all) {
      await round(contender);
      figures[name].push(await round(contender));
    }
  }
  for (const [name, contender] of profiled) {
    await contender.call("saveProfile", join(settings.profile, `${name}.cpuprofile`));
  }
  return figures;
}
