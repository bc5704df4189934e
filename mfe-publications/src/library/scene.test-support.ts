import { ApiError } from "labsite/section";
import { callResource } from "labsite/testing";
import en from "../../assets/i18n/en.json";
import hu from "../../assets/i18n/hu.json";
import { member, publish } from "../content/publish.test-support";
import section from "../section";

export const RICH = String.raw`@article{rich,
  author = {Sz\H{u}cs, Dorottya and Bj{\o}rn Dahl and others}, title = {Locks <b>&</b> Keys},
  journal = {Lantern Letters}, volume = 3, number = 2, pages = {1--12}, date = {2030-05-06},
  doi = {10.5555/a<b}, abstract = {We pick padlocks.}, keywords = {doors, brass}, ids = {older}}`;

/** Ten papers a year, from 2029 back; Szűcs wrote every other one. */
export const manyPapers = (count) =>
  Array.from({ length: count }, (_, n) => {
    const author = n % 2 ? "Reed, Tom" : "Szucs, D.";
    return `@misc{p${1000 + n}, author = {${author}}, title = {Paper ${n}}, year = ${2029 - Math.floor(n / 10)}}`;
  }).join("\n");

/** A scene whose API is the section's own resources, answering from the given BibTeX. */
export async function libraryScene(bib, site = {}, options = {}) {
  const published = await publish(bib, {
    members: { szucs: member("Dorottya", "Szűcs") },
    downloads: ["rich.pdf"],
    ...options,
  });
  const scene = { catalogs: { en, hu }, data: published.data, site };

  const request = async (url, overrides = {}) => {
    const fixedFirst = section.resources.toSorted(
      (a, b) => a.path.split(":").length - b.path.split(":").length,
    );
    for (const { path, module } of fixedFirst) {
      const found = new RegExp(`^${path.replace(/:(\w+)/g, "(?<$1>[^/]+)")}$`).exec(url.split("?")[0]);
      const resource = found && (await import(`../${module}`)).default;
      if (resource)
        return callResource(resource, url, { ...scene, params: { ...found.groups }, ...overrides });
    }
    throw new Error(`No resource for ${url}`);
  };

  const get = jest.fn(async (path, query) => {
    const reply = await request(`${path}?${new URLSearchParams(query)}`, { site: {} });
    const body = await reply.json();
    if (!reply.ok) throw new ApiError(body.message, reply.status);
    return site.outsideApi ? { ...body, year_counts: undefined, list_version: undefined } : body;
  });
  return { ...scene, api: { get }, request, published, calls: () => get.mock.calls.map(([path]) => path) };
}
