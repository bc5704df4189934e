import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmod, mkdir, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import path from "node:path";
import { setTimeout } from "node:timers/promises";

/** nginx writes these by itself. */
const OWN_HEADERS = ["date", "connection", "keep-alive", "content-length", "content-type"];

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** One nginx worker that serves the downloaded page's bytes and headers, for as long as `measure` takes. */
export async function withNginx(folder, page, measure) {
  await mkdir(folder, { recursive: true });
  await chmod(path.dirname(folder), 0o755);
  const port = await freePort();
  const headers = Object.entries(page.headers).filter(([name]) => !OWN_HEADERS.includes(name));
  await writeFile(path.join(folder, "page"), page);
  await writeFile(
    path.join(folder, "nginx.conf"),
    `daemon off; worker_processes 1; pid nginx.pid; events {}
    http {
      access_log off; sendfile on; tcp_nopush on; etag off; open_file_cache max=10; keepalive_requests 1000000;
      default_type "${page.headers["content-type"]}";
      server { listen 127.0.0.1:${port}; root .;
        ${headers.map(([name, value]) => `add_header ${name} ${JSON.stringify(value)};`).join("\n")} }
    }`,
  );
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
  await once(nginx, "spawn");
  try {
    await setTimeout(500);
    return await measure(`http://127.0.0.1:${port}/page`);
  } finally {
    nginx.kill();
    await once(nginx, "exit");
  }
}
