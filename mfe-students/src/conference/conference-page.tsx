import { Link, Page, PageHeader, Text, type Deferred, type Phrase } from "labsite/section";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { CONFERENCE_PATH } from "../paths";
import { Intro } from "../topics/intro";
import { TopicList } from "../topics/topic-list";
import { WhenLoaded } from "../topics/when-loaded";
import type { Conference } from "./fetch-conference";

export interface ConferenceData {
  title: Phrase;
  conference: Deferred<Conference>;
}

export function ConferencePage({ data }: { data: ConferenceData }): ReactNode {
  const { t } = useTranslation();
  return (
    <Page>
      <PageHeader
        eyebrow={<Link to="/education">{t("education")}</Link>}
        title={<Text value={data.title} />}
      />
      <WhenLoaded deferred={data.conference} loadingLabel={t("conference.loading")}>
        {({ description, topics }) => (
          <>
            <Intro html={description} />
            <TopicList path={CONFERENCE_PATH} topics={topics} />
          </>
        )}
      </WhenLoaded>
    </Page>
  );
}
