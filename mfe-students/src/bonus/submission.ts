export interface Submission {
  neptun: string;
  token: string;
}

/** Each value is a key under `bonus.fault` in the catalog. */
export interface FieldFaults {
  neptun?: "neptunMissing" | "neptunMalformed";
  token?: "tokenMissing";
}

/** The fields as they were typed, without the spaces that pasting brings along. */
export function readSubmission(fields: FormData | URLSearchParams): Submission {
  const read = (name: string): string => {
    const value = fields.get(name);
    return typeof value === "string" ? value.trim() : "";
  };
  return { neptun: read("neptun"), token: read("token") };
}

/** Null for a submission that may be sent. */
export function findFaults({ neptun, token }: Submission): FieldFaults | null {
  const faults: FieldFaults = {};
  if (!/^[A-Za-z\d]{6}$/.test(neptun)) faults.neptun = neptun ? "neptunMalformed" : "neptunMissing";
  if (!token) faults.token = "tokenMissing";
  return faults.neptun || faults.token ? faults : null;
}
