import { join } from "node:path";
import { repeat } from "../harness/figures.ts";
import { settings, sized } from "../harness/settings.ts";

const SITES = 4;
const PAGES = sized(100, 40);
/** V8 is still optimising for the first thousand pages or so. */
const WARM_ROUNDS = sized(3, 1);
const ROUNDS = sized(3, 1);

export const CONTEST = `Each contender crawls ${SITES} sites at once to ${PAGES} pages each, without pauses: ${WARM_ROUNDS} rounds to warm up, then ${ROUNDS} measured, with no wait between, since V8 shrinks the heap of a process that is idle. The figure is the whole process's user and system time, divided by the pages.${settings.profile ? " The profiler was on, and adds to it." : ""}`;

/** Gives each contender the same crawls, and returns its CPU per page in each round. */
export async function contest(sites, contenders) {
  async function round(contender) {
    const urls = await sites.add(SITES);
    const before = await contender.call("cpuMs");
    await contender.crawl(urls, PAGES);
    return ((await contender.call("cpuMs")) - before) / (SITES * PAGES);
  }
  const figures = {};
  for (const [name, contender] of Object.entries(contenders)) {
    await repeat(WARM_ROUNDS, () => round(contender));
    if (settings.profile) await contender.call("startProfile");
    figures[name] = await repeat(ROUNDS, () => round(contender));
    if (settings.profile) await contender.call("saveProfile", join(settings.profile, `${name}.cpuprofile`));
  }
  return figures;
}
