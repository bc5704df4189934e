export interface FileFault {
  cause: string;
  remedy: string;
}

const FULL = { cause: "the disk is full", remedy: "Free some space on it." };
const DENIED = { cause: "permission is denied", remedy: "Check its owner and its permissions." };
const NO_FOLDER = {
  cause: "a file is where a folder should be",
  remedy: "Name a folder, or move that file.",
};

const FAULTS: Partial<Record<string, FileFault>> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EACCES: DENIED,
  EPERM: DENIED,
  EBUSY: {
    cause: "it is in use or locked",
    remedy: "Close the program that has it open, and check that it may be written.",
  },
  EROFS: { cause: "the disk is read-only", remedy: "Name a folder that can be written." },
  ENOTDIR: NO_FOLDER,
  EEXIST: NO_FOLDER,
  EISDIR: { cause: "a folder is where a file should be", remedy: "Name a file, or move that folder." },
};

/** Plain words for a failure of the file system that its user can mend. */
export function fileFaultOf(error: unknown): FileFault | undefined {
  return FAULTS[(error as NodeJS.ErrnoException | undefined)?.code ?? ""];
}
