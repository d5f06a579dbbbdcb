import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_FILE_BYTES } from "../../src/core/limits.ts";
import { unwrap } from "../../src/core/problem.ts";
import { makeGameFile, readGame } from "../../src/games/catalogue.ts";
import { generatePacman } from "../../src/games/pacman/generate.ts";
import { findLink, packGame, unpackFile } from "../../src/web/play/share/link.ts";
import { linkTo, RELEASED_LINKS, sealed } from "./links.ts";

const gameIn = (packed) => unwrap(readGame(unwrap(unpackFile(packed))));
const refusal = (packed) => unpackFile(packed).problem?.code;

test.each([
  ["pacman", { map: ["*****", "*@ $*", "*****"], moves: "RR" }],
  ["stones", { combination: 6, maxMoves: 100, name: "Zoë", moves: "rrp" }],
  ["hunt", { level: 2, map: ["R...s.", "..*..t", "c....s"], moves: ["DDUURRRR"] }],
])("a released %s link still opens, and its game packs again", (game, fields) => {
  const saved = gameIn(RELEASED_LINKS[game]);
  expect(makeGameFile(saved)).toMatchObject({ game, ...fields });
  expect(gameIn(unwrap(packGame(saved)))).toEqual(saved);
});

test("any map comes back as it was packed, in characters that an address keeps", () => {
  const side = fc.integer({ min: 6, max: 200 });
  const comesBack = (seed, rows, columns) => {
    const saved = unwrap(generatePacman({ seed, rows, columns }));
    const packed = unwrap(packGame(saved));
    expect(encodeURIComponent(packed)).toBe(packed);
    expect(makeGameFile(gameIn(packed))).toEqual(makeGameFile(saved));
  };
  fc.assert(fc.property(fc.string(), side, side, comesBack), { numRuns: 15 });
});

test("every cut, and every lost, added or changed character, is noticed", () => {
  const link = RELEASED_LINKS.pacman;
  const damaged = [...link].flatMap((_, at) => {
    const [before, after] = [link.slice(0, at), link.slice(at + 1)];
    const others = [..."01afAZz-_.% "].flatMap((other) => [other, link[at] + other]);
    return [before, ...["", ...others].map((other) => before + other + after)];
  });
  expect(new Set(damaged.filter((other) => other !== link).map(refusal))).toEqual(new Set(["damaged-link"]));
});

test.each(["1.A", "1.____", "1.q1ZKT8xNVbJSKkhM"])("%s is refused even with a right checksum", (body) => {
  expect(refusal(sealed(body))).toBe("damaged-link");
});

test("a link of a newer version says so", () => {
  expect(refusal(linkTo("{}", 2))).toBe("newer-version");
});

test("a link unpacks up to the file limit and no further", () => {
  expect(unwrap(unpackFile(linkTo(Buffer.alloc(MAX_FILE_BYTES)))).length).toBe(MAX_FILE_BYTES);
  expect(refusal(linkTo(Buffer.alloc(MAX_FILE_BYTES + 1)))).toBe("file-too-large");
});

test("unpacking stops at the limit, before it meets damage further on", () => {
  const [, data] = linkTo(Buffer.alloc(2 * MAX_FILE_BYTES)).split(".");
  expect(refusal(sealed(`1.${data.slice(0, 16_000)}`))).toBe("file-too-large");
});

test("an overlong link is neither opened nor made", () => {
  expect(refusal(sealed(`1.${"A".repeat(1_000_000)}`))).toBe("link-too-long");
  const { level, ...stones } = gameIn(RELEASED_LINKS.stones);
  const name = Buffer.concat(fc.sample(fc.uint8Array({ minLength: 9000, maxLength: 9000 }), 120)).toString(
    "hex",
  );
  expect(packGame({ ...stones, level: { ...level, name } }).problem?.code).toBe("link-too-long");
});

test.each([
  ["without its scheme", (link) => `127.0.0.1:8768/#/s/${link}`],
  ["among words", (link) => `Look (https://example.org/app/#/s/${link}). Be a bad loser`],
  ["wrapped and quoted", (link) => `http://example.org/#/s/${link} and more`.replace(/.{11}/g, "$&\r\n> ")],
  ["after a name in braces", (link) => `{Ann} says http://example.org/#/s/${link}`],
  ["escaped by a mail filter", (link) => `https://example.org/?url=x%2F%23%2Fs%2F${link}&data=1`],
])("a link is found %s", (_, write) => {
  expect(findLink(write(RELEASED_LINKS.hunt))).toBe(`/s/${RELEASED_LINKS.hunt}`);
});

test("a game file that mentions a link is not taken for it", () => {
  expect(findLink(JSON.stringify({ name: `#/s/${RELEASED_LINKS.hunt}` }))).toBeUndefined();
});
