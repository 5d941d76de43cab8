<?xml version="1.0"?>
<package format="3">
  <name>ridley</name>
  <version>0.1.0</version>
  <description>A mind for a small robot, which runs on its own Raspberry Pi with no cloud.</description>
  <maintainer email="maintainers@ridley.invalid">The Ridley maintainers</maintainer>
  <license>Apache-2.0</license>

  <!-- The Python libraries come from pip, by setup.py: rosdep has no llama-cpp-python or pydantic 2. -->
  <exec_depend>ament_index_python</exec_depend>
  <exec_depend>diagnostic_msgs</exec_depend>
  <exec_depend>geometry_msgs</exec_depend>
  <exec_depend>launch</exec_depend>
  <exec_depend>launch_ros</exec_depend>
  <exec_depend>nav_msgs</exec_depend>
  <exec_depend>rcl_interfaces</exec_depend>
  <exec_depend>rclpy</exec_depend>
  <exec_depend>rosgraph_msgs</exec_depend>
  <exec_depend>sensor_msgs</exec_depend>
  <exec_depend>std_msgs</exec_depend>
  <exec_depend>tf2_msgs</exec_depend>
  <exec_depend>visualization_msgs</exec_depend>

  <test_depend>python3-pytest</test_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
