import type { Socket } from "node:net";
import Client from "undici/lib/dispatcher/client.js";
import { failed, type Setback } from "../results/setback.ts";
import { type Body, bodySink, type Sink } from "./body.ts";
import { errorCode, type Network, OVER, openSocket } from "./connection.ts";

/** What is read of a good answer: a page if it is HTML, any file, a sitemap that may be gzipped, or nothing. */
export type Wanted = "page" | "file" | "picture" | "sitemap" | "nothing";
export type Headers = Record<string, string | string[] | undefined>;

export interface SiteRequest {
  url: URL;
  headers: Record<string, string>;
  wanted: Wanted;
  maxBytes: number;
  timeoutMs: number;
}

export interface Answer extends Body {
  outcome: "fetched";
  status: number;
  headers: Headers;
}

/** A setback says whether the site may have seen the request. */
export type Reply = Answer | (Setback & { sent: boolean });
export type Send = (request: SiteRequest) => Promise<Reply>;

const MAX_HEADER_BYTES = 131_072;
/** Enough of an error page to tell a challenge. */
const MAX_ERROR_BYTES = 65_536;
const ACCEPT: Partial<Record<Wanted, string>> = {
  page: "text/html,application/xhtml+xml,*/*;q=0.5",
  picture: "image/jpeg,image/png,image/webp,image/*;q=0.8,*/*;q=0.5",
};

export function headerValues(headers: Headers, name: string): string[] {
  return [headers[name] ?? []].flat();
}

export function header(headers: Headers, name: string): string | undefined {
  return headerValues(headers, name)[0];
}

export function isSuccess(status: number | undefined): boolean {
  return status !== undefined && status >= 200 && status < 300;
}

export function isHtml(headers: Headers): boolean {
  return /html|^$/i.test(header(headers, "content-type") ?? "");
}

/** Sends one GET on a connection of its own, which is closed by the time that the reply is returned. */
export function siteSender(network: Network, allow: readonly string[]): Send {
  return async (request) => {
    const { url, timeoutMs } = request;
    const over = new AbortController();
    let sent = false;
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<Setback>((resolve) => {
      const seconds = Math.round(timeoutMs / 100) / 10;
      timer = setTimeout(() => resolve(failed("timeout", `${url.hostname} took longer than ${seconds} s.`)), timeoutMs);
    });
    const answered = openSocket(url, network, allow, over.signal).then((socket) => {
      if ("outcome" in socket) return socket;
      sent = true;
      return exchange(socket, request, over.signal);
    });
    try {
      const reply = await Promise.race([answered, late]);
      return reply.outcome === "fetched" ? reply : { ...reply, sent };
    } finally {
      clearTimeout(timer);
      over.abort(null);
    }
  };
}

function exchange(socket: Socket, request: SiteRequest, over: AbortSignal): Promise<Answer | Setback> {
  const { url, wanted } = request;
  const client = new Client(url.origin, {
    connect: (_target, done) =>
      queueMicrotask(() => (socket.destroyed ? done(new Error("The connection closed"), null) : done(null, socket))),
    maxHeaderSize: MAX_HEADER_BYTES,
    headersTimeout: 0,
    bodyTimeout: 0,
    pipelining: 0,
  });
  over.addEventListener("abort", () => client.destroy(OVER, () => {}));
  const headers = { accept: ACCEPT[wanted] ?? "*/*", "accept-encoding": "gzip, deflate, br", ...request.headers };
  return new Promise((resolve) => {
    const broken = (why: string): void =>
      resolve(failed("network", `The answer of ${url.hostname} broke off (${why}).`));
    let sink: Sink | undefined;
    client.dispatch(
      { method: "GET", path: url.href.slice(url.origin.length), headers, idempotent: false },
      {
        onRequestStart() {},
        onResponseStart(_controller, status, headers) {
          if (status < 200) return;
          const answer = (body: Body): void => {
            if (body.cut === "early" && body.bytes.length === 0 && isSuccess(status)) broken("no readable body");
            else resolve({ outcome: "fetched", status, headers, ...body });
          };
          if (isSuccess(status) && isUnwanted(request, headers))
            return answer({ bytes: Buffer.alloc(0), cut: "limit" });
          const encodings =
            headerValues(headers, "content-encoding")
              .join()
              .toLowerCase()
              .match(/[\w-]+/g) ?? [];
          const maxBytes = isSuccess(status) ? request.maxBytes : Math.min(request.maxBytes, MAX_ERROR_BYTES);
          sink = bodySink(wanted === "sitemap" ? ["gzip", ...encodings] : encodings, maxBytes, answer);
        },
        onResponseData: (_controller, chunk) => void sink?.write(chunk),
        onResponseEnd: () => sink?.end(true),
        onResponseError: (_controller, error) => (sink ? sink.end(false) : broken(errorCode(error))),
      },
    );
  });
}

function isUnwanted({ wanted, maxBytes }: SiteRequest, headers: Headers): boolean {
  if (wanted === "picture") return Number(header(headers, "content-length")) > maxBytes;
  return wanted === "nothing" || (wanted === "page" && !isHtml(headers));
}
