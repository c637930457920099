import type { Command } from "commander";
import { lazily } from "./define.ts";

export function defineOpsCommands(program: Command): void {
  program.commandsGroup("Site owners:");
  const deny = program.command("deny").description("edit the list of domains whose owners opted out");
  deny
    .command("add")
    .description("stay away from a domain and its subdomains, from the next request")
    .argument("<domain...>")
    .option("--reason <text>", "why, for the record")
    .action(lazily(async () => (await import("../commands/deny.ts")).denyAdd));
  deny
    .command("remove")
    .description("take a domain off the list")
    .argument("<domain>")
    .action(lazily(async () => (await import("../commands/deny.ts")).denyRemove));
  deny
    .command("list")
    .description("print the list")
    .option("--json", "as JSON Lines")
    .action(lazily(async () => (await import("../commands/deny.ts")).denyList));
}
