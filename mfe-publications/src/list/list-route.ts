import { definePage } from "labsite/section";
import { FEED_PATH } from "../library/lists";
import { ListScreen } from "./list-screen";
import { listTitle } from "./list-title";
import { loadList } from "./load-list";

export default definePage({
  loader: loadList,
  head({ data, site, t }) {
    const title = listTitle(data, t);
    return {
      title: data.page > 0 ? t("pageTitle", { title, page: data.page + 1 }) : title,
      description: t("description", { title, lab: site.name }),
      feeds: site.outsideApi
        ? []
        : [{ title: t("feedTitle", { lab: site.name }), type: "application/atom+xml", path: FEED_PATH }],
      noIndex: data.list.isSearch,
    };
  },
  Component: ListScreen,
});
