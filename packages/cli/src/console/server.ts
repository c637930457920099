import { createServer } from "node:http";
import { LOOPBACK, listen } from "../local/loopback.ts";
import type { Stack } from "../stack/stack.ts";

export async function serveConsole(_stack: Stack, port = 0): Promise<{ url: string; close(): Promise<void> }> {
  const server = createServer((_request, response) => response.writeHead(404).end());
  return { url: `http://${LOOPBACK}:${await listen(server, port)}/`, close: async () => void server.close() };
}
