"""The page that shows the robot, and the server behind it. It knows nothing of ROS."""
