import { definePage } from "labsite/section";
import { FEED_PATH } from "../library/lists";
import { ListScreen } from "./list-screen";
import { listTitle } from "./list-title";
import { loadList } from "./load-list";

export default definePage({
  loader: loadList,
  head({ data, site, t }) {
    const name = listTitle(data, t);
    const title = data.page > 0 ? t("pageTitle", { title: name, page: data.page + 1 }) : name;
    return {
      title,
      description: t("description", { title, lab: site.name }),
      feeds: site.outsideApi
        ? []
        : [{ title: t("feedTitle", { lab: site.name }), type: "application/atom+xml", path: FEED_PATH }],
      // A member's own page has the same list.
      noIndex: data.list.isSearch || Boolean(data.list.member),
    };
  },
  Component: ListScreen,
});
