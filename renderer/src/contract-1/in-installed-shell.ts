import { readFile } from "node:fs/promises";
import path from "node:path";
import { BUILD_RECORD, type Build } from "@labsite/shared";
import { shortHash } from "@labsite/shared/build/short-hash";
import { SHELL, type Piece, type Release, type ReleaseRoute } from "@labsite/shell";
import { packageRoot } from "../files/package-root";
import { releaseId } from "../mirror/release-id";

/** The shell's folder in a mirror. Paths are from that folder. */
interface Files {
  read: (file: string) => Promise<Buffer>;
  write: (file: string, content: Uint8Array | string) => void;
}

type OldPiece = Piece | { kind: "courses"; items: string[] };

const asPiece = (piece: OldPiece): Piece =>
  piece.kind === "courses"
    ? { kind: "offered", name: "courses", options: { courseIds: piece.items } }
    : piece;

/**
 * A shell release of contract 1 holds a render worker that can run no later section. This gives its
 * content with the installed shell's code, and adds to the mirror the files that its store lacks.
 * Any other release comes back as it is.
 */
export async function inInstalledShell(
  release: Release,
  mirror: Files,
  folder = path.join(packageRoot(), SHELL, "dist"),
): Promise<Release> {
  if (release.name !== SHELL || release.contract > 1) return release;

  const files = Object.fromEntries(
    Object.entries(release.files).filter(([file]) => file.startsWith("files/")),
  );
  function add(file: string, content: Uint8Array | string): void {
    mirror.write(file, content);
    files[file] = shortHash(content);
  }

  const buildRecord = await readFile(path.join(folder, BUILD_RECORD));
  const build = shortHash(buildRecord);
  const code = JSON.parse(String(buildRecord)) as Build;
  for (const file of [BUILD_RECORD, ...Object.keys(code.files)])
    add(`builds/${build}/${file}`, await readFile(path.join(folder, file)));

  async function upgradePage(name: string): Promise<string> {
    const page = JSON.parse(String(await mirror.read(`files/${name}`))) as { pieces: OldPiece[] };
    const text = JSON.stringify({ ...page, pieces: page.pieces.map(asPiece) });
    const upgraded = `${shortHash(text)}.json`;
    if (upgraded !== name) add(`files/${upgraded}`, text);
    return upgraded;
  }

  const routes: ReleaseRoute[] = [...code.routes];
  for (const { page, ...route } of release.routes) {
    if (!page) continue;
    const upgraded = Object.entries(page).map(
      async ([lang, name]) => [lang, await upgradePage(name)] as const,
    );
    routes.push({ ...route, page: Object.fromEntries(await Promise.all(upgraded)) });
  }

  const record = { ...release, ...code, build, routes, menu: release.menu, files, storedAs: release.id };
  return { ...record, id: releaseId(record) };
}
