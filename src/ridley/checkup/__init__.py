"""What `ridley doctor` checks. Nothing here publishes, or opens a serial port."""
