/** `labsite/contract-2`: among a project's `types`, it makes `Language` any tag and allows `contract: 2`. */
interface LabsiteContract {
  version: 2;
}
