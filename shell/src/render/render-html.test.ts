import { createElement, lazy, Suspense } from "react";
import { renderHtml } from "./render-html";

const html = async (content) =>
  Buffer.from(await renderHtml(createElement("html", null, createElement("body", null, content)))).toString();
const inSuspense = (content) => createElement(Suspense, { fallback: "Loading" }, content);
const late = () => createElement(lazy(async () => ({ default: () => "Árvíztűrő" })));
const broken = createElement(() => {
  throw new Error("Out of order");
});

test.each([
  ["is there at once", () => "Árvíztűrő"],
  ["suspends", late],
  ["suspends inside Suspense", () => inSuspense(late())],
])("content that %s is in the finished document", async (_, content) => {
  const page = await html(content());
  expect(page).toMatch(/^<!DOCTYPE html><html>.*Árvíztűrő.*<\/html>$/);
  expect(page).not.toContain("Loading");
});

test("an error rejects with its cause, inside Suspense too", async () => {
  await expect(html(broken)).rejects.toThrow("Out of order");
  await expect(html(inSuspense(broken))).rejects.toThrow("Out of order");
});
