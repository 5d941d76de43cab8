// Turns Ridley's body, on an Uno with a Motor Shield Rev3. The motor is on channel A.
//
// Lines run at 57600 baud, as $BODY*XX, where XX is the XOR of BODY's bytes in hexadecimal.
//
//   in   $T,PWM,MS   turns for MS milliseconds and then brakes; a PWM above 0 turns left
//   out  $OK         the line was whole, and is being obeyed
//   out  $READY      the board has just started
//
// No line drives the motor for longer than LONGEST_MS, so it stops when the computer falls silent.

#include <avr/wdt.h>

const uint8_t DIRECTION_PIN = 12, PWM_PIN = 3, BRAKE_PIN = 9;
const unsigned long LONGEST_MS = 500;
const uint8_t LINE_BYTES = 24;

char line[LINE_BYTES];
uint8_t length = 0;
bool isInLine = false;
unsigned long beganMs = 0, runMs = 0;

void drive(int pwm) {
  if (pwm != 0) digitalWrite(DIRECTION_PIN, pwm > 0);
  digitalWrite(BRAKE_PIN, pwm == 0);
  analogWrite(PWM_PIN, abs(pwm));
}

uint8_t checksum(const char *body) {
  uint8_t sum = 0;
  while (*body) sum ^= *body++;
  return sum;
}

void send(const char *body) {
  char framed[LINE_BYTES];
  snprintf(framed, sizeof framed, "$%s*%02X\n", body, checksum(body));
  Serial.print(framed);
}

void obey() {
  char *star = strchr(line, '*'), *end;
  if (!star || strlen(star) != 3) return;
  *star = 0;
  if (strtoul(star + 1, &end, 16) != checksum(line) || *end || strncmp(line, "T,", 2)) return;
  long pwm = strtol(line + 2, &end, 10);
  if (*end != ',' || pwm < -255 || pwm > 255) return;
  long ms = strtol(end + 1, &end, 10);
  if (*end || ms < 0) return;
  beganMs = millis();
  runMs = min((unsigned long)ms, LONGEST_MS);
  drive(runMs ? pwm : 0);
  send("OK");
}

void take(char c) {
  if (c == '$') {
    isInLine = true;
    length = 0;
  } else if (c == '\n' || c == '\r') {
    line[length] = 0;
    if (isInLine) obey();
    isInLine = false;
  } else if (length < LINE_BYTES - 1) {
    line[length++] = c;
  } else {
    isInLine = false;
  }
}

void setup() {
  // Should the loop ever hang, the reset lets go of the motor.
  wdt_enable(WDTO_500MS);
  pinMode(DIRECTION_PIN, OUTPUT);
  pinMode(BRAKE_PIN, OUTPUT);
  pinMode(PWM_PIN, OUTPUT);
  drive(0);
  Serial.begin(57600);
  send("READY");
}

void loop() {
  wdt_reset();
  if (Serial.available()) take(Serial.read());
  if (runMs && millis() - beganMs >= runMs) {
    runMs = 0;
    drive(0);
  }
}
