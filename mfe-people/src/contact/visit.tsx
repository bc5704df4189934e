import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Facts, Link, Picture, RichText, Text } from "labsite/section";
import type { Contact } from "./contact";
import styles from "./visit.module.css";

export function Visit({ contact }: { contact: Contact }): ReactNode {
  const { t } = useTranslation();
  const { streetAddress, gps, directions, map, mapLink } = contact;
  const picture = map && (
    <Picture image={map} sizes="(min-width: 60rem) 56rem, 100vw" className={styles.map} />
  );

  return (
    <>
      <Facts
        look="plain"
        facts={[
          { label: t("contact.streetAddress"), value: streetAddress && <Text value={streetAddress} /> },
          { label: t("contact.gps"), value: gps && `${gps.latitude}, ${gps.longitude}` },
        ]}
      />
      {directions && <RichText html={directions} />}
      {mapLink ? (
        <Link to={mapLink} className={styles.link}>
          {picture}
          {t("contact.openMap")}
        </Link>
      ) : (
        picture
      )}
    </>
  );
}
