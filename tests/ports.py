"""Ports that a test's server can keep across restarts."""

import socket
import sys


def reserve_port():
    """A loopback port that refuses connections, and that the system gives to nobody else."""
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    return holder


def hand_over(holder):
    """The port's number. Only Linux lets a server listen on it while it stays reserved."""
    number = holder.getsockname()[1]
    if sys.platform != "linux":
        holder.close()
    return number
