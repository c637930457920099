// A small web on loopback that records every request. Its names resolve only through the network that it gives.
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { setTimeout as sleep } from "node:timers/promises";
import { listen } from "@mannerly/cli/local/loopback";
import { fixtureNetwork, PUBLIC } from "./network.ts";

/** With `tls`, a key and certificate, it serves https too. Without, an https address meets a plain server. */
export async function startWeb({ tls } = {}) {
  const sites = new Map();
  const log = [];

  // A start is stamped on arrival and an end before the last write, so that a pause never reads too short.
  async function serve(request, response) {
    const { url: path, headers } = request;
    const visit = { host: headers.host, path, method: request.method, headers, start: performance.now() };
    log.push(visit);
    response.on("close", () => {
      visit.end ??= performance.now();
      visit.closed = true;
    });
    const routes = sites.get(visit.host)?.routes ?? {};
    let reply = routes[path] ?? routes["*"] ?? { status: 404 };
    if (typeof reply === "function") reply = await reply(visit, response, request);
    if (reply === undefined) return;
    if (typeof reply === "string") reply = { body: reply };
    if (reply.after) await sleep(reply.after);
    visit.status = reply.status ?? 200;
    visit.end ??= performance.now();
    const type = reply.type ?? (path.endsWith(".txt") ? "text/plain" : "text/html; charset=utf-8");
    response.writeHead(visit.status, { "content-type": type, ...reply.headers }).end(reply.body);
  }

  const servers = [createServer(serve), ...(tls ? [createSecureServer(tls, serve)] : [])];
  const [plain, secure = plain] = await Promise.all(servers.map((server) => listen(server, 0)));
  const ports = { 80: plain, 443: secure };
  const dialled = [];
  return {
    log,
    ports,
    /** The addresses that the guard let a socket have. Every socket really goes to this web. */
    dialled,
    network: fixtureNetwork(ports, (host) => sites.get(host)?.resolve() ?? [], dialled),
    /**
     * A route is a body, a reply `{ status, type, headers, body, after }`, or a function
     * `(visit, response, request)` that returns either or answers by itself. "*" takes all other paths.
     */
    site(host, routes, { resolve = () => [PUBLIC] } = {}) {
      sites.set(host, { routes, resolve });
      const visits = () => log.filter((visit) => visit.host === host);
      return { host, routes, url: `http://${host}`, visits, paths: () => visits().map(({ path }) => path) };
    },
    close() {
      for (const server of servers) server.close().closeAllConnections();
    },
  };
}
