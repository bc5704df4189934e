import type { LoadedPage } from "../app/load-page";
import type { Visit } from "./visit";

type Render<Document> = (page: LoadedPage, brokenSlots: string[]) => Promise<Document>;

/**
 * No error boundary catches on the server. So when a render throws, the culprit is found by
 * rendering again with the slots left out, and then with each one alone.
 */
export async function containFailures<Document>(
  visit: Pick<Visit, "map" | "onFailure">,
  loaded: LoadedPage,
  render: Render<Document>,
): Promise<{ page: LoadedPage; document: Document }> {
  if (loaded.status !== 200) return { page: loaded, document: await render(loaded, []) };

  const slots = Object.entries(visit.map.sections).flatMap(([section, release]) =>
    Object.keys(release.slots).map((name) => ({ section, name, id: `${section}/${name}` })),
  );
  const allBut = (kept?: string): string[] => slots.map(({ id }) => id).filter((id) => id !== kept);

  try {
    // The browser will hydrate from JSON, so the server renders from the same.
    const page = JSON.parse(JSON.stringify(loaded)) as LoadedPage;
    const document = await render(page, []).catch(async () => {
      await render(page, allBut());
      const broken: string[] = [];
      for (const { section, name, id } of slots) {
        await render(page, allBut(id)).catch((error: unknown) => {
          visit.onFailure(section, `slot ${name}`, error);
          broken.push(id);
        });
      }
      return render(page, broken);
    });
    return { page, document };
  } catch (error) {
    visit.onFailure(loaded.section, `page ${loaded.module}`, error);
    const page = { status: 500 } as const;
    return { page, document: await render(page, []) };
  }
}
