"""What import-linter can't say about the layout."""

import grimp

from tests.conftest import ROOT

MOST_MODULES = 20
# One has a module per command, and the other is generated.
UNBOUNDED = ("cli", "v1")


def test_a_package_has_twenty_modules_at_most():
    sizes = {
        marker.parent.relative_to(ROOT / "adjudicator").as_posix(): len(modules)
        for marker in (ROOT / "adjudicator").rglob("__init__.py")
        for modules in [set(marker.parent.glob("*.py")) - {marker}]
    }
    assert sizes["engine"] > 0
    assert [
        name for name, size in sizes.items() if size > MOST_MODULES and name not in UNBOUNDED
    ] == []


def test_no_module_imports_a_package_that_imports_it():
    """import-linter compares siblings, which leaves out a circle through an `__init__.py`."""
    imports = grimp.build_graph("adjudicator", "rulebooks", cache_dir=None)
    written = [module for module in imports.modules if not module.startswith("adjudicator.v1")]
    assert [
        (module, imported)
        for module in written
        for imported in imports.find_modules_directly_imported_by(module)
        if imports.chain_exists(imported, module)
    ] == []
