import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { expect } from "@playwright/test";
import { findProgram, type Browser } from "./browser";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK, over the WebDriver protocol. It has no headless mode, so it gets a virtual display. */
export async function launchWebKit(): Promise<Browser> {
  const driver = findProgram(["WebKitWebDriver"], "webkit2gtk-driver");
  const xvfb = findProgram(["xvfb-run"], "xvfb xauth");
  const port = await freePort();
  // In a process group of its own, so that one signal ends the display, the driver and the browser.
  const { pid } = spawn(xvfb, ["--auto-servernum", driver, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const stop = () => process.kill(-pid);

  async function call(path: string, body?: object, method = body ? "POST" : "GET") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit's driver refused ${path}: ${value.error} ${value.message}`);
    return value;
  }

  let session: string;
  try {
    await expect(() => call("/status")).toPass({ timeout: 20_000 });
    session = `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }

  async function element(selector: string) {
    const [id] = Object.values(await call(`${session}/element`, { using: "css selector", value: selector }));
    return `${session}/element/${id}`;
  }

  return {
    goto: (url) => call(`${session}/url`, { url }),
    resize: (width, height) => call(`${session}/window/rect`, { width, height }),
    click: async (selector) => call(`${await element(selector)}/click`, {}),
    type: async (selector, text) => call(`${await element(selector)}/value`, { text }),
    evaluate: (expression) => call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    screenshot: async () => Buffer.from(await call(`${session}/screenshot`), "base64"),
    close: () => call(session, undefined, "DELETE").finally(stop),
  };
}
