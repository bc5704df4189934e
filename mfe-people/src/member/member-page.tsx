import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link, Notice, Page, PagePart, RichText, Slot, Spinner, useDeferred } from "labsite/section";
import type { LoadedSlot } from "labsite/section";
import type { MemberPageData } from "./load-member";
import { MemberHeader } from "./member-header";
import { Proposals } from "./proposals";

function slotBody(slot: LoadedSlot | null | undefined): ReactNode {
  return slot && slot.status !== "empty" ? <Slot slot={slot} /> : null;
}

export function MemberPage({ data }: { data: MemberPageData }): ReactNode {
  const { t } = useTranslation();
  const detailed = useDeferred(data.detailed);
  const publications = useDeferred(data.publications);
  const member = detailed.status === "ready" ? detailed.value : undefined;

  const parts = [
    { id: "courses", body: slotBody(member?.courses) },
    { id: "projects", body: member?.proposals.length ? <Proposals proposals={member.proposals} /> : null },
    { id: "publications", body: publications.status === "ready" && slotBody(publications.value) },
  ].filter(({ body }) => Boolean(body));

  return (
    <Page>
      <MemberHeader basic={data.basic} fetched={member}>
        {parts.map(({ id }) => (
          <Link key={id} to={`#${id}`} look="chip">
            {t(`member.${id}`)}
          </Link>
        ))}
      </MemberHeader>
      {detailed.status === "failed" && <Notice tone="warning">{t("member.failed")}</Notice>}
      {member?.bio && (
        <PagePart id="bio" title={t("member.bio")}>
          <RichText html={member.bio} />
        </PagePart>
      )}
      {parts.map(({ id, body }) => (
        <PagePart key={id} id={id} title={t(`member.${id}`)}>
          {body}
        </PagePart>
      ))}
      {(detailed.status === "loading" || publications.status === "loading") && <Spinner />}
    </Page>
  );
}
