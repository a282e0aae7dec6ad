"""A plain file server, with the site in a subfolder. The benchmarks use this too."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

LIVE = "#page:not(:has(#preview)) #rendered_cells"


class Files(SimpleHTTPRequestHandler):
    def log_request(self, code="-", size="-"):
        self.server.asked.append(self.path)

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, site, port=0, handler=Files):
        super().__init__(("127.0.0.1", port), partial(handler, directory=site.parent))
        self.url, self.asked = f"http://127.0.0.1:{self.server_port}/{site.name}/", []
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def handle_error(self, *_):
        pass  # a browser may hang up

    def stop(self):
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()
