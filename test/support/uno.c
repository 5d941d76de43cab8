// An Uno under simavr, stepped by its standard input, so that a test owns the clock.
//
//   in   MILLISECONDS HEX   sends the bytes (or "-" for none), and runs for that long
//   out  POWER TURNED HEX   the motor's signed power now, the signed milliseconds for which it
//                           has run in all, and the bytes that the sketch sent

#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>
#include <stdio.h>
#include <string.h>

enum { PORTB = 0x25, TCCR2A = 0xb0, OCR2B = 0xb4, PORTD = 0x2b, CYCLES_PER_MS = 16000 };

static char sent[8192];
static int sent_length;

static void on_byte(avr_irq_t *irq, uint32_t byte, void *unused) {
  sent_length += sprintf(sent + sent_length, "%02x", byte);
}

// D3 is the power, D9 the brake and D12 the direction.
static int power(const uint8_t *io) {
  int pwm = io[TCCR2A] & 0x20 ? io[OCR2B] : 255 * (io[PORTD] >> 3 & 1);
  return io[PORTB] & 0x02 ? 0 : io[PORTB] & 0x10 ? pwm : -pwm;
}

int main(int count, char **arguments) {
  static elf_firmware_t firmware;
  static char hex[4096];
  elf_read_firmware(arguments[1], &firmware);
  avr_t *avr = avr_make_mcu_by_name("atmega328p");
  avr_init(avr);
  firmware.frequency = CYCLES_PER_MS * 1000;
  avr_load_firmware(avr, &firmware);
  uint32_t flags = 0;
  avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &flags);
  avr_irq_t *uart = avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), 0);
  avr_irq_register_notify(uart + UART_IRQ_OUTPUT, on_byte, NULL);
  int turned_ms = 0;
  for (int ms; scanf("%d %4095s", &ms, hex) == 2; fflush(stdout)) {
    const char *unsent = hex;
    for (sent_length = 0; ms > 0; ms--) {
      unsigned byte;
      // Four bytes a millisecond is a little under 57600 baud.
      for (int n = 0; n < 4 && *unsent != '-' && sscanf(unsent, "%2x", &byte) == 1; n++, unsent += 2)
        avr_raise_irq(uart + UART_IRQ_INPUT, byte);
      for (avr_cycle_count_t end = avr->cycle + CYCLES_PER_MS; avr->cycle < end;) avr_run(avr);
      turned_ms += (power(avr->data) > 0) - (power(avr->data) < 0);
    }
    printf("= %d %d %.*s\n", power(avr->data), turned_ms, sent_length, sent);
  }
}
