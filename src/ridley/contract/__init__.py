"""What the parts agree on: messages, topics, settings and ports, each declared once."""
