# The `sim` launch and `ridley run` read this first, then your `config`, then the arguments.
camera:
  ros__parameters:
    camera: sim/camera/image_raw/compressed
