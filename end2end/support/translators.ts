export const TRANSLATORS = ["Chromium", "Safari", "Firefox", "Edge"] as const;

/**
 * Runs in the page. Puts what is not yet in capitals into capitals, and treats the nodes as
 * that browser's translator does.
 */
export function translate(browser: (typeof TRANSLATORS)[number]): void {
  const isText = (node: Node): node is Text => node instanceof Text;
  const isNew = (node: Node): node is Text =>
    isText(node) && node.data !== node.data.toUpperCase();
  const font = (...children: (Node | string)[]): HTMLElement => {
    const element = document.createElement("font");
    element.append(...children);
    return element;
  };
  /** The translated sentence: neighbouring texts are joined, and comments are lost. */
  const sentence = (parent: Element): (Element | string)[] => {
    const parts: (Element | string)[] = [];
    for (const node of parent.childNodes) {
      if (node instanceof Element) {
        parts.push(node);
      } else if (isText(node)) {
        const start = typeof parts.at(-1) === "string" ? parts.pop() : "";
        parts.push(start + node.data.toUpperCase());
      }
    }
    return parts;
  };
  const empty = (parent: Element): void =>
    [...parent.childNodes].forEach((node) => parent.removeChild(node));

  const translators = {
    Chromium(parent: Element): void {
      parent.normalize();
      for (const text of [...parent.childNodes].filter(isNew)) {
        parent.insertBefore(font(font(text.data.toUpperCase())), text);
        parent.removeChild(text);
      }
    },
    // `TextManipulationController::replace`: the same elements, among new text nodes.
    Safari(parent: Element): void {
      const parts = sentence(parent);
      empty(parent);
      parts.forEach((part) => parent.append(part));
    },
    // `merge` in translations-document.sys.mjs: the first text nodes are used again.
    Firefox(parent: Element): void {
      const parts = sentence(parent);
      const texts = [...parent.childNodes].filter(isText);
      empty(parent);
      for (const part of parts) {
        parent.append(
          typeof part === "string"
            ? Object.assign(texts.shift()!, { data: part })
            : part,
        );
      }
    },
    // Lone text changes in place. A mixed sentence is wrapped, with copies of its spans.
    Edge(parent: Element): void {
      const [first, second] = parent.childNodes;
      if (!second && isText(first)) {
        first.data = first.data.toUpperCase();
        return;
      }
      const copy = (part: Element | string): Node | string =>
        part instanceof HTMLSpanElement ? part.cloneNode(true) : part;
      parent.replaceChildren(font(...sentence(parent).map(copy)));
    },
  };

  for (const parent of [...document.querySelectorAll("#app *")].reverse()) {
    if ([...parent.childNodes].some(isNew)) {
      translators[browser](parent);
    }
  }
}
