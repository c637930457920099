import type { MessageOf } from "../../messages/message.ts";
import type { Planner } from "../planner.ts";
import { pageOf } from "../visit.ts";
import { endEarly, endsEarly, endWithReport, type RobotsNote, robotsNote, type Sighting, sight } from "./sighting.ts";

type Reading = { sighting: Sighting; robots: RobotsNote };

/** Only the origin of the message's address is used: any other path would be a way round robots.txt. */
export const access: Planner<MessageOf<"access">, { home?: Sighting }, Reading, RobotsNote> = {
  start: ({ message }) => ({
    state: {},
    requests: [{ url: URL.parse("/", message.url)?.href ?? message.url, purpose: "page", slot: 0 }],
    total: 2,
  }),

  read(_view, request, visit) {
    const { sighting, page } = sight(request, visit, request.purpose === "page" ? pageOf(visit) : undefined);
    return { reading: { sighting, robots: robotsNote(visit) }, page };
  },

  next({ message, bot, state: { home }, notes: [kept = {}] }, [{ sighting, robots }]) {
    if (home) return endWithReport(bot, kept, [home, sighting], { locale: message.locale });
    if (endsEarly(sighting, robots)) return endEarly(sighting);
    const url = new URL("/llms.txt", robots.origin ?? message.url).href;
    return { state: { home: sighting }, note: robots, requests: [{ url, purpose: "llms", slot: 1 }], total: 2 };
  },
};
