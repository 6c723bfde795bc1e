"""A log as a Merkle tree, with the hashes and proofs of RFC 6962."""

from collections.abc import Iterable, Sequence
from hashlib import sha256


def leaf_hash(data: bytes) -> bytes:
    return sha256(b"\x00" + data).digest()


def _node_hash(left: bytes, right: bytes) -> bytes:
    return sha256(b"\x01" + left + right).digest()


def _split(size: int) -> int:
    """The size of a tree's left part: the largest power of two below its own size."""
    return 1 << (size - 1).bit_length() - 1


class MerkleTree:
    """Keeps the hash of every complete subtree, so a root or a proof of any size is quick."""

    def __init__(self, leaves: Iterable[bytes] = ()) -> None:
        # The leaves' hashes, then those of each two, of each four, and so on.
        self._levels: list[list[bytes]] = [[]]
        for data in leaves:
            self.append(data)

    def __len__(self) -> int:
        return len(self._levels[0])

    def append(self, data: bytes) -> None:
        node = leaf_hash(data)
        for level in self._levels:
            level.append(node)
            if len(level) % 2:
                return
            node = _node_hash(*level[-2:])
        self._levels.append([node])

    def root(self, size: int) -> bytes:
        """The root that the tree had at this size."""
        return self._hash(0, size) if size else sha256().digest()

    def inclusion_proof(self, index: int, size: int) -> list[bytes]:
        """Shows that the leaf at this index, from 0, is in the tree of this size."""
        return [self._hash(*part) for part in _beside_leaf(index, size)]

    def consistency_proof(self, old_size: int, size: int) -> list[bytes]:
        """Shows that the tree of this size begins with the older one."""
        if old_size in (0, size):
            return []
        shared, beside = _beside_old_tree(old_size, size)
        # The verifier has the old root, so it isn't sent.
        return [self._hash(*part) for part in ([shared] if shared[0] else []) + beside]

    def _hash(self, start: int, end: int) -> bytes:
        size = end - start
        if size.bit_count() == 1:
            return self._levels[size.bit_length() - 1][start // size]
        middle = start + _split(size)
        return _node_hash(self._hash(start, middle), self._hash(middle, end))


def is_included(data: bytes, index: int, size: int, proof: Sequence[bytes], root: bytes) -> bool:
    if not 0 <= index < size or len(beside := _beside_leaf(index, size)) != len(proof):
        return False
    node = leaf_hash(data)
    for (start, _), other in zip(beside, proof, strict=True):
        node = _node_hash(node, other) if start > index else _node_hash(other, node)
    return node == root


def is_consistent(
    old_size: int, old_root: bytes, size: int, root: bytes, proof: Sequence[bytes]
) -> bool:
    if not 0 < old_size < size:
        expected = root if old_size else sha256().digest()
        return not proof and old_size <= size and old_root == expected
    shared, beside = _beside_old_tree(old_size, size)
    hashes = list(proof) if shared[0] else [old_root, *proof]
    if len(hashes) != len(beside) + 1:
        return False
    old = new = hashes[0]
    for (start, _), other in zip(beside, hashes[1:], strict=True):
        if start < old_size:
            old, new = _node_hash(other, old), _node_hash(other, new)
        else:
            new = _node_hash(new, other)
    return (old, new) == (old_root, root)


def _beside_leaf(index: int, size: int) -> list[tuple[int, int]]:
    """The subtrees beside the path from a leaf up to the root, each as a range of leaves."""
    start, end, beside = 0, size, []
    while end - start > 1:
        middle = start + _split(end - start)
        beside.append((middle, end) if index < middle else (start, middle))
        start, end = (start, middle) if index < middle else (middle, end)
    return beside[::-1]


def _beside_old_tree(old_size: int, size: int) -> tuple[tuple[int, int], list[tuple[int, int]]]:
    """The largest subtree that ends where the old tree does, and those beside its path up."""
    width = old_size & -old_size
    return (old_size - width, old_size), _beside_leaf(old_size - 1, size)[width.bit_length() - 1 :]
