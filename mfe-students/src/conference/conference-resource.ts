import { jsonReply, type ConferenceReply, type Resource } from "labsite/section";

const conferenceResource: Resource = async (_request, { data }) =>
  jsonReply(await data<ConferenceReply>("conference"));

export default conferenceResource;
