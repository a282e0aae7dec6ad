import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import grimp


def test_no_modules_import_each_other_in_a_circle():
    """Imports within functions, and those only for types, count too."""
    graph = grimp.build_graph("illusions", "widgets", cache_dir=None)
    imports = {each: graph.find_modules_directly_imported_by(each) for each in graph.modules}
    TopologicalSorter(imports).prepare()  # it raises with the circle


def test_the_benchmarks_still_find_what_they_import():
    """CI does not run them. The one for playouts finds OpenSpiel only when it is run."""
    root = Path(__file__).parents[1]
    names = ", ".join(f"benchmarks.{path.stem}" for path in root.glob("benchmarks/*.py"))
    subprocess.run([sys.executable, "-c", f"import {names}"], cwd=root, check=True)


def test_looking_for_a_teachers_lessons_loads_no_other_game():
    """Most pages look as they start, and in a clone they look among our own notebooks."""
    code = "import sys; from illusions.teaching.contents import contents; contents();"
    code += "assert not {'illusions.trickery', 'illusions.trickerion'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_command_spares_jupyter_a_parser_that_is_slow_to_load():
    code = "import sys; from illusions.app.cli import main; main(['simulate', '--games', '1']);"
    code += "import illusions.app.server; assert 'lark' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)
