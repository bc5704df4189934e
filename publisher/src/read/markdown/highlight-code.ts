import { escapeMarkup } from "@labsite/shell";
import type { Html } from "labsite/content";
import type { Token } from "markdown-it";
import type { BundledLanguage, HighlighterCore, ThemedToken } from "shiki";
import { replaceToken, type Rendering } from "./rendering";

const LONGEST_CODE = 50_000;
const LONGEST_LINE = 2000;
/** The theme's colours are variables, such as `var(--shiki-token-string)`. Their names become classes. */
const KIND = /token-(comment|constant|deleted|function|inserted|keyword|string)/;

let highlighter: Promise<HighlighterCore> | undefined;

async function createHighlighter(): Promise<HighlighterCore> {
  const { createHighlighterCore, createCssVariablesTheme } = await import("shiki/core");
  const { createJavaScriptRegexEngine } = await import("shiki/engine/javascript");
  return createHighlighterCore({
    engine: createJavaScriptRegexEngine({ forgiving: true }),
    themes: [createCssVariablesTheme({ name: "kinds" })],
  });
}

function coloured({ content, color = "" }: ThemedToken): Html {
  const kind = KIND.exec(color)?.[1];
  return kind ? `<span class="md-${kind}">${escapeMarkup(content)}</span>` : escapeMarkup(content);
}

/** Colours each fenced block that names a language which Shiki knows. Only those grammars are loaded. */
export async function highlightCode(rendering: Rendering, tokens: Token[]): Promise<void> {
  for (const token of tokens) {
    const lang = token.type === "fence" && /[\w+#-]+/.exec(token.info)?.[0].toLowerCase();
    if (!lang || token.content.length > LONGEST_CODE) continue;
    const { bundledLanguages } = await import("shiki/langs");
    if (!Object.hasOwn(bundledLanguages, lang)) continue;
    const shiki = await (highlighter ??= createHighlighter());
    await shiki.loadLanguage(bundledLanguages[lang as BundledLanguage]);
    const lines = shiki.codeToTokensBase(token.content, {
      lang,
      theme: "kinds",
      tokenizeMaxLineLength: LONGEST_LINE,
      // A busy machine can exceed the default while a grammar compiles, and the colours would differ.
      tokenizeTimeLimit: 10_000,
    });
    const html = lines.map((line) => line.map(coloured).join("")).join("\n");
    rendering.stylesheets.add("code");
    replaceToken(token, `<pre><code>${rendering.trust(html)}</code></pre>\n`);
  }
}
