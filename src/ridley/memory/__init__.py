"""What the robot knows of itself and its surroundings."""
