import { sameSite } from "../../addresses/address.ts";
import { skipByAddress } from "../../addresses/skip-list.ts";
import type { MessageOf } from "../../messages/message.ts";
import { refused, type Setback } from "../../results/setback.ts";
import type { Past, Planner } from "../planner.ts";
import { endingOf, offSite, pageOf, unrequested } from "../visit.ts";
import { endEarly, endsEarly, endWithReport, type RobotsNote, robotsNote, type Sighting, sight } from "./sighting.ts";

type Reading = { sighting: Sighting; robots: RobotsNote };

const SKIPPED = { file: "a file", account: "an account, login or cart page", legal: "a legal page" };

export function skipRefusal(url: URL): Setback | undefined {
  const skip = skipByAddress(url);
  return skip && refused("skipped", `The address looks like ${SKIPPED[skip]}, which this bot does not read.`);
}

export const verify: Planner<MessageOf<"verify">, null, Reading, NonNullable<Past["against"]>> = {
  start({ message: { url } }, { against }) {
    // llms.txt is the one file that a report has findings about, and that is not read with every page.
    const purpose = new URL(url).pathname === "/llms.txt" ? "llms" : "page";
    const skipped = purpose === "page" && skipRefusal(new URL(url));
    if (!skipped) return { state: null, note: against, requests: [{ url, purpose, slot: 0 }], total: 1 };
    const record = unrequested(url, skipped);
    return { pages: [{ slot: 0, record }], ending: endingOf(record) };
  },

  follow(_view, { url, purpose }, target) {
    if (!sameSite(url, target.href)) return offSite(target);
    return purpose === "page" ? skipRefusal(target) : undefined;
  },

  read(_view, request, visit) {
    const { sighting, page } = sight(request, visit, request.purpose === "page" ? pageOf(visit) : undefined);
    return { reading: { sighting, robots: robotsNote(visit) }, page };
  },

  next({ message: { locale }, bot, notes: [against] }, [{ sighting, robots }]) {
    return endsEarly(sighting, robots)
      ? endEarly(sighting)
      : endWithReport(bot, robots, [sighting], { locale, against });
  },
};
