"""What the tests of `hangtime check` on Godot scenes share: scratch projects, and a way to play one."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).parent


def box(left, top, right, bottom):
    return f"PackedVector2Array({left}, {top}, {right}, {top}, {right}, {bottom}, {left}, {bottom})"


def node(name, kind, script=None, at=None, shape=None, parent=".", more=""):
    """A node of a scene. Its script is a file's name without .gd."""
    path = name if parent == "." else f"{parent}/{name}"
    text = f'[node name="{name}" type="{kind}" parent="{parent}"]\n'
    text += f'script = ExtResource("{script}.gd")\n' if script else ""
    text += f"position = Vector2{at}\n" if at else ""
    text += more + "\n"
    if shape:
        text += f'[node name="Shape" type="CollisionPolygon2D" parent="{path}"]\npolygon = {box(*shape)}\n'
    return text


def scene(*nodes, root='[node name="Level" type="Node2D"]\n'):
    body = root + "".join(nodes)
    files = sorted({part.split('"')[0] for part in body.split('ExtResource("')[1:]})
    kinds = {".gd": "Script", ".tscn": "PackedScene", ".tres": "Resource"}
    uses = [f'[ext_resource type="{kinds[Path(name).suffix]}" path="res://{name}" id="{name}"]\n'
            for name in files]
    return "[gd_scene format=3]\n" + "".join(uses) + body


def files_of(folder):
    return {path: (path.read_bytes(), path.stat().st_mtime_ns)
            for path in Path(folder).rglob("*") if path.is_file()}


class ProjectTest(unittest.TestCase):
    """Has a home, a cache and a project of its own, and runs in the project's folder."""

    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.scratch = Path(scratch.name)
        cls.home = cls.scratch / "home"
        cls.project = cls.scratch / "my game é"
        cls.environment = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
        cls.environment.update(HOME=str(cls.home), HANGTIME_CACHE=str(cls.scratch / "cache"))
        cls.home.mkdir()
        cls.project.mkdir()

    @classmethod
    def write(cls, files):
        for name, text in files.items():
            (cls.project / name).parent.mkdir(parents=True, exist_ok=True)
            (cls.project / name).write_text(text)

    def put(self, name, text):
        """Writes a file, for this test alone."""
        path = self.project / name
        if path.exists():
            self.addCleanup(path.write_text, path.read_text())
        else:
            self.addCleanup(path.unlink)
        path.write_text(text)

    def edit(self, name, old, new):
        text = (self.project / name).read_text()
        self.assertIn(old, text)
        self.put(name, text.replace(old, new))

    def hangtime(self, *arguments, status=0):
        run = subprocess.run([os.environ["HANGTIME"], *map(str, arguments)], cwd=self.project, text=True,
                             env=self.environment, capture_output=True, check=False)
        self.assertEqual(run.returncode, status, run.stdout + run.stderr)
        return run.stdout if status < 2 else run.stderr

    def check(self, level, *options, status=0):
        report = self.hangtime("check", level, "--json", "--threads", 1, *options, status=status)
        return json.loads(report)["levels"][0]

    def inspect(self, level, *options):
        return json.loads(self.hangtime("inspect", level, "--json", *options))

    def play(self, level, *requests, legend=None):
        """Speaks the protocol to one fresh process. Returns its first line, and each report."""
        found = self.inspect(level, *(["--legend", legend] if legend else []))
        slot = next((self.scratch / "cache/godot-projects").glob("*-0"))
        plan = next(plan for plan in (json.loads(path.read_text()) for path in slot.glob("surveys/*.plan"))
                    if plan["name"] == level)
        run = subprocess.run(
            [os.environ["GODOT"], "--headless", "--path", slot / "project", "--fixed-fps",
             str(found["tick_rate"]), "--script", "res://addons/hangtime/serve.gd", "--", plan["setup"]],
            input="".join(json.dumps(request) + "\n" for part in requests for request in part), text=True,
            env={**self.environment, "HOME": str(slot / "user")}, capture_output=True, check=True)
        answers = [json.loads(line[len("hangtime "):]) for line in run.stdout.splitlines()
                   if line.startswith("hangtime ")]
        self.assertEqual(len(answers), 1 + sum(map(len, requests)), run.stdout[-500:] + run.stderr)
        return answers[0], answers[1:]


def reset(**keys):
    return [{"do": "reset", "set": keys}]


def hold(ticks, *buttons):
    return [{"do": "step", "buttons": buttons}] * ticks
