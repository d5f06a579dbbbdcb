// Finds the design report among the files of a submission, by its name alone.

const DOCUMENT = /\.(pdf|docx?|odt|rtf|pages)$/i;
const PLAIN_TEXT = /\.(md|txt)$/i;
const NAMED_AS_REPORT = /(report|design)[^/]*$/i;
/** Hidden files, Word's lock files, libraries, maps, and the task sheet. */
const NO_REPORT = /(^|\/)(\.|~\$|node_modules\/|(map|maze|level)[\s_-]*\d*\.\w+$|readme\.md$)/i;

/** A file that is named as a report, or else any document, as its name may be in another language. */
export function findReport(paths: readonly string[]): string | undefined {
  const candidates = paths
    .filter((path) => !NO_REPORT.test(path))
    .toSorted((a, b) => a.split("/").length - b.split("/").length);
  const documents = candidates.filter((path) => DOCUMENT.test(path));
  const texts = candidates.filter((path) => PLAIN_TEXT.test(path) && !/(map|maze)[^/]*$/i.test(path));
  return [...documents, ...texts].find((path) => NAMED_AS_REPORT.test(path)) ?? documents.at(0);
}
