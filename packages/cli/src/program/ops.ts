import type { Command } from "commander";
import { defineOnCallCommands } from "./on-call.ts";
import { defineSetupCommands } from "./setup.ts";
import { defineSiteOwnerCommands } from "./site-owners.ts";

export function defineOpsCommands(program: Command): void {
  defineSetupCommands(program);
  defineSiteOwnerCommands(program);
  defineOnCallCommands(program);
}
