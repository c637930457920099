// The command itself, given the network in which every name under .test leads to the fixture web.
import { runProgram } from "@mannerly/cli/program/program";
import { fixtureNetwork, PUBLIC } from "./network.ts";

const ports = JSON.parse(process.env.FIXTURE_PORTS);
await runProgram({ network: fixtureNetwork(ports, (host) => (host.endsWith(".test") ? [PUBLIC] : [])) });
