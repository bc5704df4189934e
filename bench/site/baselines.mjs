/** Servers that send a downloaded page's bytes and headers, each for as long as `measure` takes. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmod, mkdir, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { setTimeout } from "node:timers/promises";

const headersOf = (page, ...without) =>
  Object.entries(page.headers).filter(
    ([name]) => !["date", "connection", "keep-alive", ...without].includes(name),
  );

/** A server on `node:http` that only sends the bytes, each reply as its request comes. */
export async function withBareNode(page, measure) {
  const headers = headersOf(page).flat();
  const server = createServer((_, reply) => reply.writeHead(200, headers).end(page));
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    return await measure(`http://127.0.0.1:${server.address().port}/`);
  } finally {
    await once(server.close(), "close");
  }
}

/** One worker with no log. At `tuned` it also keeps the file open; at `plain` it has the settings that it ships with. */
export async function withNginx(folder, page, measure) {
  await mkdir(folder, { recursive: true });
  await chmod(path.dirname(folder), 0o755);
  const { host } = await withBareNode(page, (freeAddress) => new URL(freeAddress));
  const headers = headersOf(page, "content-length", "content-type");
  for (const name of ["tuned", "plain"]) await writeFile(path.join(folder, name), page);
  await writeFile(
    path.join(folder, "nginx.conf"),
    `daemon off; worker_processes 1; pid nginx.pid; events {}
    http {
      access_log off; sendfile on; tcp_nopush on; etag off;
      default_type "${page.headers["content-type"]}";
      server {
        listen ${host}; root .;
        ${headers.map(([name, value]) => `add_header ${name} ${JSON.stringify(value)};`).join("\n")}
        location /tuned { open_file_cache max=10; keepalive_requests 1000000; }
      }
    }`,
  );
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
  await once(nginx, "spawn");
  try {
    await setTimeout(500);
    return await measure({ tuned: `http://${host}/tuned`, plain: `http://${host}/plain` });
  } finally {
    nginx.kill();
    await once(nginx, "exit");
  }
}
