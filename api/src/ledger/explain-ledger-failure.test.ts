import { explainLedgerFailure } from "./explain-ledger-failure";

test.each([
  ["DEPTH_ZERO_SELF_SIGNED_CERT", "sslrootcert="],
  ["SELF_SIGNED_CERT_IN_CHAIN", "sslrootcert="],
  ["UNABLE_TO_VERIFY_LEAF_SIGNATURE", "sslrootcert="],
  ["ERR_TLS_CERT_ALTNAME_INVALID", "host name"],
  ["ECONNREFUSED", "PostgreSQL is running"],
])("the remedy for %s mentions %s, and never the password", (code, remedy) => {
  const location = { dataFolder: ".", databaseUrl: "postgres://lab:secret@db.example.org/lab" };
  const explained = explainLedgerFailure(Object.assign(new Error("failed"), { code }), location);
  expect(explained.remedy).toContain(remedy);
  expect(explained.message + explained.remedy).not.toContain("secret");
});
