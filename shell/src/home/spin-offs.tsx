import { CardList } from "labsite/prose";
import { Text } from "labsite/section";
import type { ReactNode } from "react";
import type { Home } from "./home";

export function SpinOffs({ companies }: { companies: Home["spin_offs"] }): ReactNode {
  const cards = companies.map(({ name, founded, description, url }) => ({
    label: founded,
    title: name,
    link: url,
    body: <Text value={description} />,
  }));
  return <CardList cards={cards} titleAs="h3" />;
}
