// The format of a share link, `VERSION.DATA.CHECKSUM`. Links are promised to open for ever: add a version, never change one.
import { deflateSync, gzipSync, Inflate, strFromU8, strToU8 } from "fflate";
import { MAX_FILE_BYTES } from "../../../core/limits.ts";
import { type Failure, fail, ok, type Result } from "../../../core/problem.ts";
import { formatNumber } from "../../../core/text.ts";
import { makeGameFile, type SavedGame } from "../../../games/catalogue.ts";

const VERSION = 1;
/** Just under the longest address that every browser opens. */
const MAX_LINK_LENGTH = 1_000_000;
/** Deflate grows at most 1,032-fold, so unpacking in such slices notices the limit within 132 kB. */
const SLICE_BYTES = 128;
/** The checksum comes last: chat programs drop a final `-` or `_`, but never a letter or a digit. */
const PARTS = /^((\d+)\.([\w-]+))\.([\da-f]{8})$/;

/** The part of a link that follows `#/s/`. */
export function packGame(saved: SavedGame): Result<string> {
  return packFile(JSON.stringify(makeGameFile(saved)));
}

export function packFile(text: string): Result<string> {
  const file = strToU8(text);
  if (file.length > MAX_FILE_BYTES) return overFileLimit();
  const body = `${VERSION}.${toBase64Url(deflateSync(file, { level: 9 }))}`;
  const packed = `${body}.${checksumOf(body)}`;
  return packed.length > MAX_LINK_LENGTH ? tooLong() : ok(packed);
}

/** Of any copy of the app. Mail filters escape the `#/s/`, and a link that was cut off has no checksum. */
const LINK_IN_TEXT =
  /(?:#|%23)(?:\/|%2F)(?:(workshop|search)(?:\/|%2F))?s(?:\/|%2F)(\d+\.[\w-]*(?:\.[\da-f]{0,8})?)/i;

/** The app's path for a link anywhere in a message, even one that is wrapped over lines or quoted with `>`. */
export function findLink(text: string): string | undefined {
  // A game file may mention a link, but is not one.
  if (/^\s*\{\s*"/.test(text)) return undefined;
  const [, screen, packed] = LINK_IN_TEXT.exec(text.replace(/[\s\p{Cf}>]/gu, "")) ?? [];
  return packed && `${screen ? `/${screen.toLowerCase()}` : ""}/s/${packed}`;
}

/** The bytes of the file in a link. Nothing is unpacked until the checksum has matched. */
export function unpackFile(packed: string): Result<Uint8Array> {
  if (packed.length > MAX_LINK_LENGTH) return tooLong();
  const [, body, version, data, checksum] = PARTS.exec(packed) ?? [];
  if (!body || checksum !== checksumOf(body)) return damaged();
  if (Number(version) !== VERSION) {
    return fail("newer-version", "This link was made by a newer Trovekit than this one. Update Trovekit.");
  }
  try {
    return inflateWithinLimit(fromBase64Url(data));
  } catch {
    return damaged();
  }
}

function inflateWithinLimit(deflated: Uint8Array): Result<Uint8Array> {
  const file = new Uint8Array(MAX_FILE_BYTES);
  let size = 0;
  const inflate = new Inflate((chunk) => {
    if (size + chunk.length <= file.length) file.set(chunk, size);
    size += chunk.length;
  });
  for (let at = 0; at < deflated.length; at += SLICE_BYTES) {
    inflate.push(deflated.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= deflated.length);
    if (size > file.length) return overFileLimit();
  }
  return ok(file.slice(0, size));
}

/** CRC-32, which fflate offers only as the start of a gzip trailer. */
function checksumOf(text: string): string {
  const trailer = gzipSync(strToU8(text), { level: 0 }).slice(-8);
  return new DataView(trailer.buffer).getUint32(0, true).toString(16).padStart(8, "0");
}

function toBase64Url(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(text: string): Uint8Array {
  return strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
}

function damaged(): Failure {
  return fail(
    "damaged-link",
    "This link was cut off or changed after it was made. Ask for it again, and copy all of it.",
  );
}

function tooLong(): Failure {
  const limit = `${formatNumber(MAX_LINK_LENGTH)} characters`;
  return fail("link-too-long", `The link is over the limit of ${limit}. Send the game as a file instead.`);
}

function overFileLimit(): Failure {
  return fail(
    "file-too-large",
    `The game in this link is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB.`,
  );
}
