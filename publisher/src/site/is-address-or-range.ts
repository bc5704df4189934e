import proxyAddr from "@fastify/proxy-addr";

export function isAddressOrRange(text: string): boolean {
  try {
    proxyAddr.compile(text);
    return true;
  } catch {
    return false;
  }
}
