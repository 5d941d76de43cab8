"""Short programs over the skills: how a model drafts them, and how they are run."""
