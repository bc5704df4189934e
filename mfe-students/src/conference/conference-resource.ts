import { errorReply, jsonReply, type ConferenceReply, type Phrase, type Resource } from "labsite/section";

const conferenceResource: Resource = async (_request, { data }) => {
  const { title } = await data<{ title?: Phrase }>("conference-page");
  return title
    ? jsonReply(await data<ConferenceReply>("conference"))
    : errorReply(404, "This lab has no conference.");
};

export default conferenceResource;
