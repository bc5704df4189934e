import { definePage, plain, type Phrase } from "labsite/section";
import { TEXT_PARAMETER } from "../filter/filter";
import { ConferencePage, type ConferenceData } from "./conference-page";
import { fetchConference } from "./fetch-conference";

export default definePage<ConferenceData>({
  async loader({ api, data, defer, query, skipCache }) {
    const { title } = await data<{ title: Phrase }>("conference-page");
    if (query.get(TEXT_PARAMETER)) skipCache();
    return { title, conference: await defer(fetchConference(api)) };
  },
  head: ({ data, t }) => ({
    title: plain(data.title),
    description: t("conference.description", { title: plain(data.title) }),
  }),
  Component: ConferencePage,
});
