"""Passes a node's log on to the screen and `/rosout`."""

import logging
from typing import Any


class ToRos(logging.Handler):
    def __init__(self, ros_logger: Any) -> None:
        super().__init__()
        self._ros = ros_logger

    def emit(self, record: logging.LogRecord) -> None:
        # rclpy allows one severity to each line of code.
        if record.levelno >= logging.ERROR:
            self._ros.error(self.format(record))
        elif record.levelno >= logging.WARNING:
            self._ros.warning(self.format(record))
        else:
            self._ros.info(self.format(record))
