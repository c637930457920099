import { once } from "node:events";
import { request } from "node:http";
import { buffer } from "node:stream/consumers";
import { ReceiveMessageCommand } from "@aws-sdk/client-sqs";
import { clientsAt, startEngines } from "@mannerly/cli/local/engines";
import { queuesAt } from "@mannerly/cli/local/provision";
import { expect, onTestFinished } from "vitest";
import { startService } from "./kit/backend.ts";
import { addPages, GIF, MARKUP, test, unrulyShop } from "./kit/console.ts";
import { eventually, html, linkedSite, series } from "./kit/pages.ts";

/** With a `form` it posts, as the console's own page would. `fetch` could not set the Host header. */
async function ask(base, path, { form, headers } = {}) {
  const own = form && { origin: new URL(base).origin };
  const sent = request(new URL(path, base), { method: form ? "POST" : "GET", headers: { ...own, ...headers } });
  const [response] = await once(sent.end(form && String(new URLSearchParams(form))), "response");
  const bytes = await buffer(response);
  return { status: response.statusCode, headers: response.headers, bytes, text: String(bytes) };
}

/** A view once it has stopped asking to be refreshed. */
async function settled(base, path) {
  let text;
  await eventually(async () => {
    ({ text } = await ask(base, path));
    return text.includes('data-refresh=""');
  });
  return text;
}

const rowsOf = (text) =>
  [...text.matchAll(/<tr><td.*?<\/tr>/gs)].map(([row]) =>
    row
      .replace(/<[^>]*>/g, " ")
      .replace(/\s+/g, " ")
      .trim(),
  );

test("a form sent twice starts one job, whose pages and changes are shown", async ({ app, web }) => {
  const site = web.site("shop.test", linkedSite(["/a", "/b"]));
  await app.run({ kind: "site", url: site.url });
  Object.assign(site.routes, { "/a": html("Another page"), "/b": { status: 404 } });

  const form = { form: "one", kind: "site", bot: "quick", url: site.url, tenant: "", maxPages: "" };
  const { location } = (await ask(app.url, "/", { form })).headers;
  expect((await ask(app.url, "/", { form })).headers.location).toBe(location);
  expect(rowsOf(await settled(app.url, location)).join("\n")).toMatch(/Home.* unchanged\n.* changed\n404 .* removed/);
  expect(rowsOf(await settled(app.url, `${location}&show=removed`))).toEqual(["404 shop.test/b removed"]);
  expect(rowsOf((await ask(app.url, "/")).text)).toHaveLength(2);
  expect(rowsOf((await ask(app.url, "/?status=failed")).text)).toEqual([]);
});

test("a mistake is explained, and what was typed is kept", async ({ app }) => {
  const refused = await ask(app.url, "/", { form: { kind: "site", bot: "importer", url: "typed.test" } });
  expect(refused.status).toBe(400);
  expect(refused.text).toContain("the bot importer does not take site jobs");
  expect(refused.text).toContain('value="typed.test"');
  const statusOf = async (path, form) => (await ask(app.url, path, { form })).status;
  expect(await statusOf("/", { kind: "erase", tenant: "acme" })).toBe(400);
  expect(await statusOf("/denylist", { domain: "co.uk" })).toBe(400);
  expect(await statusOf("/requests?domain=shop.test&since=noon")).toBe(400);
  for (const path of ["/job?id=none", "/job/picture", "/nowhere"]) expect(await statusOf(path)).toBe(404);
});

test("a site's text stays text, its script address is no link, and its picture comes from the store", async ({
  app,
  web,
}) => {
  const shop = unrulyShop(web);
  await app.run(...["site", "product", "access"].map((kind) => ({ id: kind, kind, url: shop.url })), {
    id: "cited",
    kind: "cited",
    tenant: MARKUP,
    urls: ["javascript:alert(1)"],
  });
  const views = ["/", "/job?id=site", "/job/page?id=site&slot=0", "/job?id=product", "/job?id=access"];
  for (const path of [...views, "/job/report?id=access", "/job?id=cited"]) {
    const { text } = await ask(app.url, path);
    expect(text, path).toContain("&lt;img src=x");
    expect(text, path).not.toMatch(/<img src=x|src="http/);
  }
  expect((await ask(app.url, "/job/page?id=cited&slot=0")).text).toContain("<dd>javascript:alert(1)</dd>");

  const seen = shop.visits().length;
  const picture = await ask(app.url, "/job/picture?id=product&n=0");
  expect([picture.headers["content-type"], picture.bytes, shop.visits().length]).toEqual(["image/gif", GIF, seen]);
});

test("a domain's view has every request that its server saw, and the pauses between", async ({ app, web }) => {
  const site = web.site("shop.test", linkedSite([]));
  await app.run({ kind: "cited", bot: "polite", tenant: "acme", urls: [site.url] });
  const { text } = await ask(app.url, "/requests?domain=www.shop.test");
  expect(rowsOf(text).map((row) => /shop\.test(\S+)/.exec(row)[1])).toEqual(site.paths());
  expect(rowsOf(text)[1]).toMatch(/ [1-9]\d*\.\d\d s shop\.test\/ 200 .* polite cited acme$/);
  expect(text.match(/<rect class="\w+/g)).toEqual(["owed", "request", "request"].map((name) => `<rect class="${name}`));
  expect((await ask(app.url, "/requests?domain=shop.test&until=2001-01-01T00:00")).text).toContain("No request was");
});

test("a domain added to a long denylist is shown first and gets no request, until it is removed", async ({
  app,
  web,
}) => {
  const site = web.site("blog.shop.test", linkedSite([]));
  await app.services.denylist.add(series(600, "site").map((name) => ({ domain: `${name}.test` })));
  expect(rowsOf(await settled(app.url, "/denylist?q=site59"))).toHaveLength(11);

  await ask(app.url, "/denylist", { form: { domain: "https://WWW.shop.test/page", reason: "By e-mail" } });
  const rows = rowsOf(await settled(app.url, "/denylist"));
  expect([rows.length, rows[0]]).toEqual([100, expect.stringMatching(/^shop\.test By e-mail/)]);
  expect(await settled(app.url, "/denylist?q=blog.shop.test")).toContain("blog.shop.test gets no requests");
  expect(await app.run({ kind: "site", url: site.url })).toMatchObject([{ reason: "opted-out" }]);
  expect(site.visits()).toEqual([]);

  await ask(app.url, "/denylist/remove", { form: { domain: "shop.test" } });
  expect(await settled(app.url, "/denylist")).toContain("600 domains");
  expect(await app.run({ kind: "site", url: site.url })).toMatchObject([{ status: "done" }]);
});

test("a job of 5,000 pages is shown a hundred at a time, and is searched whole", async ({ app, web }) => {
  await app.run({ id: "big", kind: "site", url: web.site("big.test", linkedSite([])).url });
  await addPages(app.services, "big", 5000);
  const last = await settled(app.url, "/job?id=big&page=999");
  expect(last).toContain("4,901 to 5,000 of 5,000");
  expect(rowsOf(last)).toHaveLength(100);
  expect(rowsOf(await settled(app.url, "/job?id=big&show=changed"))).toHaveLength(50);
  expect(rowsOf(await settled(app.url, "/job?id=big&q=page+4321."))).toHaveLength(1);
});

test("a request from another page, or under another name, is refused", async ({ app }) => {
  const others = [
    { host: "rebound.test", origin: "http://rebound.test" },
    { origin: "http://other.test" },
    { origin: "http://127.0.0.1:1" },
    { origin: "null" },
    { "sec-fetch-site": "cross-site" },
    { "sec-fetch-site": "same-site" },
  ];
  for (const headers of others) {
    for (const form of [undefined, { domain: "shop.test" }]) {
      expect((await ask(app.url, "/denylist", { form, headers })).status, JSON.stringify(headers)).toBe(403);
    }
  }
  expect((await fetch(`${app.url}denylist`, { method: "POST", body: "domain=shop.test" })).status).toBe(403);
  expect(await app.services.denylist.covering("shop.test")).toEqual([]);
  const policy = (await ask(app.url, "/")).headers["content-security-policy"];
  expect(policy).toMatch(/^default-src 'none';.*frame-ancestors 'none'/);
  expect(policy).not.toContain("unsafe");
});

test("`console` joins the stack of `dev`, which serves one too, and names a port that is taken", async ({
  install,
}) => {
  const app = await install();
  const dev = (await startService(app)).line;
  const own = await startService(app, ["console"]);
  await ask(own.line.console, "/denylist", { form: { domain: "shop.test" } });
  expect(await settled(dev.console, "/denylist")).toContain("shop.test");
  const clash = await app.call(["console", "--port", new URL(dev.console).port]);
  expect(clash).toMatchObject({ code: 2, stderr: expect.stringContaining("is in use") });
  expect((await own.signal("SIGINT")).code).toBe(0);
});

test("with --stage, a job goes to that deployment's jobs queue", async ({ install }) => {
  const { port, close } = await startEngines({ queues: true, stage: "staging" });
  onTestFinished(close);
  const aws = { AWS_REGION: "us-east-1", AWS_ACCESS_KEY_ID: "local", AWS_SECRET_ACCESS_KEY: "local" };
  const app = await install({}, { ...aws, AWS_ENDPOINT_URL: `http://127.0.0.1:${port}` });
  const url = (await startService(app, ["console", "--stage", "staging"])).line.console;
  const { headers } = await ask(url, "/", {
    form: { kind: "cited", bot: "quick", url: "a.test b.test", brands: "A, B" },
  });
  expect((await ask(url, headers.location)).text).toMatch(/Stage: staging.*The message is on the jobs queue/s);

  const QueueUrl = `${queuesAt(port)}mannerly-staging-jobs`;
  const { Messages } = await clientsAt(port).sqs.send(new ReceiveMessageCommand({ QueueUrl }));
  expect(Messages.map(({ Body }) => JSON.parse(Body))).toMatchObject([
    { urls: ["https://a.test/", "https://b.test/"], brands: [{ name: "A" }, { name: "B" }] },
  ]);
});
