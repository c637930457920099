import { parse } from "csv-parse/sync";
import { expect } from "vitest";
import { fromLines, toLines } from "../kit/command.ts";
import { test } from "../kit/fixtures.ts";
import { html, linkedSite } from "../kit/pages.ts";

test("an export holds every page, and a site's text stays text in it", async ({ web, install }) => {
  const tricky = html('=1+1, "Ação" \u001b[31m', { body: "<p>@one</p><p>two</p>" });
  const site = web.site("sheet.test", linkedSite(["/a"], { "/a": tricky }));
  const app = await install();
  const [{ pages }] = await app.run({ id: "j1", kind: "site", url: site.url });
  expect(fromLines((await app.call(["export", "j1", "--format", "jsonl"])).stdout)).toEqual(pages);

  const { stdout } = await app.call(["export", "j1", "--bom", "--separator", "semicolon"]);
  expect(stdout).toMatch(/^\ufeffurl;finalUrl;/);
  expect(stdout).not.toContain("\u001b");
  expect(parse(stdout, { bom: true, delimiter: ";", columns: true })).toMatchObject([
    { title: "Home", status: "200" },
    { title: expect.stringMatching(/^'=1\+1, "Ação"/), text: expect.stringMatching(/@one\n+two$/) },
  ]);
  expect(await app.call(["export", "none"])).toMatchObject({ code: 1, stdout: "" });
});

test("init writes a config that validate and bot-page accept, and replaces none unasked", async ({ install }) => {
  const app = await install();
  const init = ["init", "--preset", "auditor", "--page", "acme.example/bot", "--contact", "bot@acme.example"];
  const refusal = (why) => ({ code: 2, stderr: expect.stringContaining(why) });
  expect(await app.call([...init, "--token", "AcmeBot"])).toMatchObject(refusal("--force"));
  expect(await app.call([...init, "--force"])).toMatchObject(refusal("needs --token"));
  expect(await app.call([...init, "--force", "--token", "Acme Bot/1"])).toMatchObject(refusal("token: must be"));
  expect((await app.call([...init, "--force", "--token", "AcmeBot"])).code).toBe(0);
  expect((await app.call(["bot-page"])).stdout).toContain("AcmeBot/1.0 (+https://acme.example/bot)");

  const audit = { id: "a", kind: "audit", url: "a.test" };
  const checked = await app.call(
    ["validate", "-"],
    toLines([audit, { kind: "site", url: "a.test" }, { ...audit, url: "b.test" }]),
  );
  expect(checked.code).toBe(2);
  expect(checked.stdout).toMatch(/is valid.*Crawl-delay is ignored.*1 valid message, 2 invalid/s);
  expect(checked.stderr).toMatch(/line 2: kind: .*line 3: id: /s);
});
