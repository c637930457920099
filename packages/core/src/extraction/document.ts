import type { AnyNode, Document, Element } from "domhandler";
import { Tokenizer } from "htmlparser2";
import { BLOCKS, UNSEEN } from "./tags.ts";
import { TreeBuilder } from "./tree-builder.ts";

export { MAX_DEPTH } from "./tree-builder.ts";

interface Cursor {
  buffer: string;
  index: number;
}

/**
 * Most of a page is scripts, text and attribute values, which the tokenizer crosses one character at a time; `indexOf`
 * saves a quarter of the parse. The method is private: were it renamed, this would be unused and parsing only slower.
 */
class SkippingTokenizer extends Tokenizer {}
Object.assign(SkippingTokenizer.prototype, {
  fastForwardTo(this: Cursor, code: number): boolean {
    const found = this.buffer.indexOf(String.fromCharCode(code), this.index + 1);
    this.index = found < 0 ? this.buffer.length - 1 : found;
    return found >= 0;
  },
});

/** Parses HTML into a tree of elements and text, bounded in depth and size, that `cheerio/slim` can wrap. */
export function parseHtml(html: string): Document {
  const builder = new TreeBuilder(html);
  // The builder decodes the few strings that have an `&`, so that the tokenizer need not look at each character.
  const tokenizer = new SkippingTokenizer({ decodeEntities: false }, builder);
  tokenizer.write(html);
  tokenizer.end();
  return builder.root;
}

export interface Visitor {
  /** Return `false` to pass over the element's children, and its `leave`. */
  enter?(element: Element): unknown;
  leave?(element: Element): void;
  text?(data: string, parent: AnyNode | null): void;
}

/** Visits `root` and all below it in document order, without recursion. */
export function walk(root: AnyNode, visitor: Visitor): void {
  let node = root;
  for (;;) {
    if (node.type === "text") visitor.text?.(node.data, node.parent);
    else if ("children" in node && (!("attribs" in node) || visitor.enter?.(node) !== false)) {
      const first = node.children[0];
      if (first) {
        node = first;
        continue;
      }
      if ("attribs" in node) visitor.leave?.(node);
    }
    while (node !== root && !node.next && node.parent) {
      node = node.parent;
      if ("attribs" in node) visitor.leave?.(node);
    }
    if (node === root || !node.next) return;
    node = node.next;
  }
}

/** Whether the element starts a new line of text. */
export function isBlock(element: Element): boolean {
  return BLOCKS.has(element.name);
}

const HIDING_STYLE = /display\s*:\s*none|visibility\s*:\s*hidden/i;

/** Whether the markup alone shows that a reader never sees the element. */
export function isHidden({ name, attribs }: Element): boolean {
  if (UNSEEN.has(name)) return true;
  const { hidden, style } = attribs;
  // React streams finished parts of a page as `<div hidden id="S:1">`, and moves them into place.
  if (hidden !== undefined) return hidden !== "until-found" && !attribs.id?.startsWith("S:");
  // A hidden body is waiting for its fonts or scripts.
  return style !== undefined && HIDING_STYLE.test(style) && name !== "body" && name !== "html";
}

/** The visible text below a node: one line for each block, with inline elements joined. */
export function linesOf(node: AnyNode): string[] {
  const lines: string[] = [];
  let line = "";
  const end = (): void => {
    const text = line && squeeze(line);
    if (text) lines.push(text);
    line = "";
  };
  walk(node, {
    enter(element) {
      if (element !== node && isHidden(element)) return false;
      if (isBlock(element)) end();
      return true;
    },
    leave(element) {
      if (isBlock(element)) end();
    },
    text(data) {
      line += data;
    },
  });
  end();
  return lines;
}

/** The visible text below a node, on one line. */
export function textOf(node: AnyNode): string {
  return linesOf(node).join(" ");
}

/** Trims, and turns each run of white space into one space. */
export function squeeze(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, " ").trim();
}

/** Squeezes text and cuts it to `max` characters, never inside a surrogate pair. */
export function clip(text: string, max: number): string {
  const short = squeeze(text);
  return short.length <= max ? short : short.slice(0, max).replace(/[ \ud800-\udbff]$/, "");
}
