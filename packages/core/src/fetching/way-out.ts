import { domainOf } from "../addresses/address.ts";
import type { Entry, Visitor } from "../ledger/entry.ts";
import { refused, type Setback } from "../results/setback.ts";
import { type Robots, robotsRefusal } from "../robots/reading.ts";
import type { Services } from "../services.ts";
import { closeEntry, enterGate, type GateHint } from "./gate.ts";
import type { Reply, Wanted } from "./request.ts";

/** One request that a job would like to send. */
export interface Outing {
  url: URL;
  token: string;
  visitor: Visitor;
  wanted: Wanted;
  validators?: Record<string, string>;
  /** The denylist's entry for this host, from the read that began the turn. */
  denial: string | undefined;
  /** Absent only where robots.txt is itself what is being requested. */
  robots: Robots | undefined;
  exempt: boolean;
  hint?: GateHint;
  /** This is the first delivery of the turn's message. */
  first?: boolean;
  /** Runs once the gate is open. False calls the request off. */
  ready(): Promise<boolean>;
}

export type Passage =
  | { refusal: Setback }
  | { waitMs: number }
  | { twin: true }
  /** The entry is still open: the caller closes it with the rest of the turn's writes. */
  | { reply: Reply; entry: Entry; end: number };

/** The only way to a site. Pages, robots.txt, sitemaps, pictures and redirect hops all take it. */
export async function goOut(services: Services, outing: Outing): Promise<Passage> {
  const { url, visitor, robots, token, hint, first = false } = outing;
  const { clock } = services;

  const refusal =
    optOutRefusal(outing.denial) ?? schemeOrPortRefusal(url) ?? (robots && robotsRefusal(robots, url, outing.exempt));
  if (refusal) return { refusal };

  const admission = await enterGate(services, { domain: domainOf(url.hostname), token, hint, first }, visitor);
  if (!("entry" in admission)) return admission;

  const { entry } = admission;
  const { maxBytes, timeoutMs } = visitor.terms;
  // A request that could outlast its lease might overlap the next holder's.
  if (!(await outing.ready()) || clock.now() + timeoutMs >= entry.leaseEnd) return standDown(services, entry);

  const at = clock.now();
  const headers = { "user-agent": visitor.userAgent, ...outing.validators };
  const reply = await services.send({ url, headers, wanted: outing.wanted, maxBytes, timeoutMs });
  return { reply, entry: { ...entry, at }, end: clock.now() };
}

export function optOutRefusal(denial: string | undefined): Setback | undefined {
  return denial ? refused("opted-out", `The owner of ${denial} has asked not to be visited.`) : undefined;
}

export function schemeOrPortRefusal({ protocol, port }: URL): Setback | undefined {
  if (protocol !== "https:" && protocol !== "http:") {
    return refused("scheme", `Only http and https addresses are read, not ${protocol.slice(0, -1).slice(0, 40)}.`);
  }
  return port ? refused("port", `Only the default ports are used, not ${port}.`) : undefined;
}

async function standDown({ table, clock }: Services, entry: Entry): Promise<Passage> {
  const unsent: Reply = { outcome: "failed", reason: "internal", message: "", sent: false };
  await table.put([closeEntry(entry, unsent, clock.now())]);
  return { waitMs: 1000 };
}
