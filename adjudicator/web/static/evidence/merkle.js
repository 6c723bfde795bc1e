// Checks the proofs of RFC 6962, as record/merkle.py does.

export const joined = (...parts) => Uint8Array.from(parts.flatMap((part) => [...part]));

export const sha256 = async (...parts) => new Uint8Array(await crypto.subtle.digest("SHA-256", joined(...parts)));

export const same = (one, other) => one.length === other.length && one.every((byte, at) => byte === other[at]);

const nodeHash = (left, right) => sha256([1], left, right);

/** Where each subtree begins that lies beside the path from a leaf up to the root. */
function besideLeaf(index, size) {
  const starts = [];
  for (let [start, end] = [0, size]; end - start > 1; ) {
    const middle = start + 2 ** (31 - Math.clz32(end - start - 1));
    starts.unshift(index < middle ? middle : start);
    [start, end] = index < middle ? [start, middle] : [middle, end];
  }
  return starts;
}

export async function isIncluded(data, index, { size, root }, proof) {
  const beside = besideLeaf(index, size);
  if (!(index >= 0 && index < size) || beside.length !== proof.length) return false;
  let node = await sha256([0], data);
  for (const [at, start] of beside.entries()) {
    node = await (start > index ? nodeHash(node, proof[at]) : nodeHash(proof[at], node));
  }
  return same(node, root);
}

/** Whether the later tree begins with the earlier one, which is not empty. */
export async function isConsistent(earlier, later, proof) {
  if (earlier.size >= later.size) return earlier.size === later.size && !proof.length && same(earlier.root, later.root);
  // The proof starts from the largest subtree that ends where the earlier tree does.
  const width = earlier.size & -earlier.size;
  const beside = besideLeaf(earlier.size - 1, later.size).slice(Math.log2(width));
  const [first, ...rest] = width === earlier.size ? [earlier.root, ...proof] : proof;
  if (!first || rest.length !== beside.length) return false;
  let [before, after] = [first, first];
  for (const [at, start] of beside.entries()) {
    if (start < earlier.size) [before, after] = [await nodeHash(rest[at], before), await nodeHash(rest[at], after)];
    else after = await nodeHash(after, rest[at]);
  }
  return same(before, earlier.root) && same(after, later.root);
}
