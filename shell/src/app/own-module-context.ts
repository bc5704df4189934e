import { createContext } from "react";

/** Loads a part of the shell, with its styles, when a visitor asks for it. Only the browser has it. */
export const OwnModuleContext = createContext<(<Module>(module: string) => Promise<Module>) | null>(null);
