"""Has Godot compile assets/godot with its warnings as errors. Run it through scripts/test-godot."""
import os
import shutil
import subprocess
import unittest

from support import HERE, ProjectTest

WARNINGS = """untyped_declaration unused_variable unused_local_constant unused_private_class_variable
    unused_parameter shadowed_variable shadowed_variable_base_class shadowed_global_identifier
    unreachable_code standalone_expression incompatible_ternary narrowing_conversion integer_division
    redundant_await missing_await confusable_local_declaration confusable_capture_reassignment
    int_as_enum_without_cast static_called_on_instance""".split()
MOST_COLUMNS = 100
HOOK = HERE.parent.parent / "assets/godot"


class Lint(ProjectTest):
    def test_every_script_compiles_with_no_warning(self):
        shutil.copytree(HOOK, self.project / "addons/hangtime")
        shutil.copy(HERE / "lint.gd", self.project)
        settings = ["exclude_addons=false", "directory_rules={}"] + [f"{name}=2" for name in WARNINGS]
        self.write({"project.godot": "config_version=5\n[debug]\n"
                    + "".join(f"gdscript/warnings/{setting}\n" for setting in settings)})
        for arguments in (["--import"], ["--script", "lint.gd"]):
            run = subprocess.run([os.environ["GODOT"], "--headless", *arguments], cwd=self.project, text=True,
                                 env=self.environment, capture_output=True, check=True)
        self.assertNotIn("SCRIPT ERROR", run.stderr, run.stderr)
        self.assertEqual(run.stdout.count("compiled "), len(list(HOOK.rglob("*.gd"))))

    def test_no_line_is_too_long(self):
        long = [f"{path.name}:{number}" for path in HOOK.rglob("*.gd")
                for number, line in enumerate(path.read_text().splitlines(), 1)
                if len(line.expandtabs(4)) > MOST_COLUMNS]
        self.assertEqual(long, [])


if __name__ == "__main__":
    unittest.main()
