import { THEME_SCRIPT } from "./theme";

test.each(["pageshow", "storage"])("on %s, a page takes the theme that was chosen on another", (type) => {
  const { dataset } = document.documentElement;
  window.eval(THEME_SCRIPT);
  localStorage.setItem("labsite-theme", "dark");
  dispatchEvent(new Event(type));
  expect(dataset.theme).toBe("dark");
  localStorage.clear();
  dispatchEvent(new Event(type));
  expect(dataset.theme).toBeUndefined();
});
