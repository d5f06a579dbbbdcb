import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const pagesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => join(folder, name));

const prose = (page) => readFileSync(page, "utf8").replace(/^```[\s\S]*?^```/gm, "");

/** As GitHub names them. */
const anchorsOf = (page) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const linksOf = (page) =>
  [...prose(page).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => {
    const [path, anchor] = link.split("#");
    return { link, file: path ? join(dirname(page), path) : page, anchor };
  });

test.each(["README.md", ...pagesIn("docs"), ...pagesIn("examples")])(
  "each link in %s leads somewhere",
  (page) => {
    const broken = linksOf(page).filter(
      ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
    );
    expect(broken.map(({ link }) => link)).toEqual([]);
  },
);

test("the README leads to every page", () => {
  const linked = linksOf("README.md").map(({ file }) => file);
  expect(linked).toEqual(expect.arrayContaining(pagesIn("docs")));
});
