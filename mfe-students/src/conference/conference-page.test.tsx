import { act, screen } from "@testing-library/react";
import { renderPage } from "labsite/testing";
import { catalogs } from "../catalogs.test-support";
import route from "./conference-route";

test("while the topics load it says so, and then shows each with its code and references", async () => {
  let answer;
  await renderPage(route, {
    catalogs,
    data: { "conference-page": { title: "Talks" } },
    api: { get: () => new Promise((resolve) => (answer = resolve)) },
  });
  expect(screen.getByText("Loading conference topics...")).toBeVisible();

  const references = [{ title: "A survey", url: "https://example.org/survey" }];
  await act(async () => answer({ topics: [{ name: "Caches", code: "T01", tags: [], references }] }));
  expect(screen.getByRole("article")).toHaveTextContent("T01Caches");
  expect(screen.getByRole("link", { name: "A survey" })).toHaveAttribute("href", references[0].url);
});
