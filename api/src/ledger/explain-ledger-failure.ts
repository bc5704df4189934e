import { UserError } from "@labsite/renderer";
import { messageOf } from "@labsite/shell";
import { sqliteFile, type LedgerLocation } from "./ledger";

/** The SQLite file cannot be trusted, and only a backup brings its points back. */
export class DamagedLedger extends UserError {
  constructor(file: string, state: "is damaged" | "has been emptied") {
    super(
      `The bonus ledger ${file} ${state}.`,
      'Run "labsite bonus restore FILE" with your latest backup. Without one, move the file away to start a new ledger.',
    );
  }
}

const UNTRUSTED = /SELF_SIGNED|^UNABLE_TO_(VERIFY_LEAF|GET_ISSUER)/;

function postgresRemedy(code: string): string {
  // Unlike libpq, node-postgres checks the certificate and its host name under sslmode=require too.
  if (UNTRUSTED.test(code)) {
    return (
      "In DATABASE_URL, give the certificate that signed the server's, as ?sslmode=verify-full&sslrootcert=/path/to/ca.crt. " +
      "To encrypt without checking the server, use ?sslmode=no-verify."
    );
  }
  if (code === "ERR_TLS_CERT_ALTNAME_INVALID") {
    return "In DATABASE_URL, use the host name that is on the certificate, or add &uselibpqcompat=true with sslmode=verify-ca.";
  }
  return "Check DATABASE_URL, and that PostgreSQL is running.";
}

/** A failure of the database, with the remedy for its cause. */
export function explainLedgerFailure(error: unknown, { dataFolder, databaseUrl }: LedgerLocation): UserError {
  if (error instanceof UserError) return error;
  const code = String((error as { code?: unknown }).code);
  const file = sqliteFile(dataFolder);
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) return new DamagedLedger(file, "is damaged");
  return new UserError(
    `The bonus ledger is not available: ${messageOf(error).replace(/\.$/, "")}.`,
    databaseUrl ? postgresRemedy(code) : `Check that ${file} can be written, and that its disk has room.`,
  );
}
