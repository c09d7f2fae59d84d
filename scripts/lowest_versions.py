"""Print each dependency at the lowest version that pyproject.toml allows, for pip's --constraint."""

import re
import tomllib
from pathlib import Path

project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
for requirement in (*project["dependencies"], *project["optional-dependencies"]["model"]):
    name, version = re.match(r"([\w-]+)[>=]=([\d.]+)", requirement).groups()
    print(f"{name}=={version}")
