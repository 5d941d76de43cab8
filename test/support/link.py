"""A poor network between this network namespace and another."""

import fcntl
import os
import random
import select
import struct
import subprocess
import threading
import time
from collections import deque

TUNSETIFF, TAP_WITHOUT_HEADER = 0x400454CA, 0x1002


def tap(name):
    device = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(device, TUNSETIFF, struct.pack("16sH", name.encode(), TAP_WITHOUT_HEADER))
    return device


class Link:
    """Frames pass through this process, since a kernel may lack netem."""

    def __init__(self, delay_s, loss):
        self.delay_s, self.loss = delay_s, loss
        self._far = subprocess.Popen(
            ["unshare", "--net", "cat"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
        )
        self._far.stdin.write(b"\n")
        self._far.stdout.read(1)
        self.far_side = ["nsenter", f"--net=/proc/{self._far.pid}/ns/net"]
        self._ends = tap("near"), tap("far")
        subprocess.run(["ip", "link", "set", "far", "netns", str(self._far.pid)], check=True)
        for prefix, name, number in (([], "near", 1), (self.far_side, "far", 2)):
            lines = f"link set lo up\naddr add 192.0.2.{number}/24 dev {name}\nlink set {name} up\n"
            lines += f"route add default dev {name}\n"
            subprocess.run([*prefix, "ip", "-batch", "-"], input=lines, text=True, check=True)
        threading.Thread(target=self._relay, daemon=True).start()

    def _relay(self):
        rng, on_the_way = random.Random(0), deque()
        while True:
            for end in select.select(self._ends, [], [], 0.005)[0]:
                frame = os.read(end, 2048)
                if rng.random() >= self.loss:
                    on_the_way.append(
                        (time.monotonic() + self.delay_s, sum(self._ends) - end, frame)
                    )
            while on_the_way and on_the_way[0][0] <= time.monotonic():
                os.write(*on_the_way.popleft()[1:])
