import { createHistoryStore } from "./history-store";

beforeEach(() => sessionStorage.clear());

function leave(store, key, pages) {
  store.entry(key).state.set("pages", pages);
  store.persist(key);
}
const pagesAfterReload = (key) => createHistoryStore().entry(key).state.get("pages");

test("two documents of one tab keep each other's entries", () => {
  const [hungarian, english] = [createHistoryStore(), createHistoryStore()];
  leave(hungarian, "a", 2);
  leave(english, "b", 3);
  expect(["a", "b", "c"].map(pagesAfterReload)).toEqual([2, 3, undefined]);
});

test("past 50 entries, the one that was left longest ago goes", () => {
  const store = createHistoryStore();
  for (const key of [...Array(50).keys(), 0, 50]) leave(store, String(key), key);
  expect(["0", "1", "2", "50"].map(pagesAfterReload)).toEqual([0, undefined, 2, 50]);
});

test("with storage blocked, an entry lasts as long as the document", () => {
  jest.spyOn(window, "sessionStorage", "get").mockImplementation(() => {
    throw new DOMException("Denied", "SecurityError");
  });
  const store = createHistoryStore();
  leave(store, "a", 2);
  expect([store.entry("a").state.get("pages"), pagesAfterReload("a")]).toEqual([2, undefined]);
});
