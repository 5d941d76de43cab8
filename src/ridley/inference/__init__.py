"""Models: their files, and running them on llama.cpp."""
