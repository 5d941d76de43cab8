"""The ridley command, one verb a file. Verbs import what they need only when they run."""
