import { readFile, writeFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { copyOfSample, scratch } from "./labsite";
import { put } from "./probe";

type Files = Record<string, string>;

async function withFiles(content: string, files: Files) {
  for (const [name, text] of Object.entries(files)) await put(content, name, text);
  return content;
}

export const sampleWith = async (files: Files) => withFiles(await copyOfSample(), files);

export const smallLabWith = async (files: Files) =>
  withFiles(await scratch(), { "site.yaml": "name: Small Lab\n", ...files });

/** Fails when the file does not hold `from`, so that a test never runs on an edit that was not made. */
export async function edit(file: string, from: string | RegExp, to: string) {
  const text = await readFile(file, "utf8");
  expect(text).toMatch(from);
  await writeFile(file, text.replace(from, to));
}
