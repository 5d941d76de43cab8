"""The speech boxes and the speaker. Each is polled with the time, and none waits."""
