import { elementsIn, parseHtml, textsIn, type HtmlElement, type HtmlNode } from "@labsite/shared/html";
import { escapeMarkup } from "@labsite/shell";
import type { Html } from "labsite/content";
import type { Token } from "markdown-it";
import { styleToClass } from "./math-styles";
import { isDisplay } from "./math-syntax";
import { replaceToken, type Rendering } from "./rendering";
import { lineOf } from "./token-lines";

const hasClass = ({ attribs }: HtmlElement, name: string): boolean =>
  attribs.class?.split(" ").includes(name) ?? false;

/** Turns each formula into MathML. */
export async function renderMath(rendering: Rendering, tokens: Token[]): Promise<void> {
  const warn = (token: Token, cause: string, remedy: string): void =>
    rendering.warn(lineOf(token), token.info, cause, remedy);
  for (const token of tokens.filter(({ type }) => type === "math_off")) {
    warn(
      token,
      `${token.markup} is an escape, so this formula stays text`,
      'Use $, or set "math: latex" in site.yaml.',
    );
    replaceToken(token, "");
  }

  const written = tokens.filter(({ type }) => type === "math");
  if (written.length === 0) return;
  const { default: temml } = await import("temml");
  // A \gdef holds for the rest of the text.
  const macros = {};
  const formulas = written.flatMap((token) => {
    try {
      const options = { displayMode: isDisplay(token.markup), throwOnError: true, macros };
      return { token, nodes: parseHtml(temml.renderToString(token.content, options)) };
    } catch (error) {
      const [reason] = (error as Error).message.trim().split(/ at (?:position \d+|end of input):|\n/);
      warn(
        token,
        `The formula cannot be read, so its source is shown: ${reason}`,
        "Correct it, or write \\$ for a dollar sign.",
      );
      replaceToken(token, `<code>${escapeMarkup(token.info)}</code>`);
      return [];
    }
  });

  const { numbers, labels } = numberEquations(formulas.flatMap(({ nodes }) => elementsIn(nodes)));
  for (const { token, nodes } of formulas) {
    function reference(element: HtmlElement): Html {
      const id = element.attribs.href?.slice(1) ?? "";
      const number = labels.get(id);
      if (!number)
        warn(
          token,
          `No numbered equation has the label "${id}"`,
          `Put \\label{${id}} in an equation environment.`,
        );
      const text = escapeMarkup(hasClass(element, "tml-eqref") ? `(${number ?? "?"})` : (number ?? "?"));
      return `<mtext>${number ? `<a href="#${escapeMarkup(id)}">${text}</a>` : text}</mtext>`;
    }

    function write(node: HtmlNode): Html {
      if (!("attribs" in node)) return "data" in node ? escapeMarkup(node.data) : "";
      if (numbers.has(node)) return `(${numbers.get(node)})`;
      if (hasClass(node, "tml-ref")) return reference(node);
      styleToClass(node, rendering.rules);
      const attributes = Object.entries(node.attribs).map(
        ([name, value]) => ` ${name}="${escapeMarkup(value)}"`,
      );
      return `<${node.name}${attributes.join("")}>${node.children.map(write).join("")}</${node.name}>`;
    }

    const html = nodes.map(write).join("");
    rendering.stylesheets.add("math");
    // A wide formula scrolls, by keyboard too.
    const framed = isDisplay(token.markup) ? `<span class="md-formula" tabindex="0">${html}</span>` : html;
    replaceToken(token, rendering.trust(framed));
  }
}

/** Temml leaves equation numbers and `\ref` to a script in the browser. */
function numberEquations(elements: HtmlElement[]): {
  numbers: Map<HtmlElement, number>;
  labels: Map<string, string>;
} {
  const numbered = elements.filter((element) => hasClass(element, "tml-eqn"));
  const numbers = new Map(numbered.map((element, index) => [element, index + 1]));
  const labels = new Map<string, string>();
  for (const element of elements.filter((each) => numbers.has(each) || hasClass(each, "tml-tag"))) {
    const tag = textsIn([element])
      .map(({ data }) => data)
      .join("")
      .replace(/^\(|\)$/g, "");
    let row = element.parent;
    while (row && !("attribs" in row && row.attribs.id)) row = row.parent;
    if (row && "attribs" in row) labels.set(row.attribs.id ?? "", String(numbers.get(element) ?? tag));
  }
  return { numbers, labels };
}
