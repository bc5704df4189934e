import { ACTS, isAct } from "./until-visitor-acts";

type Field = HTMLInputElement;

/** With what its target held at the time, since a render may reset a field. */
type EarlyEvent = [event: Event, value: string, checked: boolean];

const page = globalThis as { earlyEvents?: EarlyEvent[] };

/** Runs in the head, and records what the visitor does until the page has hydrated. */
export const EARLY_EVENTS_SCRIPT = `self.earlyEvents=[];for(const t of${JSON.stringify(ACTS)})addEventListener(t,e=>self.earlyEvents?.push([e,e.target.value,e.target.checked]),{capture:!0,passive:!0})`;

export function hasActedEarly(): boolean {
  return Boolean(page.earlyEvents?.some(([event]) => isAct(event)));
}

const recorded = (type: string): EarlyEvent[] =>
  page.earlyEvents?.filter(([event]) => event.type === type) ?? [];

function replayInput(field: Field, [, value, checked]: EarlyEvent): void {
  const isChoice = /checkbox|radio/.test(field.type);
  if (isChoice) field.checked = checked;
  else if (field.value !== value) field.value = value;

  // React calls `onChange` only for a value other than the last that it saw set. Running the field's
  // setter on a copy makes that the server's value, and leaves the text and the caret alone.
  const [property, initial] = isChoice ? ["checked", !checked] : ["value", field.defaultValue];
  Reflect.set(field, property, initial, field.cloneNode());
  // React learns of a choice from its click. A plain `Event` does not toggle it again.
  for (const type of [...(isChoice ? ["click"] : []), "input", "change"]) {
    field.dispatchEvent(new Event(type, { bubbles: true }));
  }
}

/**
 * Call it just before hydration, and the function that it returns just after. That one sends components
 * the events that they missed: one for each changed field and each pressed button, and a scroll.
 */
export function prepareReplay(): () => void {
  // React itself takes the clicks that come while it hydrates. Links, submit buttons and popovers need no script.
  const buttons = recorded("click").map(([{ target }]) =>
    target instanceof Element
      ? target.closest<HTMLElement>("button[type=button]:not([popovertarget], [commandfor])")
      : null,
  );

  return () => {
    const inputs = recorded("input");
    delete page.earlyEvents;
    // Of a group of radio buttons, only the last choice counts.
    const groupOf = (field: Field): unknown => (field.type === "radio" ? field.name : field);
    const latest = new Map(inputs.map((input) => [groupOf(input[0].target as Field), input]));
    for (const input of latest.values()) replayInput(input[0].target as Field, input);
    for (const button of new Set(buttons)) button?.click();
    if (scrollY > 0) document.dispatchEvent(new Event("scroll", { bubbles: true }));
  };
}
