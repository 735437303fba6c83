"""Compiles a script and the modules of its own that it imports, and runs none of them.

The arguments are the folder of sources and the script's path in it in hexadecimal. Prints
"used PATH" for each file, "folder PATH" for each other folder to search for modules, and
"missing NAME" for each module that is nowhere. Errors go to stderr, and the exit code is then 3.
"""
import _ast
import os
import sys
from _frozen_importlib_external import PathFinder

root = sys.argv[1] + "/"
script = root + bytes.fromhex(sys.argv[2]).decode()
libraries = sys.path[1:] + list(filter(None, os.environ["SITE_FOLDERS"].split(":")))
every_folder = [folder for folder, _, _ in os.walk(sys.argv[1])]
# An IDE also searches the project's top folder.
folders = [os.path.dirname(script)]
while folders[-1] + "/" != root:
    folders.append(os.path.dirname(folders[-1]))

# How much the script needs an import: it has a fallback, may never get there, or must.
TRIED, MAYBE, SURELY = range(3)


def imports(tree, path, need):
    """Each imported name, its number of leading dots, and how much it is needed."""
    nodes = [(tree, need)]
    for node, need in nodes:
        if isinstance(node, _ast.Import):
            yield from ((alias.name, 0, need) for alias in node.names)
        elif isinstance(node, _ast.ImportFrom):
            prefix = node.module + "." if node.module else ""
            yield from ((prefix + alias.name, node.level, need) for alias in node.names)
        elif isinstance(node, _ast.Try):
            need = TRIED
        elif not isinstance(node, _ast.Module) and not (path == script and is_main_guard(node)):
            need = min(need, MAYBE)
        for part in "body", "orelse", "handlers", "finalbody":
            nodes += [(inner, need) for inner in getattr(node, part, [])]


def is_main_guard(node):
    left = getattr(getattr(node, "test", None), "left", None)
    return getattr(left, "id", None) == "__name__"


def files_of(name, folder):
    found = []
    for part in name.split("."):
        folder += "/" + part
        found += filter(os.path.isfile, [folder + "/__init__.py", folder + ".py"])
    return found


def own_files(importer, name, level, need):
    if level:
        return files_of(name, importer.rsplit("/", level)[0])
    top = name.partition(".")[0]
    if top in sys.builtin_module_names or top == "__main__":
        return []
    installed = PathFinder.find_spec(top, libraries)
    for folder in folders[:1] if installed else folders:
        if files_of(name, folder):
            return files_of(name, folder)
    if installed or need == TRIED:
        return []
    # As after sys.path.append("lib"), which counts on a working folder that the script lacks here.
    elsewhere = [folder for folder in every_folder if files_of(name, folder)]
    if len(elsewhere) == 1:
        folders.append(elsewhere[0])
        return files_of(name, elsewhere[0])
    print("missing", top)
    return []


def describe(error, path):
    line = getattr(error, "lineno", None) or 1
    words = getattr(error, "msg", None) or str(error) or "the code is nested too deeply"
    text = (getattr(error, "text", None) or "").strip()[:200]
    return ("%s:%d: %s: %s\n    %s" % (path, line, type(error).__name__, words, text)).rstrip()


needs = {}
errors = []
waiting = [(script, SURELY)]
for path, need in waiting:
    if need <= needs.get(path, -1):
        continue
    needs[path] = need
    with open(path, "rb") as file:
        source = file.read()
    try:
        compile(source, path, "exec")
        tree = compile(source, path, "exec", _ast.PyCF_ONLY_AST)
    except (SyntaxError, ValueError, RecursionError, MemoryError, OverflowError) as error:
        # In a module that may never be imported, it is left for a run to meet.
        errors += [describe(error, path)] if need == SURELY else []
        continue
    for name, level, its_need in imports(tree, path, need):
        waiting += [(each, its_need) for each in own_files(path, name, level, its_need)]
for path in needs:
    print("used", path[len(root):])
for folder in folders[1:]:
    print("folder", folder[len(root):])
if errors:
    print("\n".join(errors), file=sys.stderr)
    sys.exit(3)
