# The `robot`, `body` and `brain` launches read this first, then your `config`, then the arguments.
# Copy it as a start for your own. docs/reference.md lists every parameter.
camera:
  ros__parameters:
    # camera: /camera/image_raw
    # rotate_deg: 180

memory:
  ros__parameters:
    # places:
    #   kitchen: [12, 4]
    #   front door: [-3, 9]

motion:
  ros__parameters:
    # max_speed_m_s: 0.15
    # bounds: [0, 0, 11, 7]
    # map: ~/map.yaml
    # keep_out:
    #   stairs: [4, 0, 7, 2]

planner:
  ros__parameters:
    # model: ~/models/another-model.gguf

voice:
  ros__parameters:
    # voice: accent
    # voice_port: /dev/serial/by-id/usb-FTDI_FT232R_USB_UART-if00-port0
