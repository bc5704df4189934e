import { UserError } from "@labsite/renderer";
import { reinstateTokens, revokeTokens } from "../ledger/amend-ledger";
import { isPoint, type Ledger, type TokenRow } from "../ledger/ledger";
import { listTokens } from "../ledger/read-ledger";
import type { Selection } from "../ledger/selection";
import { batchesOf, type BatchCount } from "./count-batches";
import { selectTokens, type TokenRequest } from "./select-tokens";

export interface RevokeRequest extends TokenRequest {
  /** Also take back the points that the tokens have earned. */
  withPoints?: boolean;
}

export interface RevocationPreview {
  hit: BatchCount[];
  keptPoints: number;
  /** The twin's batch of the same label, which is not touched. */
  spared: BatchCount[];
}

export interface Reinstatement {
  reinstated: BatchCount[];
  /** The tokens that an earlier revocation took. */
  stillRevoked: number;
}

/** A label names the batch of one course id: a twin's lecturer may well use the same one. */
async function find(
  ledger: Ledger,
  request: TokenRequest,
): Promise<{ selection: Selection; own: TokenRow[]; twins: TokenRow[] }> {
  const withTwin = await selectTokens(ledger, request, "label");
  const form = withTwin.token ? undefined : withTwin.courseId;
  const rows = await listTokens(ledger, withTwin);
  const own = rows.filter((row) => row.form === (form ?? row.form));
  if (own.length > 0)
    return {
      selection: { ...withTwin, form },
      own,
      twins: rows.filter((row) => row.form !== (form ?? row.form)),
    };

  const similar = batchesOf(await listTokens(ledger, { ...withTwin, semester: undefined }));
  const places = similar.map(({ courseId, semester }) => `${courseId} in ${semester}`).join(", and for ");
  throw new UserError(
    `No such token has been issued${form ? ` for ${form} in ${withTwin.semester}` : ""}.`,
    places
      ? `That batch was issued for ${places}. Name its course and semester.`
      : "Check the token or the label.",
  );
}

export async function previewRevocation(ledger: Ledger, request: RevokeRequest): Promise<RevocationPreview> {
  const { own, twins } = await find(ledger, request);
  const isLive = (row: TokenRow): boolean => row.revoked_at === null;
  return {
    hit: batchesOf(own.filter((row) => isLive(row) && (request.withPoints || !isPoint(row)))),
    keptPoints: request.withPoints ? 0 : own.filter(isPoint).length,
    spared: batchesOf(twins.filter(isLive)),
  };
}

/** Gives the number of tokens revoked. */
export async function revoke(ledger: Ledger, request: RevokeRequest): Promise<number> {
  return revokeTokens(ledger, (await find(ledger, request)).selection, request.withPoints ?? false);
}

/** Undoes only the latest revocation of those tokens, so a leaked token that was revoked before stays so. */
export async function undoRevocation(ledger: Ledger, request: TokenRequest): Promise<Reinstatement> {
  const { selection, own } = await find(ledger, request);
  const times = own.flatMap((row) => row.revoked_at ?? []).sort();
  const latest = times.at(-1);
  if (!latest) throw new UserError("None of those tokens is revoked.", "Check the token or the label.");
  await reinstateTokens(ledger, selection, latest);
  const rows = own.filter((row) => row.revoked_at === latest).map((row) => ({ ...row, revoked_at: null }));
  return { reinstated: batchesOf(rows), stillRevoked: times.length - rows.length };
}
