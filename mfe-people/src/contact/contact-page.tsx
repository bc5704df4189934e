import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Facts, Link, Notice, Page, PageHeader, PagePart, Text } from "labsite/section";
import { PhoneLink } from "../details/phone-link";
import { memberPath } from "../members/user-name";
import type { Contact } from "./contact";
import { OfficeTable, type Office } from "./office-table";
import { Units } from "./units";
import { Visit } from "./visit";

export interface ContactPageData {
  contact: Contact;
  headName?: string;
  offices: Office[];
}

export function ContactPage({ data: { contact, headName, offices } }: { data: ContactPageData }): ReactNode {
  const { t } = useTranslation();
  const { units, head, email, phone, fax, postalAddress } = contact;
  const canReach = [headName, email, phone, fax, postalAddress].some(Boolean);
  const canVisit = [
    contact.streetAddress,
    contact.gps,
    contact.directions,
    contact.map,
    contact.mapLink,
  ].some(Boolean);
  const empty = !canReach && !canVisit && offices.length === 0;

  return (
    <Page>
      <PageHeader title={t("contact.title")} />
      <Units units={units} />
      {empty && <Notice>{t("contact.empty")}</Notice>}
      {canReach && (
        <PagePart id="reach" title={t("contact.reach")}>
          <Facts
            look="plain"
            facts={[
              {
                label: t("contact.head"),
                value: head && headName && <Link to={memberPath(head)}>{headName}</Link>,
              },
              { label: t("email"), value: email },
              { label: t("phone"), value: phone && <PhoneLink number={phone} /> },
              { label: t("contact.fax"), value: fax },
              { label: t("contact.postalAddress"), value: postalAddress && <Text value={postalAddress} /> },
            ]}
          />
        </PagePart>
      )}
      {canVisit && (
        <PagePart id="visit" title={t("contact.visit")}>
          <Visit contact={contact} />
        </PagePart>
      )}
      {offices.length > 0 && (
        <PagePart id="offices" title={t("contact.offices")}>
          <OfficeTable offices={offices} />
        </PagePart>
      )}
    </Page>
  );
}
