"""The tree, against the vectors that Certificate Transparency publishes for RFC 6962."""

import pytest

from adjudicator.record.merkle import MerkleTree, is_consistent, is_included

LEAVES = "/00/10/2021/3031/40414243/5051525354555657/606162636465666768696a6b6c6d6e6f"
TREE = MerkleTree(map(bytes.fromhex, LEAVES.split("/")))
ROOTS = [
    "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855",
    "6e340b9cffb37a989ca544e6bb780a2c78901d3fb33738768511a30617afa01d",
    "fac54203e7cc696cf0dfcb42c92a1d9dbaf70ad9e621f4bd8d98662f00e3c125",
    "aeb6bcfe274b70a14fb067a5e5578264db0fa9b51af5e0ba159158f329e06e77",
    "d37ee418976dd95753c1c73862b9398fa2a2cf9b4ff0fdfe8b30cd95209614b7",
    "4e3bbb1f7b478dcfe71fb631631519a3bca12c9aefca1612bfce4c13a86264d4",
    "76e67dadbcdf1e10e1b74ddc608abd2f98dfb16fbce75277b5232a127f2087ef",
    "ddb89be403809e325750d3d263cd78929c2942b7942a34b77e122c9594a74c8c",
    "5dc9da79a70659a9ad559cb701ded9a2ab9d823aad2f4960cfe370eff4604328",
]


def starts(proof):
    return " ".join(node.hex()[:8] for node in proof)


def test_the_published_roots():
    assert [TREE.root(size).hex() for size in range(9)] == ROOTS


@pytest.mark.parametrize(
    ("index", "size", "proof"),
    [
        (0, 1, ""),
        (5, 8, "bc1a0643 ca854ea1 d37ee418"),
        (2, 3, "fac54203"),
        (1, 5, "6e340b9c 5f083f0a bc1a0643"),
    ],
)
def test_the_published_inclusion_proofs(index, size, proof):
    assert starts(TREE.inclusion_proof(index, size)) == proof


@pytest.mark.parametrize(
    ("old", "size", "proof"),
    [
        (1, 1, ""),
        (1, 8, "96a296d2 5f083f0a 6b47aaf2"),
        (6, 8, "0ebc5d34 ca854ea1 d37ee418"),
        (2, 5, "5f083f0a bc1a0643"),
    ],
)
def test_the_published_consistency_proofs(old, size, proof):
    assert starts(TREE.consistency_proof(old, size)) == proof


def spoilt(proof):
    yield [*proof, bytes(32)]
    for place in range(len(proof)):
        yield [*proof[:place], *proof[place + 1 :]]
        yield [*proof[:place], bytes(32), *proof[place + 1 :]]


@pytest.mark.parametrize("size", range(1, 20))
def test_a_proof_holds_and_no_other_does(size):
    leaves = [bytes([number]) for number in range(20)]
    tree, other = MerkleTree(leaves), MerkleTree([b"changed", *leaves[1:]])
    root = tree.root(size)
    for index in range(size):
        proof = tree.inclusion_proof(index, size)
        assert is_included(leaves[index], index, size, proof, root)
        assert not is_included(b"changed", index, size, proof, root)
        assert not is_included(leaves[index], index + 1, size, proof, root)
        assert not any(is_included(leaves[index], index, size, p, root) for p in spoilt(proof))
    for old in range(size + 1):
        proof, old_root = tree.consistency_proof(old, size), tree.root(old)
        assert is_consistent(old, old_root, size, root, proof)
        assert not is_consistent(old, other.root(old or 1), size, root, proof)
        assert not any(is_consistent(old, old_root, size, root, p) for p in spoilt(proof))
    assert not is_consistent(size + 1, root, size, root, [])
