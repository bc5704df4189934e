import type { Html } from "labsite/section";
import type { Filter } from "../filter/filter";
import { matchesText } from "../filter/matches-text";
import type { Topic } from "./topic";

/** The only entities that the sanitiser writes. */
const ENTITIES: Record<string, string> = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"' };

function textOf(html: Html): string {
  return html.replace(/<[^>]*>|&\w+;/g, (markup) => ENTITIES[markup] ?? "");
}

export function filterTopics(topics: Topic[], { choice, text }: Filter): Topic[] {
  return topics.filter(
    (topic) =>
      (!choice || topic.tags.some(({ id }) => id === choice)) &&
      matchesText(text, [
        topic.name,
        topic.code,
        textOf(topic.description ?? ""),
        ...topic.tags.map(({ label }) => label),
        ...[...topic.contacts, ...topic.references].flatMap(({ name, organization }) => [name, organization]),
      ]),
  );
}
