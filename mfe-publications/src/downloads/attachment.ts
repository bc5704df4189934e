/** `name` goes into a header as it is, so it must be plain ASCII, as a paper's id is. */
export function attachment(text: string, type: string, name: string): Response {
  return new Response(text, {
    headers: {
      "content-type": `${type}; charset=utf-8`,
      "content-disposition": `attachment; filename="${name}"`,
    },
  });
}
