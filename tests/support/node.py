"""Runs the phone's pure functions with no browser."""

import json
import subprocess
from pathlib import Path

SCRIPTS = Path(__file__).parents[2] / "static" / "js"


def call_each(module, function, arguments):
    """`module` is a path, whole or within static/js/."""
    program = f"""
        import {{ readFileSync }} from "node:fs";
        import {{ {function} }} from {json.dumps((SCRIPTS / module).as_uri())};
        const each = JSON.parse(readFileSync(0, "utf-8"));
        console.log(JSON.stringify(each.map((argument) => {function}(argument))));
    """
    command = ["node", "--input-type=module", "--eval", program]
    return json.loads(
        subprocess.check_output(command, input=json.dumps(arguments), encoding="utf-8")
    )
