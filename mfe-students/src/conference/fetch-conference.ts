import type { Api, ConferenceReply, Html } from "labsite/section";
import { CONFERENCE_READ } from "../paths";
import { topicsFromWire, type Topic } from "../topics/topic";

export interface Conference {
  description?: Html;
  topics: Topic[];
}

export async function fetchConference(api: Api): Promise<Conference> {
  const { description, topics } = await api.get<ConferenceReply>(CONFERENCE_READ);
  return { description, topics: topicsFromWire(topics) };
}
