import { Notice, useHydrated, useQuery } from "labsite/section";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "react-router-dom";
import { distinctChoices, readFilter } from "../filter/filter";
import { FilterBar } from "../filter/filter-bar";
import { topicAnchor } from "../paths";
import { filterTopics } from "./filter-topics";
import type { Topic } from "./topic";
import { TopicCard } from "./topic-card";

export function TopicList({ path, topics }: { path: string; topics: Topic[] }): ReactNode {
  const { t } = useTranslation();
  const filter = readFilter("tag", useQuery());
  const { hash } = useLocation();
  // The server never sees the anchor.
  const linked = useHydrated() ? hash : "";
  if (topics.length === 0) return <Notice>{t("topics.none")}</Notice>;

  const shown = filterTopics(topics, filter);
  return (
    <>
      <FilterBar
        path={path}
        filter={filter}
        choices={distinctChoices(topics.flatMap(({ tags }) => tags))}
        texts="topics"
        shown={shown.length}
        total={topics.length}
      />
      <div>
        {shown.map((topic) => (
          <TopicCard
            key={topic.id}
            topic={topic}
            path={path}
            filter={filter}
            linked={linked === `#${encodeURIComponent(topicAnchor(topic.id))}`}
          />
        ))}
      </div>
    </>
  );
}
