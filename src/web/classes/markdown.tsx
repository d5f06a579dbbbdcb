import MarkdownIt from "markdown-it";
import { useMemo } from "preact/hooks";
import { addStyles } from "../platform/styles.ts";
import styles from "./markdown.css?inline";

addStyles(styles);

/** Raw HTML stays text. The page may load no picture from elsewhere, so one becomes a link. */
function render(text: string): string {
  const markdown = new MarkdownIt({ html: false, linkify: true }).disable("image");
  const tokens = markdown.parse(text, {});
  let level = 1;
  for (const token of tokens.flatMap((block) => [block, ...(block.children ?? [])])) {
    // The page has its own first heading, and screen readers expect no level to be skipped.
    if (token.type === "heading_open") level = Math.min(6, level + 1, Number(token.tag[1]) + 1);
    if (token.type.startsWith("heading_")) token.tag = `h${level}`;
    if (token.type === "link_open") token.attrs?.push(["target", "_blank"], ["rel", "noreferrer"]);
    // These scroll, which needs the focus.
    if (["fence", "code_block", "table_open"].includes(token.type)) token.attrSet("tabindex", "0");
    // The page's policy allows no style attribute.
    if (token.type === "th_open" || token.type === "td_open")
      token.attrs = [["class", `${token.attrGet("style") ?? ""}`.replace("text-align:", "align-")]];
  }
  return markdown.renderer.render(tokens, markdown.options, {});
}

export function Markdown({ text }: { text: string }) {
  const html = useMemo(() => render(text), [text]);
  return <div class="markdown" dangerouslySetInnerHTML={{ __html: html }} />;
}
