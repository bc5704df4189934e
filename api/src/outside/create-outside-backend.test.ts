import { once } from "node:events";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { createBackend } from "../create-backend";

let respond, requests, log, backend;
const listen = async (server) => (
  await once(server.listen(0, "127.0.0.1"), "listening"),
  `http://127.0.0.1:${server.address().port}`
);
const server = createServer(async (request, response) => {
  requests.push({ url: request.url, body: Buffer.concat(await request.toArray()).toString() });
  respond(response, request);
});
const answer = (body, status = 200, headers = {}) => {
  respond = (response) =>
    response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
};
const read = (path = "/v1/data/student-projects", courses = { COURSE01: {} }) =>
  backend.read(path, "en", () => courses);
const redeem = (neptun = "ab12cd") =>
  backend.redeem({
    body: { neptun, token: "Tok-1", extra: 1 },
    address: "192.0.2.1",
    records: () => ({}),
    outsidePath: "/points",
  });

beforeAll(async () => {
  const apiUrl = `${await listen(server)}/api/`;
  backend = createBackend({
    dataFolder: "",
    apiUrl,
    log: (line) => log.push(line),
  });
});
beforeEach(() => void ([requests, log] = [[], []]));
afterAll(() => (server.closeAllConnections(), void server.close()));

test("a read goes under the backend's own path, with the language", async () => {
  answer({ userName: "szűcs", name: "Szűcs Anna" });
  expect((await read("/v1/data/member/sz%C5%B1cs")).status).toBe(200);
  expect(requests[0].url).toBe("/api/v1/data/member/sz%C5%B1cs?lang=en");
});

test.each([
  "/v1/data/member/%2e%2e",
  "/v1/data/member/a%2Fb",
  "/v1/data/member/a%252Fb",
  "/v1/data/member/a%3Fb",
  "/v1/data/member/a%0A",
  "/v1/data/member/%",
  "/v1/data/education/SHORT",
  "/v1/data/education/archive/../COURSE01",
  "/v1/publications/-1",
  "/v1/publications/author/anna/1e3",
])("%s gets 400 and never reaches the backend", async (path) => {
  expect(await read(path)).toEqual({ status: 400, body: { message: expect.any(String) } });
  expect(requests).toEqual([]);
});

test("a lab with ids of its own shape gets their courses, with its own type and language", async () => {
  answer({ name: "A", code: "6.S191", type: "Graduate", lang: "pt_br" });
  const { body } = await read("/v1/data/education/6.S191", { CS101: {} });
  expect(body).toMatchObject({ code: "6.S191", type: "graduate", lang: "pt-BR" });
  expect((await read("/v1/data/education/a%2Fb", { CS101: {} })).status).toBe(400);
});

test.each(["", "<html>", "null", "[]", "{}", '{"projects":"none"}', '{"projects":[{}]}'])(
  "the reply %j gets 502",
  async (body) => {
    answer(body);
    expect(await read()).toEqual({ status: 502, body: { message: expect.stringContaining("wrong shape") } });
    expect(log).toHaveLength(1);
  },
);

test("a backend's stack trace is not passed on", async () => {
  answer({ message: "No such member\n    at find (app.js:1:1)", stack: "at find" }, 404);
  expect(await read()).toEqual({ status: 404, body: { message: "No such member" } });
  answer({ message: "at find (app.js:1:1)" }, 500);
  expect(await read()).toEqual({ status: 502, body: { message: "The backend is not available." } });
});

test("a reply that unpacks to over 2 MB is refused", async () => {
  const packed = gzipSync(JSON.stringify({ projects: [], padding: "x".repeat(3_000_000) }));
  respond = (response) => response.writeHead(200, { "content-encoding": "gzip" }).end(packed);
  expect((await read()).status).toBe(502);
});

test("a backend that trickles for ever gets 504", async () => {
  respond = (response) => {
    const drip = setInterval(() => response.write(" "), 100);
    response.on("close", () => clearInterval(drip));
  };
  expect((await read()).status).toBe(504);
}, 20_000);

test("a redirect is followed on the backend's origin, and nowhere else", async () => {
  const visited = jest.fn((_, response) => response.end('{"projects":[]}'));
  const other = createServer(visited);
  answer("", 302, { location: await listen(other) });
  expect((await read()).status).toBe(502);
  expect(visited).not.toHaveBeenCalled();
  other.close();

  respond = (response, { url }) =>
    url === "/moved"
      ? response.end('{"projects":null}')
      : response.writeHead(301, { location: "/moved" }).end();
  expect(await read()).toEqual({ status: 200, body: { projects: [] } });
});

test("a submission goes to the bonus path with its two fields, unless it is malformed", async () => {
  answer({ status: "forbidden", secret: 1 });
  expect((await redeem("short")).status).toBe(400);
  expect(await redeem()).toEqual({ status: 200, body: { status: "forbidden" } });
  expect(requests).toEqual([{ url: "/api/points", body: '{"neptun":"AB12CD","token":"Tok-1"}' }]);
});

test("a refused submission keeps its status and waiting time", async () => {
  answer({ status: "forbidden", message: "Used" }, 409);
  expect(await redeem()).toEqual({ status: 409, body: { status: "forbidden", message: "Used" } });
  answer("Slow down", 429, { "retry-after": "30" });
  expect(await redeem()).toMatchObject({ status: 429, retryAfterSeconds: 30 });
});

test("an API_URL that is no web address is refused at the start", () => {
  expect(() => createBackend({ apiUrl: "api.example.org" })).toThrow("API_URL");
});
