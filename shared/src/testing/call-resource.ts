import type { Resource } from "../section/contract";
import { setScene, type Scene } from "./scene";

export function callResource(resource: Resource, url: string, scene: Scene = {}): Promise<Response> {
  const { context } = setScene(scene);
  return resource(new Request(new URL(url, context.site.origin)), context);
}
