# The `yard` launch reads this first, then your `config`, then the arguments.
planner:
  ros__parameters:
    character: thistle

camera:
  ros__parameters:
    camera: "0"

motion:
  ros__parameters:
    base: turntable
    # arduino_port: /dev/serial/by-id/usb-Arduino__www.arduino.cc__0043-if00
    # turntable_deg_s: 45

voice:
  ros__parameters:
    # voice: accent
    # voice_port: /dev/serial/by-id/usb-FTDI_FT232R_USB_UART-if00-port0

listener:
  ros__parameters:
    # microphone: default
