import { expect } from "vitest";
import { test } from "../kit/fixtures.ts";
import { endOf, firmSite, html, jobFor, jsonLd, LLMS_TXT, movedTo } from "../kit/pages.ts";

const verifying = (site, path, more) => ({ kind: "verify", bot: "auditor", url: site.url + path, ...more });
const codes = (findings) => findings.map(({ code }) => code);

test("a check of a fix reads robots.txt and one page, and its verdicts are for that page", async ({ web, start }) => {
  const site = web.site("firm.test", {
    "/robots.txt": "User-agent: PerplexityBot\nDisallow: /tarifs",
    "/tarifs": html("Tarifs", { head: jsonLd({ "@type": "Offer" }), links: ["/offres"] }),
  });
  const [{ report }] = await (await start()).run(verifying(site, "/tarifs"));
  expect(site.paths()).toEqual(["/robots.txt", "/tarifs"]);
  expect(report.aiBots.filter(({ allowed }) => !allowed)).toMatchObject([{ token: "PerplexityBot", line: 2 }]);
  expect([report.structuredData, report.llmsTxt]).toEqual([["Offer"], undefined]);
});

test("a file or an account, cart or legal page is skipped even when verify names it", async ({ web, start }) => {
  const site = web.site("firm.test", {});
  const paths = ["/menu.pdf", "/app.js", "/wp-login.php", "/carrito", "/politica-de-privacidade/"];
  const results = await (await start()).run(...paths.map((path) => verifying(site, path)));
  expect(results).toMatchObject(
    paths.map(() => ({ status: "refused", reason: "skipped", pages: [{ reason: "skipped" }] })),
  );
  expect(site.paths()).toEqual([]);
});

test("a verified page that redirects off the site, or to a login, is not followed", async ({ web, start }) => {
  const site = web.site("firm.test", { "/a": movedTo("http://other.test/a"), "/b": movedTo("/login") });
  const results = await (await start()).run(verifying(site, "/a"), verifying(site, "/b"));
  expect(results.map(({ pages }) => endOf(pages[0]))).toEqual(["off-site", "skipped"]);
  expect(web.log.map(({ path }) => path).sort()).toEqual(["/a", "/b", "/robots.txt", "/robots.txt"]);
});

test("against an earlier report, it says which findings are fixed and which remain", async ({ web, start }) => {
  const hidden = html("Home", { head: '<meta name="robots" content="noindex">' });
  const site = web.site("firm.test", firmSite({ "/": hidden, "/llms.txt": { status: 404 } }));
  const { run } = await start();
  await run(jobFor("audit", site, { bot: "auditor", id: "before" }));
  Object.assign(site.routes, { "/": html("Home"), "/llms.txt": LLMS_TXT });
  const [home, llms, stranger] = await run(
    verifying(site, "/", { against: "before" }),
    verifying(site, "/llms.txt", { against: "before" }),
    verifying(site, "/", { against: "before", tenant: "bob" }),
  );
  const { fixed, remaining, notChecked } = home.report.comparison;
  expect([codes(fixed), codes(remaining)]).toEqual([["noindex"], expect.arrayContaining(["structured-data-missing"])]);
  expect(codes(notChecked)).toContain("llms-txt-missing");
  expect(codes(llms.report.comparison.fixed)).toEqual(["llms-txt-missing"]);
  expect(stranger.report?.comparison).toBeUndefined();
});
