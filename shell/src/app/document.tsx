import { RuntimeContext, type Runtime } from "@labsite/shared/runtime";
import type { ReactNode } from "react";
import { I18nextProvider } from "react-i18next";
import { FrameContext, type Frame } from "../frame/frame";
import { SHELL } from "../release/release";

interface Props {
  runtime: Runtime;
  frame: Frame;
  /** Styles and scripts that only the server writes. Hydration leaves them be. */
  head?: ReactNode;
  tail?: ReactNode;
  children: ReactNode;
}

/** React renders the whole document, so that it keeps the title and meta tags in the head. */
export function Document({ runtime, frame, head, tail, children }: Props): ReactNode {
  const { lang } = runtime.site;
  return (
    // The theme script sets an attribute here before React runs.
    <html lang={lang} dir={frame.languages.find(({ tag }) => tag === lang)?.dir} suppressHydrationWarning>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        {head}
      </head>
      <body>
        <RuntimeContext value={runtime}>
          <FrameContext value={frame}>
            <I18nextProvider i18n={runtime.i18n} defaultNS={SHELL}>
              {children}
            </I18nextProvider>
          </FrameContext>
        </RuntimeContext>
        {tail}
      </body>
    </html>
  );
}
