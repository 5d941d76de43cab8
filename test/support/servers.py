import contextlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@contextlib.contextmanager
def canned_server(*answers):
    """Each answer is a chat reply's text, a status and body, or None for silence."""
    pending, requests, over = list(answers), [], threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            requests.append((self.path, json.loads(body)))
            answer = pending.pop(0)
            if answer is None:
                over.wait()
                return
            if isinstance(answer, str):
                answer = 200, json.dumps({"choices": [{"message": {"content": answer}}]})
            self.send_response(answer[0])
            self.end_headers()
            with contextlib.suppress(ConnectionError):
                self.wfile.write(answer[1].encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/v1", requests
        over.set()
        server.shutdown()
