import { fileFaultOf, UserError } from "@labsite/renderer";
import { messageOf } from "@labsite/shell";

/** The cause and the remedy of whatever was thrown: on one line, unless the cause is a list. */
export function explainFailure(error: unknown): string {
  if (error instanceof UserError)
    return [error.message, error.remedy].join(error.message.includes("\n") ? "\n" : " ");

  const fault = fileFaultOf(error);
  if (!fault) return `${messageOf(error)} Run it again with LABSITE_DEBUG=1 to see where it failed.`;
  const { path = "a file" } = error as NodeJS.ErrnoException;
  return `Cannot use ${path}: ${fault.cause}. ${fault.remedy}`;
}
