import { type ChildNode, Document, Element, Text } from "domhandler";
import type { TokenizerCallbacks } from "htmlparser2";
import { decodeAttribute, decodeEntities } from "./entities.ts";
import { BLOCKS, ENDS, HEADINGS, RAW, SECTIONS, VOID } from "./tags.ts";

/** Deeper elements are left empty and their content follows them, as in browsers. */
export const MAX_DEPTH = 256;
/** Elements and attributes in one tree: about three times the largest real pages. Past it, only text is kept. */
export const MAX_PARTS = 100_000;

/** What is known of one tag name, looked up once for each page. */
interface Tag {
  name: string;
  isVoid: boolean;
  endsParagraph: boolean;
  ends: ReadonlySet<string> | undefined;
  /** How many are open, so that a stray end tag needs no search. */
  open: number;
}

/**
 * Builds a tree from htmlparser2's tokens, in constant time for each. The library's own builder searches and shifts
 * its stack for every tag, which takes seconds on a deep page, and has no limit on size.
 */
export class TreeBuilder implements TokenizerCallbacks {
  readonly root = new Document([]);
  readonly #html: string;
  readonly #tags = new Map<string, Tag>();
  readonly #stack: Tag[] = [];
  #parent: Document | Element = this.root;
  #parts = 0;
  #text = "";
  #name = "";
  #attribs: Record<string, string> = {};
  #key = "";
  #value = "";
  #inRaw = false;

  constructor(html: string) {
    this.#html = html;
  }

  ontext(start: number, end: number): void {
    // The tokenizer reports a start of -1 for a tag that the end of the page cut.
    if (start < 0 || (this.#inRaw && this.#full)) return;
    this.#text += this.#html.slice(start, end);
  }

  onopentagname(start: number, end: number): void {
    this.#name = this.#html.slice(start, end);
    this.#attribs = {};
  }

  onattribname(start: number, end: number): void {
    this.#key = this.#html.slice(start, end);
    this.#value = "";
  }

  onattribdata(start: number, end: number): void {
    this.#value = this.#html.slice(start, end);
  }

  onattribend(): void {
    if (this.#parts++ < MAX_PARTS) this.#attribs[this.#key.toLowerCase()] ??= decodeAttribute(this.#value);
  }

  onopentagend(): void {
    this.#open(false);
  }

  onselfclosingtag(): void {
    // Browsers ignore the slash outside SVG, but XHTML pages mean it for `<script/>` and its like.
    this.#open(true);
  }

  onclosetag(start: number, end: number): void {
    if (this.#full) {
      this.#flatten(this.#html.slice(start, end), false);
      return;
    }
    const tag = this.#tag(this.#html.slice(start, end));
    const { name } = tag;
    if (name === "body" || name === "html") return;
    if (tag.open > 0) while (this.#close() !== tag);
    else if (HEADINGS.has(name) && HEADINGS.has(this.#top)) this.#close();
    else if (name === "p" || name === "br") this.#add(name, {});
  }

  onend(): void {
    this.#endText();
  }

  oncomment(): void {}
  oncdata(): void {}
  ondeclaration(): void {}
  onprocessinginstruction(): void {}
  ontextentity(): void {}
  onattribentity(): void {}

  get #full(): boolean {
    return this.#parts >= MAX_PARTS;
  }

  get #top(): string {
    return "name" in this.#parent ? this.#parent.name : "";
  }

  #tag(written: string): Tag {
    let tag = this.#tags.get(written);
    if (!tag) {
      const name = written.toLowerCase();
      tag = this.#tags.get(name) ?? {
        name,
        isVoid: VOID.has(name),
        endsParagraph: SECTIONS.has(name),
        ends: ENDS.get(name),
        open: 0,
      };
      this.#tags.set(name, tag).set(written, tag);
      this.#parts++;
    }
    return tag;
  }

  #open(selfClosing: boolean): void {
    if (this.#full) {
      this.#flatten(this.#name, !selfClosing);
      return;
    }
    const tag = this.#tag(this.#name);
    while ((tag.endsParagraph && this.#top === "p") || tag.ends?.has(this.#top)) this.#close();
    const element = this.#add(tag.name, this.#attribs);
    if (tag.isVoid || (selfClosing && !tag.endsParagraph && tag.name !== "a")) return;
    this.#inRaw = RAW.has(tag.name);
    if (this.#stack.length >= MAX_DEPTH && !this.#inRaw) return;
    this.#stack.push(tag);
    this.#parent = element;
    tag.open++;
  }

  #close(): Tag | undefined {
    this.#endText();
    this.#inRaw = false;
    this.#parent = (this.#parent.parent as Element | null) ?? this.root;
    const tag = this.#stack.pop();
    if (tag) tag.open--;
    return tag;
  }

  /** In a full tree, the rest of the page becomes one text at the top, where no open element can hide it. */
  #flatten(written: string, opens: boolean): void {
    while (this.#stack.length > 0) this.#close();
    const name = written.toLowerCase();
    this.#inRaw = opens && RAW.has(name);
    if (BLOCKS.has(name)) this.#text += " ";
  }

  #add(name: string, attribs: Record<string, string>): Element {
    this.#endText();
    this.#parts++;
    return this.#append(new Element(name, attribs));
  }

  #endText(): void {
    if (this.#text === "") return;
    this.#append(new Text(this.#inRaw ? this.#text : decodeEntities(this.#text)));
    this.#text = "";
  }

  #append<Child extends ChildNode>(node: Child): Child {
    const parent = this.#parent;
    const previous = parent.children.at(-1);
    node.parent = parent;
    if (previous) {
      previous.next = node;
      node.prev = previous;
      parent.children.push(node);
    } else {
      // A first `push` reserves 17 slots, and most elements have one child.
      parent.children = [node];
    }
    return node;
  }
}
