// A browser's translator swaps out nodes that the client still holds. When the client
// next reaches for one, its element gets its own children back, to be translated afresh.
// Safari gives no sign that it translates, so the changes themselves have to tell.

/**
 * An element as the client left it.
 * @typedef {object} Original
 * @property {Map<Node, string | null>} children With the words of each.
 * @property {Set<Node>} displaced The children that the translator took out.
 * @property {MutationObserver} watcher Sees changes inside those.
 */

/** @type {WeakMap<Node, Original>} */
const originals = new WeakMap();
/** What the client uses on a node, other than to change its words. */
const HANDLES = ["parentNode", "parentElement", "remove"];
const observer = new MutationObserver(notice);

/** @type {(node: Node) => boolean} */
const isFont = (node) => node.nodeName === "FONT";
/** @type {(node: Node) => boolean} */
const isWords = (node) => node instanceof Text && node.data.trim() !== "";

/**
 * The client does none of these. It makes no `font`, and puts a node's successor in
 * before it takes the node out.
 * @param {MutationRecord[]} changes To one element's children.
 * @returns {boolean}
 */
function isTranslation(changes) {
  const added = changes.flatMap((change) => [...change.addedNodes]);
  const removed = changes.flatMap((change) => [...change.removedNodes]);
  const isRefilled =
    changes[0].removedNodes.length > 0 &&
    changes[changes.length - 1].addedNodes.length > 0 &&
    removed.some(isWords) &&
    added.some(isWords);
  const isNormalized = changes.every(
    ({ removedNodes: [node], previousSibling: before }) =>
      node instanceof Text &&
      (before instanceof Text ? before.data : "").includes(node.data),
  );
  return added.some(isFont) || isRefilled || isNormalized;
}

/**
 * @param {MutationRecord[]} records
 * @returns {void}
 */
function notice(records) {
  /** @type {Map<Node, MutationRecord[]>} */
  const changes = new Map();
  /** @type {Map<Node, string | null>} */
  const words = new Map();
  for (const record of records) {
    const { type, target, oldValue } = record;
    if (type === "childList") {
      changes.set(target, changes.get(target) ?? []);
      changes.get(target)?.push(record);
    } else if (!words.has(target)) {
      words.set(target, oldValue);
    }
  }
  if ([...changes.values()].some(isTranslation)) {
    // Such a page cannot be hydrated.
    document.documentElement.dataset.translated = "";
    for (const [parent, own] of changes) {
      guard(parent, originals.get(parent) ?? rewind(parent, own, words));
    }
  }
}

/**
 * @param {Node} parent
 * @param {MutationRecord[]} changes
 * @param {Map<Node, string | null>} words What the rewritten nodes used to say.
 * @returns {Original}
 */
function rewind(parent, changes, words) {
  /** @type {Node[]} */
  const nodes = [...parent.childNodes];
  for (const change of changes.reverse()) {
    const start = nodes.findIndex((node) => node === change.previousSibling);
    nodes.splice(start + 1, change.addedNodes.length, ...change.removedNodes);
  }
  return {
    children: new Map(
      nodes.map((node) => [node, words.get(node) ?? node.nodeValue]),
    ),
    displaced: new Set(),
    watcher: new MutationObserver(() => restore(parent)),
  };
}

/**
 * Makes the client's next use of the element or its children restore them first.
 * @param {Node} parent
 * @param {Original} original
 * @returns {void}
 */
function guard(parent, original) {
  originals.set(parent, original);
  parent.insertBefore = (node, anchor) => {
    if (!isFont(node)) {
      restore(parent);
    }
    return /** @type {typeof node} */ (
      Node.prototype.insertBefore.call(parent, node, anchor)
    );
  };
  const present = new Set(/** @type {Iterable<Node>} */ (parent.childNodes));
  for (const node of original.children.keys()) {
    Object.defineProperty(node, "nodeValue", {
      configurable: true,
      get: () => Reflect.get(Node.prototype, "nodeValue", node),
      set(value) {
        restore(parent);
        Reflect.set(Node.prototype, "nodeValue", value, node);
      },
    });
    if (!present.has(node)) {
      original.displaced.add(node);
      original.watcher.observe(node, {
        subtree: true,
        childList: true,
        characterData: true,
        attributes: !node.isConnected,
      });
      for (const key of HANDLES) {
        Object.defineProperty(node, key, {
          configurable: true,
          get() {
            restore(parent);
            return Reflect.get(Object.getPrototypeOf(node), key, node);
          },
        });
      }
    }
  }
}

/**
 * Leaves alone what is in its place, so that focus and animations go on.
 * @param {Node} parent
 * @returns {void}
 */
function restore(parent) {
  notice(observer.takeRecords());
  const original = originals.get(parent);
  if (!original) {
    return;
  }
  const { children, displaced, watcher } = original;
  originals.delete(parent);
  watcher.disconnect();
  Reflect.deleteProperty(parent, "insertBefore");
  for (const node of [...parent.childNodes]) {
    if (!children.has(node)) {
      parent.removeChild(node);
    }
  }
  let next = parent.firstChild;
  for (const [node, words] of children) {
    for (const key of ["nodeValue", ...HANDLES]) {
      Reflect.deleteProperty(node, key);
    }
    node.nodeValue = words;
    if (node === next) {
      next = node.nextSibling;
    } else if (displaced.has(node) || node.parentNode === parent) {
      parent.insertBefore(node, next);
    }
  }
  // These changes are not the translator's.
  observer.takeRecords();
}

// Once parsing has ended, which is before any translator starts.
document.addEventListener(
  "readystatechange",
  () =>
    observer.observe(document.body, {
      subtree: true,
      childList: true,
      characterDataOldValue: true,
    }),
  { once: true },
);
