# Made-up skills. Shown a few examples of one, the model learns to call it in new words, which is
# what lets a user's own skill work before any tuning. `calls` holds the arguments, as written.

words:
  colour: [red, green, blue, white, yellow, purple, orange]
  tune: [jazz, rock, a lullaby, the anthem, something calm, happy birthday, the news, blues]
  switch: ["on", "off"]
  updown: [up, down]

novel:
  beep honk buzz chirp: {calls: [""], says: ["{beep|honk|buzz|toot}", "{sound|honk|blow|use} {the|your} {horn|buzzer|beeper}", "make a {noise|sound|beep}", "give {me|us} a {beep|honk|toot}"]}
  beep beeps ring chime: {calls: ["$n"], says: ["{beep|ring|chime|buzz} $n times", "{give me|make|do|play} $n {beeps|chimes|rings}", "{sound|ring} the {bell|buzzer} $n times"]}
  blink flash wink: {calls: ["$n"], says: ["{blink|flash|flicker} {your |the }{led|light|lamp} $n times", "{blink|flash} $n times", "{do|give me} $n {blinks|flashes}"]}
  light led set_light glow: {calls: ["$colour"], says: ["{turn|make|set|switch} {your|the} {led|light|lights|lamp} {to |}$colour", "{glow|shine|light up} {in |}$colour", "$colour {light|lights|led}", "change {colour|your colour} to $colour"]}
  headlight torch lamp lights: {calls: ["$switch"], says: ["{turn|switch|put} $switch {the|your} {headlight|torch|lamp|lights}", "{turn|switch} {the|your} {headlight|torch|lamp|lights} $switch", "{headlight|lights|torch} $switch"]}
  fan pump motor relay: {calls: ["$switch"], says: ["{turn|switch} $switch the {fan|pump|blower}", "{turn|switch} the {fan|pump|blower} $switch", "i want the {fan|pump} $switch"]}
  battery charge power voltage: {calls: [""], says: ["{how is|how's|what is|report|check} {your|the} {battery|charge|battery level|voltage}", "how much {power|charge|battery} {is left|do you have}", "are you running {low|flat}", "do you need {charging|a charge}"]}
  temperature thermometer heat read_temp: {calls: [""], says: ["{what is|what's|measure|tell me|read|take} the temperature", "how {warm|hot|cold} is it{| in here}", "is it {warm|cold|hot} {here|in here}", "read {the|your} thermometer"]}
  humidity air sniff co2: {calls: [""], says: ["{measure|check|report|what is} the {humidity|air quality}", "how {damp|humid|stuffy} is it", "is the air {dry|fresh|clean}", "{sniff|sample|test} the air"]}
  dance wiggle boogie celebrate: {calls: [""], says: ["{dance|wiggle|boogie|celebrate}", "do a {little |happy |}{dance|wiggle|jig}", "show {me|us} your {moves|dance}", "{shake it|time to party|bust a move}"]}
  wave salute greet bow: {calls: [""], says: ["{wave|salute|bow}{| at me| to us| to the guests}", "give {me|us|them} a {wave|salute|bow}", "{wave|raise} your {flag|hand}", "take a bow"]}
  play music song play_music: {calls: ["$tune"], says: ["{play|put on|start playing} $tune", "{i want|i'd like|let's} {to hear|to listen to} $tune", "let me hear $tune"]}
  sing hum whistle: {calls: [""], says: ["{sing|hum|whistle}{| a song| a tune| something| for me}", "give us a {song|tune}", "let's hear you sing"]}
  joke quip amuse: {calls: [""], says: ["tell {me |us |}a joke", "{say something funny|make me laugh|amuse me|cheer me up}", "{do you know|got} any jokes"]}
  wait sleep pause rest: {calls: ["$n"], says: ["{wait|sleep|pause|rest|hold on} {for |}$n seconds", "take a $n second {break|nap|rest}", "do nothing for $n seconds"]}
  timer alarm countdown remind: {calls: ["$n"], says: ["{set|start} {a|the} {timer|alarm|countdown} for $n minutes", "{wake me|remind me|alert me} in $n minutes", "count down $n minutes"]}
  volume loudness set_volume: {calls: ["$n"], says: ["{set|change|put|turn} {the|your} volume to $n", "volume $n", "{speak|talk} at {level|volume} $n"]}
  speed pace set_speed: {calls: ["$n"], says: ["{set|change|limit} your {speed|pace} to $n", "speed $n", "use speed {level |}$n"]}
  tilt pitch nod camera: {calls: ["$updown"], says: ["{tilt|point|aim|angle} {the|your} {camera|head} $updown", "{camera|head} $updown", "{look|tilt} $updown"]}
  lift fork tray mast: {calls: ["$updown"], says: ["{move|put|bring} {the|your} {tray|fork|mast|platform} $updown", "{tray|fork|lift|mast} $updown"]}
  grab grip pick pick_up: {calls: ["$thing"], says: ["{grab|pick up|grip|take|lift|grasp} {the|that|my} $thing", "get hold of the $thing", "use your gripper on the $thing"]}
  water spray sprinkle irrigate: {calls: ["$furniture"], says: ["{water|spray|sprinkle|mist} the $furniture", "give the $furniture {some water|a spray}", "the $furniture needs {water|watering}"]}
  vacuum sweep clean mop: {calls: ["$room"], says: ["{vacuum|sweep|clean|mop|hoover} the $room", "the $room needs {cleaning|a sweep|vacuuming}", "give the $room a {clean|sweep}"]}
  phone call dial message: {calls: ["$name"], says: ["{call|phone|ring|dial|text|message} $name", "get $name on the phone", "i want to {talk|speak} to $name", "give $name a {call|ring}"]}
  photo snap snapshot capture: {calls: [""], says: ["{take|snap|save|shoot} a {photo|picture|snapshot|selfie}", "{photograph|capture} this", "get a shot of this"]}
  log record write jot: {calls: ["$anywords"], says: ["{log|record|write down|jot down}{:|} $anywords", "{add|write|put} $anywords {to|in} the {log|diary}"]}
  display show print screen: {calls: ["$anywords"], says: ["{display|show|print} $anywords", "{put|write|show} $anywords on {the|your} {screen|display}"]}
  dock recharge park plug: {calls: [""], says: ["{dock|recharge|charge yourself|plug yourself in}", "{go and|time to} {charge|recharge|dock}", "top up your battery"]}
  roll dice random flip: {calls: [""], says: ["{roll|throw|toss} {a die|the dice|a dice}", "{pick|give me|choose} a random number", "{flip|toss} a coin"]}
  report heading compass bearing: {calls: [""], says: ["which way are you {pointing|facing|heading}", "{what is|give me|read|report} your {heading|bearing|compass}", "where is your nose pointing"]}
  weather forecast rain: {calls: [""], says: ["{what's|what is|how is|tell me} the {weather|forecast}{| today| like}", "{will it|is it going to} {rain|snow}", "do i need an umbrella"]}
  count tally number: {calls: ["$n"], says: ["count {to|up to|down from} $n", "{say|list|recite} the numbers up to $n"]}
  feed dispense treat: {calls: ["$n"], says: ["{dispense|drop|give out|hand out} $n {treats|sweets|biscuits|pellets}", "{give|feed} the {dog|cat} $n {treats|biscuits}"]}
  unlock open door latch: {calls: ["$opening"], says: ["{open|unlock|unlatch|release} the $opening", "get the $opening open", "i need the $opening {opened|unlocked}"]}
  siren alert panic sos: {calls: [""], says: ["{sound|raise|trigger|start} the {alarm|siren|alert}", "{call|shout} for help", "{emergency|sos|intruder}"]}
  spell letters: {calls: ["$word"], says: ["spell {out |the word |}$word", "how {do you spell|is it spelt:} $word", "give me the letters of $word"]}
  distance range measure sonar: {calls: [""], says: ["how far {is|away is} the {wall|obstacle|nearest thing}", "{measure|report|read} the {distance|range}{| ahead}", "how much {room|space} is ahead"]}
