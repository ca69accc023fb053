// Work that is kept, links that hold it, and links from strangers.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { write } from "../web/sumi.js";
import { eventually, surface } from "../web/tab.js";
import { serve } from "./site.js";
import { linkTo, visit } from "./visit.js";

const dot = (radius) => `-- 墨 🖌\n${surface(`circle { radius = ${radius} }:fill "gold"`)}`;

/** The sources under "Your work", newest first. */
async function ownWork({ page, press }) {
  await page.bringToFront();
  await press("Examples");
  const sources = await page.$$eval(".sketch code", (all) => all.map((e) => e.textContent));
  await page.keyboard.press("Escape");
  return sources;
}

test("work outlasts a reload and a closed tab, and its link opens in another browser", async (t) => {
  const tab = await visit(t);
  await tab.replace(undefined, dot(0.4));
  await tab.page.reload();
  await tab.shows(dot(0.4));
  assert.equal(await tab.source(), dot(0.4));

  await tab.page.evaluate(
    () => (navigator.clipboard.writeText = async (text) => (globalThis.copied = text)),
  );
  await tab.press("Copy link");
  const link = await tab.page.evaluate(() => globalThis.copied);
  assert.equal(link, tab.page.url());
  await (await visit(t, "", { site: tab.site })).shows(dot(0.4));
  const other = await visit(t, link.replace(tab.site.url, ""));
  await other.shows(dot(0.4));
  assert.equal(await other.source(), dot(0.4));
  assert.equal(await other.valueOf("The script's name"), "clock.lua");
});

test("no link, example or second tab takes the place of the user's work", async (t) => {
  const tab = await visit(t, linkTo(dot(0.1)));
  await tab.replace("0.1", "0.2");
  await tab.page.goto(tab.site.url + linkTo(dot(0.8)));
  await tab.shows(dot(0.8));
  assert.deepEqual(await ownWork(tab), [dot(0.2)]);
  await tab.replace("0.8", "0.9");
  await tab.press("Examples");
  await tab.screenshot("gallery");
  await tab.page.click('[href="#example=articles/star.lua"]');
  await tab.assertSource(/A star is given/);
  await tab.page.goBack();
  await tab.shows(dot(0.9));

  const second = await visit(t, "", { site: tab.site });
  await second.replace("0.9", "0.6");
  await eventually(async () => assert.deepEqual(await ownWork(tab), [0.6, 0.2].map(dot)));
  await tab.replace("0.9", "0.5");
  await eventually(async () => assert.deepEqual(await ownWork(tab), [0.5, 0.6, 0.2].map(dot)));

  tab.page.once("dialog", (dialog) => dialog.accept());
  await tab.press("Examples");
  await tab.page.click(".sketch:nth-child(2) .remove");
  await tab.page.click(".sketch:last-child .card");
  await tab.shows(dot(0.2));
  assert.deepEqual(await ownWork(tab), [0.5, 0.2].map(dot));
});

test("a link that is cut short, swells or names no example says so", async (t) => {
  const tab = await visit(t);
  for (const [fragment, complaint] of [
    [linkTo(dot(0.5)).slice(0, -9), /damaged/],
    ["#example=../index.html", /no example “\.\.\/index\.html”/],
    [linkTo(" ".repeat(1e7)), /too long/],
  ]) {
    await tab.page.goto(tab.site.url + fragment);
    await tab.assertText("#notice:not([hidden])", complaint);
    await tab.assertSource(/local accent/);
    await tab.page.click("#dismiss");
  }
});

test("a stranger's text stays text", async (t) => {
  const markup = "<img class=stranger src=stranger.png>";
  const source = `print "${markup}"\n${surface(`fill(param.color("${markup}", "red")),
    circle { radius = 0.1 + param.choice("c", { "${markup}" }) }:fill "white"`)}`;
  const tab = await visit(t, linkTo(source, `../..\\..${markup}.lua`));
  const stem = "img class=stranger src=stranger.png";
  assert.equal(await tab.valueOf("The script's name"), `${stem}.lua`);
  for (const selector of ["#printed", ".control h3", ".control option"])
    await tab.assertText(selector, new RegExp(markup));

  await tab.press("Export code");
  const zip = write("stranger.zip", await tab.download("Download zip", `${stem}-unity.zip`));
  for (const path of String(execFileSync("unzip", ["-Z1", zip]))
    .trim()
    .split("\n"))
    assert.ok(path.startsWith(`${stem}/`) && !path.includes(".."), path);
  await tab.page.keyboard.press("Escape");

  await tab.replace("print", "error");
  await tab.assertText("#error-message", new RegExp(markup));
  await tab.press("Examples");
  await tab.assertText(".sketch code", new RegExp(markup));
  assert.equal(await tab.page.$(".stranger"), null);
  assert.ok(!tab.site.asked.includes("stranger.png"));
});

test("a stranger's script reads nothing of the site, of another, or of the user's work", async (t) => {
  const [tab, elsewhere] = [await visit(t, linkTo(dot(0.1), "diary.lua")), await serve(t)];
  await tab.replace(undefined, "return 0.5");
  await tab.assertStatus(/Error/);
  const before = tab.site.asked.length;
  const paths = ["../private.svg", "/private.svg", "%2e%2e/private.svg", "../../other/private.svg"];
  paths.push(`${elsewhere.url}private.svg`, `${elsewhere.url.replace("http:", "")}private.svg`);
  const attempts = [
    ...paths.map((path) => [`svg_layer { "${path}", size = 1 }`, "private"]),
    ['circle { radius = require "diary" }:fill "red"', "diary"],
  ];
  for (const [i, [layer, word]] of attempts.entries()) {
    for (const folder of ["", "../", "//"]) {
      const name = `try${i}-${folder.length}`;
      await tab.page.goto(tab.site.url + linkTo(surface(layer), `${folder}${name}.lua`));
      await tab.assertText("#error:not([hidden])", new RegExp(`${name}.*${word}`));
    }
  }
  // The browser asks for the tab's icon by itself, with each new address.
  const asked = tab.site.asked.slice(before).filter((path) => path !== "icon.svg");
  assert.deepEqual([asked, elsewhere.asked], [[], []]);
});
