/** Keeps what is typed while there is no field for it yet. Returns the function that stops, and gives the text. */
export function catchTyping(): () => string {
  let typed = "";
  function onKeyDown(event: KeyboardEvent): void {
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    if (isShortcut || (event.key.length > 1 && event.key !== "Backspace")) return;
    event.preventDefault();
    typed = event.key === "Backspace" ? typed.slice(0, -1) : typed + event.key;
  }
  document.addEventListener("keydown", onKeyDown);
  return () => {
    document.removeEventListener("keydown", onKeyDown);
    return typed;
  };
}
