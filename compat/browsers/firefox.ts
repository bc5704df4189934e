import puppeteer from "puppeteer-core";
import { findProgram, type Browser } from "./browser";

export async function launchFirefox(): Promise<Browser> {
  const executablePath = findProgram(["firefox-esr", "firefox"], "firefox-esr");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    resize: (width, height) => page.setViewport({ width, height }),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.type(selector, text),
    evaluate: (expression) => page.evaluate(expression),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
