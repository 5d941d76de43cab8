"""A simulated Turtlebot3. It shares no motion or sensor code with navigation."""
