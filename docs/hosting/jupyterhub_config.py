"""JupyterHub for one Linux machine, with Illusions in each user's launcher. See hosting.md."""

import sys
from pathlib import Path

c = get_config()  # noqa: F821

# Only the TLS proxy in front of it can reach the Hub.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"

# People sign in with their account on this machine, if it is in this group. Each server runs
# under its user's own account, which is what keeps their progress private.
c.PAMAuthenticator.allowed_groups = {"illusions"}

c.Spawner.cmd = [str(Path(sys.executable).with_name("jupyterhub-singleuser"))]
c.Spawner.default_url = "/lab"  # or "/illusions/", to go straight to the app

# A whole class signs in at once.
c.Spawner.start_timeout = 180
c.Spawner.http_timeout = 120

# Give the memory back after an hour without use. Everything has been saved.
c.Spawner.args = ["--ServerApp.shutdown_no_activity_timeout=3600"]
