import { connect } from "node:net";

/** Stands for a public address: the tests' config allows it. */
export const PUBLIC = "127.0.0.1";
export const ALLOW = { allow: [`${PUBLIC}/32`] };

/** Whatever address the guard passes, the socket goes to loopback, so not even a broken guard could reach out. */
export function fixtureNetwork(ports, resolve, dialled = []) {
  return {
    resolve: async (host) => resolve(host),
    connect({ host, port, lookup }) {
      lookup(host, { all: true }, (_error, found) => dialled.push(...found.map(({ address }) => address)));
      return connect({ host: PUBLIC, port: ports[port], noDelay: true });
    },
  };
}
