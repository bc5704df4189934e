import { Page, PagePart, RichText, Slot, Text } from "labsite/section";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Hero } from "./hero";
import type { HomeData } from "./home";
import { SpinOffs } from "./spin-offs";
import { Timeline } from "./timeline";

export function HomePage({ data: { home, members, alumni } }: { data: HomeData }): ReactNode {
  const { t } = useTranslation();
  return (
    <Page>
      <Hero home={home} />
      {home.mission && (
        <PagePart id="mission" title={t("home.mission")}>
          <RichText html={home.mission} />
        </PagePart>
      )}
      {members.status !== "empty" && (
        <PagePart id="members" title={t("home.members")} wide>
          <Slot slot={members} />
        </PagePart>
      )}
      {(home.alumni || alumni.status !== "empty") && (
        <PagePart id="alumni" title={t("home.alumni")}>
          {home.alumni && <RichText html={home.alumni} />}
          <Slot slot={alumni} />
        </PagePart>
      )}
      {home.story && (
        <PagePart id="story" title={<Text value={home.story.title} />}>
          <RichText html={home.story.text} />
          <Timeline steps={home.story.timeline} />
        </PagePart>
      )}
      {home.spin_offs.length > 0 && (
        <PagePart id="spin-offs" title={t("home.spinOffs")}>
          <SpinOffs companies={home.spin_offs} />
        </PagePart>
      )}
    </Page>
  );
}
