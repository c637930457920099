import { type AnyNode, type Document, DomHandler, type Element } from "domhandler";
import { Parser } from "htmlparser2";

export const MAX_DEPTH = 256;

/** Parses HTML into a tree that `cheerio/slim` can wrap. */
export function parseHtml(html: string): Document {
  const parser: Parser = new Parser(
    new (class extends DomHandler {
      override onopentag(name: string, attribs: Record<string, string>): void {
        super.onopentag(name, attribs);
        root = this.root;
        if (this.tagStack.length > MAX_DEPTH) parser.pause();
      }
    })(),
  );
  let root = new DomHandler().root;
  parser.end(html);
  return root;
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

const BLOCKS = new Set(
  "address article aside blockquote body br button caption center dd details dialog div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol option p pre section summary table tbody td tfoot th thead tr ul".split(
    " ",
  ),
);
const UNSEEN = new Set(
  "script style title template noscript svg iframe textarea datalist noframes noembed audio video canvas rp".split(" "),
);

/** Whether the element starts a new line of text. */
export function isBlock(element: Element): boolean {
  return BLOCKS.has(element.name);
}

/** Whether the markup alone shows that a reader never sees the element. */
export function isHidden({ name, attribs }: Element): boolean {
  return (
    UNSEEN.has(name) ||
    attribs.hidden !== undefined ||
    (attribs.style !== undefined && /display\s*:\s*none|visibility\s*:\s*hidden/i.test(attribs.style))
  );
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
