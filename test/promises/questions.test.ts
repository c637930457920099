import { json } from "node:stream/consumers";
import { expect } from "vitest";
import { test } from "../kit/fixtures.ts";
import { PUBLIC } from "../kit/network.ts";
import { firmSite, html, jobFor, MAIN_PAGES } from "../kit/pages.ts";

const ANSWER = { description: "Window cleaners.", questions: ["Who cleans windows in Lyon?"] };
const auditing = (site, more) => jobFor("audit", site, { bot: "auditor", ...more });
const PRICES = { "/tarifs": html("Tarifs", { body: "<p>Skylights cost forty euros.</p>" }) };

/** A model on the fixture web's own port. `asked` holds what it was given of each site. */
function modelOn(web, content = JSON.stringify(ANSWER)) {
  const asked = [];
  const { url } = web.site(`${PUBLIC}:${web.ports[80]}`, {
    async "/v1/chat/completions"(_visit, _response, request) {
      asked.push(JSON.parse((await json(request)).messages.at(-1).content));
      const body = JSON.stringify({ choices: [{ message: { content } }], usage: { total_tokens: 70 } });
      return { type: "application/json", body };
    },
  });
  return { asked, model: { baseUrl: `${url}/v1`, name: "small" } };
}

test("the text that was read goes to the model, which describes the business and writes the questions", async ({
  web,
  start,
}) => {
  const site = web.site("firm.test", firmSite(PRICES));
  const { asked, model } = modelOn(web);
  const [result] = await (await start({ model })).run(auditing(site, { language: "fr" }));
  expect(asked).toMatchObject([{ site: "firm.test", language: "fr" }]);
  expect(asked[0].pages.map(({ url }) => url)).toEqual(
    ["/", "/llms.txt", ...MAIN_PAGES].map((path) => site.url + path),
  );
  expect(JSON.stringify(asked)).toContain("Skylights cost forty euros.");
  expect(result).toMatchObject({ report: ANSWER, usage: { modelTokens: 70 } });
  expect(JSON.stringify(result)).not.toContain("Skylights");
  expect(web.log.at(-3).path).toBe("/v1/chat/completions");
});

test("once a domain has its questions in that language, a test reads two pages and repeats them", async ({
  web,
  start,
}) => {
  const site = web.site("firm.test", firmSite());
  const { asked, model } = modelOn(web);
  const { run } = await start({ model });
  await run(auditing(site));
  for (const language of [undefined, "en", "en-GB"]) {
    web.log.length = 0;
    const [result] = await run(auditing(site, { language }));
    expect(site.paths().sort()).toEqual(["/", "/", "/llms.txt", "/robots.txt"]);
    expect(result).toMatchObject({ report: ANSWER, counts: { fetched: 2 }, usage: { modelTokens: 0 } });
  }
  expect(asked).toMatchObject([{ language: "en" }]);
});

test("another language, another customer or refreshQuestions gets new questions", async ({ web, start }) => {
  const site = web.site("firm.test", firmSite());
  const { asked, model } = modelOn(web);
  const { run } = await start({ model });
  await run(auditing(site, { language: "pt-BR" }));
  const others = [
    { language: "pt-PT" },
    {},
    { language: "pt-BR", tenant: "bob" },
    { language: "pt-BR", refreshQuestions: true },
  ];
  const results = await run(...others.map((more) => auditing(site, more)));
  expect(asked.map(({ language }) => language).sort()).toEqual(["en", "pt-br", "pt-br", "pt-br", "pt-pt"]);
  expect(results.map(({ pages }) => pages.length)).toEqual([7, 7, 7, 7]);
});

test("ai-input=no keeps text from the model for a bot that obeys robots.txt, and is reported by one that does not", async ({
  web,
  start,
}) => {
  const saying = (host, signal) =>
    web.site(host, firmSite({ ...PRICES, "/robots.txt": `User-agent: *\nContent-Signal: ${signal}\nAllow: /` }));
  const [wholly, partly] = [saying("wholly.test", "ai-input=no"), saying("partly.test", "/tarifs ai-input=no")];
  const { asked, model } = modelOn(web);
  const { run } = await start({ model });
  const [withheld] = await run(jobFor("audit", wholly), jobFor("audit", partly));
  expect(asked).toMatchObject([{ site: "partly.test" }]);
  expect(JSON.stringify(asked)).not.toContain("Skylights");
  expect(withheld.report.questionsMissing).toContain("ai-input");
  const [reported] = await run(auditing(wholly));
  expect(reported.report).toMatchObject({ ...ANSWER, robots: { contentSignals: { "ai-input": "no" } } });
});

test("with no model, or one that fails, the report is whole and says why it has no questions", async ({
  web,
  start,
}) => {
  const site = web.site("firm.test", firmSite());
  const { asked, model } = modelOn(web, "Sorry, no.");
  const failing = await start({ model });
  const [none] = await (await start()).run(auditing(site));
  const [first] = await failing.run(auditing(site));
  await failing.run(auditing(site));
  for (const { status, report } of [none, first]) {
    expect([status, report.llmsTxt.present, report.questions]).toEqual(["done", true, undefined]);
    expect(report.questionsMissing).toEqual(expect.any(String));
  }
  expect(first.report.questionsMissing).not.toBe(none.report.questionsMissing);
  expect(asked).toHaveLength(2);
  expect(failing.faults.splice(0).map(String)).toEqual(Array(2).fill(expect.stringContaining("The model wrote no")));
});
