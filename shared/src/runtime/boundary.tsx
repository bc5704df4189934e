import { Component, type ReactNode } from "react";
import { I18nextProvider } from "react-i18next";
import { RuntimeContext, useRuntime } from "./runtime";

interface CatchProps {
  /** What the loader gave. New data, as after a retry, gets a new attempt. */
  data: unknown;
  failure: ReactNode;
  children: ReactNode;
}

interface CatchState {
  data: unknown;
  failed: boolean;
}

class Catch extends Component<CatchProps, CatchState> {
  override state: CatchState = { data: this.props.data, failed: false };

  static getDerivedStateFromError(): Partial<CatchState> {
    return { failed: true };
  }

  static getDerivedStateFromProps({ data }: CatchProps, state: CatchState): CatchState | null {
    return data === state.data ? null : { data, failed: false };
  }

  override render(): ReactNode {
    return this.state.failed ? this.props.failure : this.props.children;
  }
}

interface BoundaryProps {
  /** `owner` published what it shows, if that is not the section whose module it is. */
  loaded: { section: string; owner?: string; module: string; data: unknown };
  failure: ReactNode;
}

/** Mounts every page and slot: in its own translation namespace, and with its faults contained. */
export function Boundary({ loaded, failure }: BoundaryProps): ReactNode {
  const runtime = useRuntime();
  const module = runtime.moduleOf(loaded.section, loaded.module);
  const standIn = runtime.standIn(loaded.owner ?? loaded.section);
  const shown = (
    <I18nextProvider i18n={(standIn ?? runtime).i18n} defaultNS={loaded.section}>
      <module.Component data={loaded.data} />
    </I18nextProvider>
  );
  return (
    <Catch data={loaded} failure={failure}>
      {standIn ? (
        <RuntimeContext value={{ ...runtime, ...standIn }}>
          {/* A span, since a slot may stand inside a paragraph. It has no box of its own. */}
          <span lang={standIn.site.lang} data-stand-in>
            {shown}
          </span>
        </RuntimeContext>
      ) : (
        shown
      )}
    </Catch>
  );
}
