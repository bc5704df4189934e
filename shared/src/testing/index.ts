/** `labsite/testing`: a section's pages, slots and resources in Jest, with no shell. */
export { setPublishing } from "../content/publishing";
export { callResource } from "./call-resource";
export { renderInPage, renderPage, renderSlot, type PageScene, type RenderedPage } from "./render";
export type { Scene } from "./scene";
