import { userInfo } from "node:os";
import { tidyDomain } from "@mannerly/core/denylist/domain";
import type { GlobalOptions } from "../program/define.ts";
import { withStack } from "../stack/stack.ts";
import { print, printJson, warn } from "../terminal/output.ts";

export function denyAdd(options: GlobalOptions & { reason?: string }, typed: string[]): Promise<void> {
  const denials = typed.map((each) => ({
    domain: tidyDomain(each),
    addedBy: userInfo().username,
    reason: options.reason,
  }));
  return withStack(options, "tables", async ({ services }) => {
    await services.denylist.add(denials);
    for (const { domain } of denials) warn(`${domain} and its subdomains get no more requests.`);
  });
}

export function denyRemove(options: GlobalOptions, typed: string): Promise<void> {
  return withStack(options, "tables", ({ services }) => services.denylist.remove(tidyDomain(typed)));
}

export function denyList(options: GlobalOptions & { json?: boolean }): Promise<void> {
  return withStack(options, "tables", async ({ services }) => {
    for await (const denial of services.denylist.list())
      await (options.json ? printJson(denial) : print(denial.domain));
  });
}
