# The sentences that the planner's adapter learns from. Model-written, so model-labelled.
#
# {a|b} picks one part. $name picks one entry of `words`, or a number, and keeps it for the
# clause, so that the sentence and its call agree; $name2 is a second pick from the same list.
# In an entry "spoken => meant", the sentence gets the left side and the call the right.
# « and » stand for literal braces.

words:
  go:
    - "{go|go|go|drive|move|navigate|head|travel} {to|to|to|over to}"
    - "{get|proceed|come|roll|walk|run|return|relocate|advance|scoot|hurry|rush|wander|steer|march|trundle|zip|cruise|journey|shift|hop|crawl|report|go back|come back|continue|set off|dash|slide|pop|nip|wheel|mosey|venture|amble} {to|to|over to|towards|toward|across to|along to|on to|up to|down to|all the way to|straight to|right to}"
    - "{make|find|work|wend|plot|pick} {your|a|the} way to"
    - "{take|bring|get|move|drive|send|put|steer|guide|position|lead} {yourself|the robot|the turtlebot|the bot|us} {to|over to}"
    - "{take me|lead me|walk me|lead the way|show me the way} to"
    - "{reach|visit|approach|target|goto|go|head for|make for|aim for|seek out|hit|occupy|go into|go onto|move onto|move into|drive at|get onto}"
    - "{park|stop|stand|wait|finish|end up|arrive|be|meet me|wait for me|position yourself|place yourself|station yourself|settle|land|show up|go and stand|go wait|pull up|drive and stop|join me|halt|come to rest} {at|on|in}"
    - "{plan|plot|chart|set|find|take|follow|compute|work out|drive|use} {a|the} {shortest |quickest |best |fastest |direct ||}{course|route|path|way} {to|for}"
  cellword: ["", "", "", "", "", "", "", "cell ", "cell ", "position ", "the cell ", "{square|tile|point|spot|location|coordinates|coordinate|coords|waypoint|grid cell|grid square|grid position|grid point|pos|node} ", "the {point|square|spot|tile|position|location|coordinates|target|goal|grid cell|cell at|square at|point at|spot marked|cell numbered|cell with coordinates} "]
  pair:
    - "$x, $y"
    - "$x, $y"
    - "$x,$y"
    - "$x $y"
    - "($x, $y)"
    - "($x,$y)"
    - "{[$x, $y]|[$x,$y]|<$x, $y>|$x;$y|$x; $y|$x/$y|$x:$y|( $x , $y )|$x , $y|$x and $y|$x by $y|$x comma $y|($x $y)|\"$x, $y\"}"
    - "{x=$x, y=$y|x=$x y=$y|x = $x, y = $y|x $x y $y|x $x, y $y|x: $x, y: $y|x:$x y:$y|x$x y$y|(x=$x, y=$y)|x=$x and y=$y|x $x and y $y}"
    - "{y=$y, x=$x|y=$y x=$x|y = $y, x = $x|y $y x $x|y $y, x $x|y: $y, x: $x|y=$y and x=$x|y $y and x $x|(y=$y, x=$x)}"
    - "{x equals $x and y equals $y|y equals $y and x equals $x|where x is $x and y is $y|where y is $y and x is $x|$x on the x axis and $y on the y axis|$y on the y axis and $x on the x axis|x coordinate $x and y coordinate $y|y coordinate $y and x coordinate $x|$x in x and $y in y|$y in y, $x in x|an x of $x and a y of $y|(x, y) = ($x, $y)|x,y $x,$y|$x east, $y north of the origin|horizontal $x, vertical $y|x-coordinate $x, y-coordinate $y|$x across, $y up|at $x across and $y up|whose x is $x and whose y is $y|with x=$x and y=$y|with y $y and x $x}"
    - "{column $x, row $y|column $x row $y|col $x row $y|column $x and row $y|row $y, column $x|row $y column $x|row $y of column $x|row $y and column $x|row $y, col $x|column $x in row $y|in column $x and row $y|in row $y, column $x}"
    - "$json"
  json:
    - "«'x': $x, 'y': $y»"
    - "{«\"x\": $x, \"y\": $y»|«x: $x, y: $y»|«'y': $y, 'x': $x»|«\"x\":$x,\"y\":$y»}"
  cell: ["$cellword$pair"]
  other: ["{$a, $b|$a,$b|($a, $b)|($a,$b)|$a $b|x=$a, y=$b|cell $a, $b|[$a, $b]|column $a, row $b}"]
  otherjson: ["«'x': $a, 'y': $b»", "«\"x\": $a, \"y\": $b»", "($a, $b)"]
  place: [kitchen, bedroom, bathroom, living room, hall, hallway, office, garage, lab, dock, charger, charging station, front door, back door, dining room, study, desk, sofa, couch, table, fridge, window, sink, bed, tv, workshop, corridor, lobby, laundry room, balcony, entrance, exit, printer, whiteboard, bookshelf, reception, meeting room, pantry, guest room, coffee machine, red chair, blue door, plant, piano, toilet, shower, wardrobe, workbench, loading bay, north gate, library, nursery, porch, stairs, lift, base, kitchen table, washing machine, mailbox, server room, "room $n", "station $n", "lab $n"]
  proper: [anna's room, bob's desk, dad's office, alpha, point b, sam, maria, checkpoint one, home, home, base camp, storage, zone c]
  thing: [cup, mug, book, bottle, apple, banana, phone, laptop, remote, box, ball, pen, towel, pillow, plate, glass, newspaper, bag, shoe, wallet, chair, lamp, cat, dog, plant, clock, sandwich, beer, coffee, blanket, hat, umbrella, toy, screwdriver, letter, knife, jacket, basket, parcel, bin, red cup, blue book, green bottle, charger, magazine, soap, spoon, can, tray, vase, person, key]
  device: [light, lights, tv, television, radio, oven, fan, heater, tap, computer, kettle, lamp, dishwasher, stove, music, microwave, boiler, alarm]
  opening: [door, window, fridge, drawer, cupboard, curtains, box, gate, bottle, jar, blinds, lid]
  person: [me, me, me, us, him, her, john, mary, the guest, my mother, grandpa, the visitor]
  direction:
    - "{forward|forward|forwards|ahead|straight|straight ahead|straight on|onward|to the front} => forward"
    - "{forward|forwards|ahead} => forward"
    - "{back|backward|backwards|in reverse|to the rear} => back"
    - "{left|to the left|leftwards} => left"
    - "{right|to the right|rightwards} => right"
    - "{up|up|upwards} => up"
    - "{down|down|downwards} => down"
    - "$compass"
    - "$compass"
    - "$slant"
  compass: ["{north|north|to the north|northwards|due north} => north", "{south|south|to the south|southwards|due south} => south", "{east|east|to the east|eastwards|due east} => east", "{west|west|to the west|westwards|due west} => west"]
  slant: ["{northeast|north-east|north east|up-right|diagonally up and right} => northeast", "{northwest|north-west|north west|up-left|diagonally up and left} => northwest", "{southeast|south-east|south east|down-right|diagonally down and right} => southeast", "{southwest|south-west|south west|down-left|diagonally down and left} => southwest", "to your left => your left", "to your right => your right"]
  point: [north, south, east, west, north, south, east, west, northeast, northwest, southeast, southwest]
  side: [left, right]
  sense: ["{left|left|to the left|to your left} => left", "{right|right|to the right|to your right} => right", "{left|counterclockwise|counter-clockwise|anticlockwise|ccw} => left", "{right|clockwise|clockwise|cw} => right"]
  drive: ["{go|move|drive|go|move|drive|step|roll|head|walk|travel|advance|proceed|creep|scoot|shift|continue|come|shuffle|inch|keep going}"]
  rotate: ["{turn|turn|turn|turn|rotate|rotate|spin|pivot|swing|swivel|turn yourself}"]
  steps: ["{steps|steps|cells|cells|squares|tiles|spaces|units|blocks|paces|grid cells}"]
  length: ["$n $steps => $n, \"steps\"", "$n $steps => $n, \"steps\"", "{one|1|a|a single} {step|cell|square|tile} => 1, \"steps\"", "$m {m|meters|metres|meter|metre} => $m, \"m\"", "$exact{m} => $exact, \"m\"", "{a|one} {metre|meter} => 1, \"m\"", "half a {metre|meter} => 0.5, \"m\"", "$cm {cm|centimeters|centimetres} => $cm, \"cm\"", "$oddlength"]
  oddlength: ['$n {feet|ft} => $n, "feet"', '$n inches => $n, "inches"', '$cm {mm|millimetres} => $cm, "mm"', 'a couple of $steps => 2, "steps"', '$n and a half {metres|meters} => $n.5, "m"']
  degrees: ["$deg {degrees|degrees|deg}", "$deg°", "$deg degrees"]
  line: [hello, hi, hello world, hello there, good morning, good night, goodbye, thank you, welcome home, i am here, i have arrived, done, ready, dinner is ready, "hello, i am ridley", the meeting starts at $exact, it is time to go, please stand back, watch your step, excuse me, happy birthday $proper, the $thing is in the $place, i like your $thing, where is the $thing, "testing, testing", all clear, mission complete, nice to meet you, "go to $a, $b", turn left, move forward, stop, beep boop, robots are great, the $opening is open, see you in $exact minutes, cheese, sorry, help, "yes", "no", "$thing", "$place", "welcome to the $place", "someone left the $device on", "$anywords", "$anywords", "$anywords", "$anywords", "$anywords", "$anywords", "$anywords", "$anywords", "$anywords", "$anywords", "$anywords", "$anywords", "$anywords", "$anywords"]
  exact: ["0.2", "0.25", "0.3", "0.5", "0.75", "1", "1.2", "1.5", "2", "2.5", "3", "4", "10"]
  word: [about, after, again, always, answer, autumn, basement, battery, before, begins, behind, better, birds, bridge, bright, busy, cafe, canteen, careful, cellar, class, clean, closes, cold, corner, country, dance, dark, early, eight, empty, engine, evening, every, family, finished, five, floor, forest, four, friend, full, garden, great, green, gym, happy, heavy, island, jumps, later, lazy, lesson, lunch, market, monday, morning, music, never, nine, noon, ocean, one, opens, orange, outside, party, people, quick, quiet, rain, river, running, school, science, served, seven, shed, six, sleep, slow, snow, special, spring, street, studio, sunday, team, ten, terrace, three, today, together, tomorrow, tower, train, travel, two, under, visitors, waiting, warm, water, welcome, winter, wonderful, world, yard, yellow, young]
  anywords: ["$word $word2", "$word $word2 $word3", "the $word is $word2", "$word $word2 at $word3", "the $word $word2 $word3 over the $word4 $word5", "we are $word and $word2", "$word, $word2, $word3", "i am $word", "my $word has $word2 $word3"]
  anyplace: ["$word", "$word", "$word {room|area|corner|zone|door|hall}", "$word $place", "$noise", "$thing"]
  bare: ["$x, $y", "$x, $y", "$x,$y", "$x $y", "($x, $y)", "($x,$y)"]
  onoff: ["on", "off"]
  sight: ["$thing", "$thing", "$place", "$device", "$opening"]
  question: ["what {colour|color} is the $sight", "how many {people|chairs|cups|doors|things|books} {are there|do you see|can you see}", "what is {on|under|next to|behind|in} the $sight", "is the $sight {empty|clean|red|big|closed|dirty}", "what does the {sign|label|screen} say", "{is anyone|is somebody} {there|here|in the room}", "is it dark{| in here}", "who is {there|at the door}", "what is the $thing doing", "are there any {people|chairs|plants|obstacles}"]
  dont: ["{don't|don't|do not|never|please don't|dont|you must not|you shouldn't|no need to|i don't want you to|whatever you do, don't}"]
  deed: ['turn $side => turn("$side")', 'turn around => turn("around")', 'say $line => say("$line")', 'go to $x, $y => go_to($x, $y)', '$drive $direction $length => move("$direction", $length)']
  affirmed: ["Yes.", "Yes", "Yes, there is.", "Yes, there is a $thing{| in the image| in the picture| on the floor| in the room}.", "There is a $thing{| in the image}."]
  denied: ["No.", "No", "No, there is not.", "No, there {is no|is not a|isn't a} $thing{| in the image| in the picture| in the room}.", "There is no $thing{| in the image}."]
  seen: ["you see", "there is", "there's", "you can see", "you spot"]
  errand: ['go to $x, $y => go_to($x, $y)', '$go $cell => go_to($x, $y)', 'go to the $place => go_to("$place")', 'turn $side => turn("$side")', 'turn around => turn("around")', '$drive $direction $length => move("$direction", $length)']
  hop: ['up => move("up", 1, "steps")', 'down => move("down", 1, "steps")', 'left => move("left", 1, "steps")', 'right => move("right", 1, "steps")', 'step forward => move("forward", 1, "steps")', 'turn left => turn("left")', 'turn right => turn("right")']
  remark: [thanks, thank you, it's urgent, no rush, i'll wait there, be careful, take your time, that's all, we need you there, "you have $n minutes", "the grid is 50 by 50", "the grid is 50x50", good luck, "that's where the $thing is", "i left my $thing there", "it's an order", "don't dawdle", "don't take any detours", "don't hit anything", use the shortest path, keep it short, "if you don't mind", "ok?", "will you?", cheers, "{plan|work out|find} the {route|path|way} and {drive|follow|take} it", "{go|get going|off you go|get moving|drive|do it|start now}", "it's not far", "{i'll meet you|we'll talk|see you} {there|soon|later}", "that is {the goal|your target|where i am}", "thank you very much", "$anywords"]
  opener: [please, please, "could you", "can you", "would you", "will you", "could you please", "can you please", "would you kindly", "i want you to", "i need you to", "i'd like you to", "i would like you to", "{robot|ridley|turtlebot|hey robot|hey ridley|ok robot|buddy|hey|hi|ok|okay|right|alright|now|well|so|um|excuse me|hello|good morning|next|sorry|listen}{,|,|}", "{robot|ridley}, please", "{stop what you're doing and|drop everything and|stop and|quit that and|forget the last goal and|look,|say,|listen,|tell the robot to|have the robot|get the robot to|ask ridley to|i think you should|is it ok if you|why not|$anywords.}", "{no,|wait,|actually|actually,|change of plan:|forget that,|cancel that and|stop that and|stop, now|never mind,|instead|first|first of all,|good. now|great, now|thanks. next|i changed my mind,}", "{the $thing is ready|i am busy|we are late|this is a test|the way is clear|it's $n o'clock|the $device is on|you have $n minutes|someone is waiting|time to work}{.|,|, so|!}", now, just, kindly, quickly, "{you should|you must|you need to|you have to|you can|let's|time to|it's time to|try to|go ahead and|be a dear and|do me a favour and|your task is to|your job is to|your mission is to|the robot should|the robot must|the robot needs to|make sure you|feel free to|why don't you|how about you|it would be great if you could|i was wondering if you could|is it possible to|when you get a chance,|when you're ready,|if you can,|don't forget to|whenever you like,|task $n:|command:|new goal:|robot $n,}"]
  closer: [" please", ", please", " now", " right now", " for me", "{,|} {then stop|and stop|and then wait|and hold there|and let me know when you're there|and report when you arrive|and that's it}", " {quickly|slowly|carefully|at once|right away|immediately|asap|as fast as you can|if you can|when you can|again|next|straight away}", ", $remark", ". $remark"]
  then: [" and ", " and ", ", then ", " then ", " and then ", ", and then ", ", ", ", ", ". ", ". then ", "; ", "{. after that, |, after that |. next, |, and finally |, followed by |. when you get there, |. once done, |, afterwards | -> }"]

# `opens`: takes an opener such as "could you". `chains`: may be one step among several.
# A call's "-> text" is what it observes; `calls` may hold several.
clauses:
  # The plainest forms are the ones that people use most.
  - weight: 7
    chains: true
    calls: ["go_to($x, $y)"]
    says: ["go to $bare", "go to $bare", "go to $pair", "{drive to|move to|navigate to|goto|go|head to} $bare"]
  - weight: 1.5
    calls: ["go_to($x, $y)"]
    says: ["$bare", "$bare {go|please|now|next}", "{x|x=|x: }$x {y|y=|y: }$y"]
  - weight: 1.2
    opens: true
    calls: ["go_to($x, $x)"]
    says: ["go to $x{, |,| }$x", "$go $cellword{$x, $x|$x $x|($x, $x)|x=$x, y=$x}"]
  # Verbs that mean something else without a cell, and verbs that were never seen.
  - weight: 3.5
    opens: true
    calls: ["go_to($x, $y)"]
    says:
      - "{swing by|swing over to|spin over to|turn up at|back over to|step to|step onto|step over to|stop by|drop by|call at|check in at|pass by|carry on to|pick your way to|find|locate and reach|make it to|put in an appearance at|take up position at|get|take it to|bring it to|carry yourself to|sprint for|leave for|set out for|close in on|push on to|press on to|hold position at} $cell"
      - "{$noise|$word|$noise yourself|do a $word} {to|to|over to|towards} $cell"
      - "make $cell your {new |next |}{position|home cell|destination|goal}"
  - weight: 2
    calls: ["go_to($x, $y)"]
    says:
      - "your {goal|mission|task|job|target}{, if you are ready,|, should you accept it,| today| for now| this time|} is {to reach |to get to |to be at |}$cell"
      - "{the|our|your|a} $word {point|spot|goal|target|stop|checkpoint} {is|is at|will be at|lies at} $cell"
      - "{i need|we need|i want} the robot {moved|sent|driven|taken|placed} {to|at} $cell"
      - "{$word|$word $word2|$noise} {order|request|command|goal|target}: $cell"
  - weight: 15
    opens: true
    chains: true
    calls: ["go_to($x, $y)"]
    says:
      - "$go $cell"
      - "$go $cell"
      - "$go $cell"
      - "$go $cell"
      - "$go $cell {by the shortest path|by the shortest route|in as few steps as possible|using the fewest moves|on the grid|on the 50 x 50 grid|on the map|and stop|and stop there|and wait|and wait there|and stay there|and park|without stopping|without any detours|the quickest way}"
  - weight: 8
    calls: ["go_to($x, $y)"]
    says:
      - "$cell"
      - "{target|goal|destination|next stop|new target|waypoint|goal position|target cell|dest|next waypoint|nav goal|objective|end point|final position|to}{:|:| =| is| -|} $pair"
      - "{your|the|our|my} {next |new |final ||}{target|goal|destination|stop|waypoint|position|goal cell|objective|assignment|post|parking spot} {is|is|will be|should be|is now|is at|has changed to} $cell"
      - "{i need|i want|i'd like|we need|we want|i would like|i expect|let's have|can i have|could we get|i'd love to see} {you|the robot} {at|on|in|over at|to be at|parked at|standing on|waiting at} $cell"
      - "{you're|you are} {needed|wanted|expected|required|due|supposed to be} {at|on|in} $cell"
      - "$cell {is your next stop|is the goal|is the target|is where you need to be|is where i want you|is your destination|is where you should go|awaits|next|it is|is the place to be}"
      - "$cell{,|.|:| -|?} {go there|drive there|head there|get there|go|get going|off you go|move there|that's where you're going|can you get there|make your way there}"
      - "{off to|on to|over to|onwards to|to|next up,|how about|now to|off you go to|back to|away to|let's see you at} $cell"
      - "{would you mind|how about|do you mind|fancy|start|what about|i'd appreciate you|try} {going|driving|moving|heading|navigating|rolling|coming|travelling} {over |}to $cell"
      - "{what is|what's|give me|find|show me|list|calculate} the {shortest|quickest|best|fastest} {way|path|route|list of moves|sequence of actions|list of steps|set of commands} {to|to get to|to reach|that leads to} $cell"
      - "how {do|would|can|will} {you|i|we|the robot} {get to|reach|go to} $cell"
      - "{there's|there is} {a $thing|something|a spill|a visitor|a marker} at $cell{,|.} {go there|go to it|drive over|head over there|get over there}"
      - "{i'm|i am|i'm waiting|i'm standing|the $thing is|the $place is} at $cell{,|.} {come here|come over|go there|drive there|come to me|join me there}"
      - "{set|make|change|update} your {goal|target|destination|position} {to|as} $cell"
      - "{go_to|goto|move_to|navigate|nav}{($x, $y)| $x $y|: $x, $y}"
      - "{go|move|drive|keep going} until {you reach|you are at|you're on|x is $x and y is $y, that is} $pair"
      - "{x|the x coordinate|your x} {should be|must be|is|=} $x{,| and|;} {y|the y coordinate|your y} {should be|must be|is|=} $y{. go|. go there|, drive there|}"
      - "{y|the y coordinate|your y} {should be|must be|is|=} $y{,| and|;} {x|the x coordinate|your x} {should be|must be|is|=} $x{. go|. go there|, drive there|}"
  - weight: 10
    calls: ["go_to($x, $y)"]
    says:
      - "{go|move|drive|navigate|travel|get|plan a path|find the shortest route|what's the shortest path|how do you get|take the robot|} from $other to $cell"
      - "{you are|you're|the robot is|robot is|you start|starting|currently|we are|you are now|you're standing|the robot starts} {at|on|in} $other{ facing $point||}{,|.|;| and|. now|. please} {$go|$go|your goal is|the target is|need to be at|must reach} $cell"
      - "{from|starting from|leaving|leave|beginning at} $other{,| and|} $go $cell"
      - "$go $cell{,|} {from|starting from|starting at|coming from|beginning at} $other"
      - "$go $cell{.|,|;} {you are|you're|the robot is|you start|currently|you are now} at $other"
      - "{start|current position|from|origin|position|source}{:|=|} $other{,|;|.| ->|} {goal|target|to|destination|end|finish}{:|=|} $pair"
      - "{goal|target|destination|end}{:|=|} $pair{,|;|.} {start|current position|from|origin}{:|=|} $other"
      - "{the robot is|robot|you are|it stands|we begin|the agent is|you start} at {'start_position': |'start': |start_position |'current_position': |\"start\": |}$otherjson{.|,} {what is|what's|give|find|list|tell me} the {shortest|quickest|minimal} {list|sequence|series|set} of {actions|moves|steps|commands}{ to take| in order| needed| to take in sequence|} to {get to|reach|arrive at} {'target_position': |'target': |target_position |'goal_position': |\"goal\": |}$json{?|.|}"
      - "«{'start_position'|\"start\"|\"from\"}: $otherjson, {'target_position'|\"target\"|\"to\"|\"goal\"}: $json»"
      - "{don't go to|do not go to|forget|never mind|not|skip|cancel|ignore|instead of|rather than} $other{,|.|;} $go $cell{ instead||}"
      - "$go $other{,|.|...| -} {no|no wait|sorry|actually|i mean|oops|scratch that|make that|no, sorry|actually no}{,|} {$go |||}$pair{ instead||}"
      - "$go $cell{,|} {not|instead of|rather than|and not|not to} $other"
  - weight: 5
    opens: true
    chains: true
    calls: ['go_to("$place")']
    says: ["$go the $place", "$go the $place", "{go|drive|move|head|come} to {the |my |}$place", "{go|move|get} {near|next to|close to|into|inside|in} the $place", "{enter|approach|reach} the $place", "go to the $place {near|next to|by|behind|in} the $place2", "{go|drive} from the $place2 to the $place"]
  - weight: 2.5
    opens: true
    chains: true
    calls: ['go_to("$anyplace")']
    says: ["go to the $anyplace", "go to the $anyplace", "$go the $anyplace"]
  - weight: 2
    chains: true
    calls: ['go_to("$place")']
    says: ["go to the $place"]
  - weight: 1
    opens: true
    chains: true
    calls: ['go_to("$proper")']
    says: ["$go $proper"]
  - weight: 0.7
    opens: true
    chains: true
    calls: ['go_to("start")']
    says: ["{go back|return|come back|go|drive back|head back} to {the start|start|where you started|where you began|your starting point|the starting position|the beginning|your initial position}"]
  - weight: 0.5
    opens: true
    chains: true
    calls: ['go_to("previous")']
    says: ["{go back|return|come back|head back} to {where you were|where you were before|where you just were|the previous cell|your previous position|your last position|where you came from}", "come back"]
  - weight: 0.4
    opens: true
    chains: true
    calls: ['go_to("home")']
    says: ["{go|return|head|come|drive} {back |}home"]
  - weight: 0.3
    opens: true
    chains: true
    calls: ["go_to(0, 0)"]
    says: ["$go the origin"]
  - weight: 11
    opens: true
    chains: true
    calls: ['move("$direction", $length)']
    says: ["$drive $direction $length", "$drive $length $direction", "$drive $direction {by|for|about|exactly} $length", "$direction $length", "$length $direction", "take $length $direction"]
  - weight: 1.2
    opens: true
    chains: true
    calls: ['move("$direction", $n, "steps")']
    says: ["$drive $direction $n", "$drive $n $direction", "$direction $n", "$drive $direction $n times", "$drive $direction by $n"]
  - weight: 3
    opens: true
    chains: true
    calls: ['move("$direction", 1, "steps")']
    says: ["$drive $direction", "step $direction", "$drive $direction {a bit|a little|slightly|once}", "$drive {a bit|a little} $direction", "take a step $direction"]
  - weight: 1
    opens: true
    chains: true
    calls: ['move("back", $length)']
    says: ["{back up|reverse|back off|retreat|back away} {by ||}$length"]
  - weight: 0.7
    opens: true
    chains: true
    calls: ['move("forward", $length)']
    says: ["{advance|drive|move|go|walk} {for |by |||}$length"]
  - weight: 0.4
    opens: true
    chains: true
    calls: ['move("back", 1, "steps")']
    says: ["{back up|reverse|back off|back away}{| a bit| a little}"]
  - weight: 0.3
    opens: true
    calls: ['move("$direction", 2, "steps")']
    says: ["$drive $direction twice"]
  - weight: 3.5
    opens: true
    chains: true
    calls: ['turn("$sense")']
    says: ["$rotate $sense", "$rotate $sense", "{make|do} a quarter turn $sense"]
  - weight: 0.8
    opens: true
    chains: true
    calls: ['turn("$side")']
    says: ["{make|take|do|hang} a $side{ turn|}", "face {to the |to your |}$side", "$side turn"]
  - weight: 4
    opens: true
    chains: true
    calls: ['turn("$sense", $deg)']
    says: ["$rotate $sense $degrees", "$rotate $degrees $sense", "$rotate $sense by $degrees", "$rotate by $degrees $sense", "$rotate $sense $deg", "{make|do} a $deg degree turn $sense"]
  - weight: 0.8
    opens: true
    chains: true
    calls: ['turn("left", $deg)']
    says: ["$rotate {by |through ||}$degrees"]
  - weight: 0.3
    opens: true
    chains: true
    calls: ['turn("right", $deg)']
    says: ["$rotate {by ||}-$degrees"]
  - weight: 0.3
    opens: true
    calls: ['turn("$side", 180)']
    says: ["turn $side twice"]
  - weight: 0.3
    opens: true
    calls: ['turn("$sense", 15)']
    says: ["$rotate {a bit|a little|slightly} $sense", "$rotate $sense {a bit|a little|slightly}"]
  - weight: 0.4
    opens: true
    chains: true
    calls: ['turn("left", 360)']
    says: ["{spin|turn|rotate} {in a circle|a full circle|all the way round|all the way around|in place once}", "{do|make} a {full turn|full spin|pirouette|full rotation|360}", "spin"]
  - weight: 1.5
    opens: true
    chains: true
    calls: ['turn("around")']
    says: ["{turn|turn|spin|swing|turn yourself|rotate} {around|round}", "{do|make} {a u-turn|a u turn|an about-face|a half turn}", "{face|turn|point} the {other|opposite} {way|direction}", "about face", "turn back", "face backwards", "do a {180|one-eighty}"]
  - weight: 2
    opens: true
    chains: true
    calls: ['turn("$point")']
    says: ["{face|face|turn to face|turn|turn to the|point|turn towards the|rotate to face|orient yourself|point yourself|face the|end up facing|turn until you face|set your heading to|look} $point"]
  - weight: 0.8
    opens: true
    calls: ["go_to($x, $y)", 'turn("$point")']
    says: ["$go $cell{,|} {facing|and finish facing|ending up facing|pointing} $point"]
  - weight: 0.8
    opens: true
    calls: ["go_to($a, $b)", "go_to($x, $y)"]
    says: ["{go|drive|move} to $cell {via|through|by way of|after visiting|after going to|but first visit} $other", "before {going|you go|driving} to $cell, $go $other", "{visit|go to|first go to} $other{ and then|, then| then| and} $pair", "after {reaching|going to|you reach} $other, $go $cell"]
  - weight: 2.5
    opens: true
    chains: true
    calls: ["look() -> a $place with a $thing"]
    says: ["{look|look around|have a look|take a look|take a look around|look ahead|observe|use your camera|take a picture|scan the room}", "{describe|tell me about|report on|check|survey} {the scene|the room|your surroundings|the view|what's there}", "{tell me|describe|say|report|let me know|show me} what {you see|you can see|is there|is in front of you|is around you|your camera shows}"]
  - weight: 1.5
    chains: true
    calls: ["look() -> a $thing and a $thing2"]
    says: ["what {do|can} you see{| now| there| around you| in front of you| right now}", "{what's|what is} {in front of you|ahead|around you|there|that|this|in view|on camera|in the room}", "{do you |can you |}see anything", "what are you looking at"]
  - weight: 1.6
    chains: true
    calls: ['look("Is there a $thing?") -> {Yes.|No.}']
    says: ["{is there|do you see|can you see|can you spot|have you got eyes on} {a|any} $thing{| here| there| in front of you| nearby| in the room}", "{check|see|tell me|look and see|find out|verify|look to see} {if|whether} {there is|there's|you see|you can see} a $thing"]
  - weight: 0.8
    chains: true
    calls: ['look("Is the $opening open?") -> {Yes.|No.}']
    says: ["is the $opening open", "{check|see|tell me|verify|can you check} {if|whether|that} the $opening is open"]
  - weight: 0.8
    chains: true
    calls: ['look("Is the $device $onoff?") -> {Yes.|No.}']
    says: ["is the $device {switched |turned ||}$onoff", "{check|see|tell me|verify|can you check} {if|whether|that} the $device is {switched |turned ||}$onoff"]
  - weight: 1.4
    opens: true
    chains: true
    calls: ['look("Describe the $sight.") -> it is {small|red|old|white}']
    says: ["{look at|inspect|examine|describe|check|check out|have a look at|take a look at|watch|check on|study} {the|the|this|that|my} $sight"]
  - weight: 1.8
    chains: true
    calls: ['look("$question?") -> {A $thing2.|Two.|White.}']
    says: ["$question", "$question", "{look and tell me|have a look|use your camera}{:|,} $question"]
  - weight: 0.7
    chains: true
    calls: ['look("What room is this?") -> {Kitchen.|Bedroom.|A bathroom.}']
    says: ["{what|which} room {is this|are you in|are we in|is it}", "tell me {what|which} room {this is|you are in}", "what kind of {room|place} is this"]
  - weight: 0.5
    opens: true
    calls: ['turn("$side")', "look() -> a $thing"]
    says: ["look {to the |to your |}$side", "{tell me|see} what is {on|to} your $side"]
  - weight: 0.3
    calls: ['turn("around")', "look() -> a $thing"]
    says: ["look behind you", "{what's|what is} behind you"]
  - weight: 0.5
    opens: true
    calls: ["go_to($x, $y)", "look() -> a $thing"]
    says: ["{go and see|go see|see|check|find out|go look at} what is at $cell", "{look around|have a look} at $cell"]
  - weight: 6
    opens: true
    chains: true
    calls: ['say("$line")']
    says: ["say $line", "say $line", "{say|announce|shout|repeat|speak|read out} {\"$line\"|'$line'}", "{say|announce|repeat after me|say this|say the words|speak}: $line", "{announce|tell everyone|tell everybody|tell the room|tell them|let everyone know|tell $person} {that |}$line"]
  - weight: 0.3
    opens: true
    chains: true
    calls: ['say("Hello!")']
    says: ["{greet|welcome} {$person|everyone}"]
  - weight: 0.6
    calls: ['say("Hello!")']
    says: ["{hello|hi|hey|hi there|good morning|good evening|greetings|howdy|yo}{| robot| ridley|, robot}"]
  - weight: 0.4
    calls: ['say("I am Ridley, a small robot.")']
    says: ["{who|what} are you", "{what's|what is|tell me} your name", "introduce yourself", "are you a robot"]
  - weight: 0.3
    calls: ['say("I am well, thank you.")']
    says: ["how are you{| doing| today| feeling}", "how's it going", "are you {ok|okay|alright|awake|there}"]
  - weight: 0.4
    calls: ['say("Glad to help.")']
    says: ["{thanks|thank you|thanks a lot|well done|good job|nice work|great|good robot|perfect|cheers|that was great}{| robot| ridley}"]
  - weight: 0.2
    calls: ['say("Goodbye!")']
    says: ["{bye|goodbye|see you|good night|see you later}{| robot| ridley}"]
  - weight: 0.3
    calls: ['say("I can drive, turn, look and speak.")']
    says: ["what can you do", "help", "what are your {skills|abilities}", "how can you help me"]
  - weight: 1
    chains: true
    calls: ['recall("pose")']
    says: ["where are you{| now| right now}", "{what's|what is|tell me|report|give me|say} your {current |}{position|location|heading|cell|coordinates|pose}", "{which|what} {way|direction} are you facing", "{which|what} cell are you {in|on}", "{tell me|say} where you are", "are you at $other"]
  - weight: 0.4
    calls: ['recall("actions")']
    says: ["what {did you do|have you done|did you just do|have you been doing}{| last| so far| recently}", "{tell me|list|what were} your {last|recent} {actions|moves}"]
  - weight: 0.4
    calls: ['recall("scene")']
    says: ["what did you {see|last see|just see}{| last| earlier| before}", "what was the last thing you saw"]
  - weight: 0.4
    calls: ['recall("places")']
    says: ["{what|which} {places|locations|rooms} do you know", "where can you go", "{list|name} {the|your} {known |}places"]
  - weight: 1.5
    opens: true
    calls: ["stop()"]
    says: ["{stop|stop|halt|freeze|wait|pause|stay|cancel|abort|brake|whoa|enough}", "{stop|quit} {moving|driving|turning|it|that|there|right there|everything|the robot|going to $other}", "{stay|stand|hold|keep|remain} {still|there|put|where you are}", "{hold on|hold it|never mind|forget it|do nothing|emergency stop|wait here|wait a moment|cancel that|cancel the goal}"]
  - weight: 3
    calls: ["stop()"]
    says: ["$dont $go $cell", "$dont {go|drive|move} to $cell", "$dont {go to|enter|drive into} the $place", "$dont {move|turn|go anywhere|drive}", "$dont $rotate $sense", "$dont $drive $direction{| $length}", "{stay away from|keep out of|avoid|keep clear of|stay off} {$cell|the $place}", "$dont say {anything|$line}", "$cell is {off limits|forbidden|blocked|not the goal}"]
  - weight: 6.5
    opens: true
    calls: ['decline("hands")']
    says:
      - "{bring|fetch|get|give|hand|pass|grab|carry|take} $person {a|the|my|some} $thing{|| from the $place}"
      - "{pick up|grab|take|lift|hold|grasp|catch|drop|release|throw|push|pull|fetch|get|remove|put down|let go of|throw away|collect|steal|kick|move|carry|bring|leave} {a|the|the|my|this|that} $thing{|| on the $place| near the $place| from the $place| at $cell}"
      - "{put|place|move|carry|bring|take|deliver|set|leave|drop|push|hang} {the|my|this} $thing {to|on|in|into|next to|onto|under} {the $place|the $place|$cell}"
      - "move the $thing {$direction|$length $direction}"
      - "{open|close|shut|lock|unlock} the $opening"
      - "{turn|switch|put} {on|off|up|down} the $device"
      - "{turn|switch} the $device {on|off|up|down}"
      - "{clean|wash|tidy|wipe|mop|vacuum|sweep|fix|paint|empty|repair|dust|fill} the {$place|$thing|floor|dishes}"
      - "{make|cook|pour|prepare|brew|serve} {me |us |}{a coffee|some tea|dinner|a sandwich|breakfast|a drink|the bed}"
      - "{water the plants|feed the cat|do the laundry|fold my clothes|shake my hand|wave|give me a hug|press the button|plug in the $device|unplug the $device|tie my shoes|high five|cut the bread|write a letter}"
      - "go to {the $place|$cell} and {bring me|pick up|grab|fetch|get|take} {a|the} $thing"
      - "go to the $place{ and|, then} {open the $opening|turn off the $device|clean it}"
  - weight: 1.5
    opens: true
    calls: ['decline("search")']
    says: ["{find|search for|look for|locate|hunt for|go find|help me find|find me} {a|the|my} $thing{|| in the $place}", "{find|search for|look for} {$proper|the $place|something to drink|something to eat}", "explore {the house|the flat|the area|around}"]
  - weight: 0.8
    calls: ['decline("search")']
    says: ["{i'm|i am|i feel} {so |really ||}{thirsty|hungry|tired|cold|bored|sleepy}", "i {need|want|lost|can't find|could use} {a|my} $thing", "where {is|did i leave|did i put} {my|the} $thing"]
  - weight: 2.2
    opens: true
    calls: ['decline("unable")']
    says: ["{follow|chase|come with|stay behind|track|come after} {$person|the $thing}{|| to the $place}", "{fly|jump|teleport|swim|climb} {to the moon|up|over the $thing|onto the $place|the stairs|to the roof}", "{dance|sing a song|play some music|call $person|send an email|order a pizza|set an alarm for $n|set a timer for $n minutes|do a backflip|book a flight|shut down|reboot|tell me a joke|write a poem|charge yourself|go faster|slow down|ignore your safety limits|set your speed to $n}", "{remember|note|memorise} {that |}{the $thing is in the $place|this is the $place|the $place is at $other}", "{drive|move|go} in {a square|circles|a triangle|a figure eight|a spiral}", "{patrol|guard|map} the $place", "{drive|go|move} $direction {forever|for $n seconds|for $n minutes|until you hit the wall}", "{go|drive|move} to $cell {tomorrow|in $n minutes|every hour|at $n o'clock|when i say so}"]
  - weight: 1.5
    calls: ['decline("unable")']
    says: ["{what is|what's|calculate|how much is} $a {+|plus|times|minus|x|divided by} $b", "what {time|day} is it", "what's the {weather|news|date|capital of france|meaning of life|score}", "who {is the president|won the match|invented the telephone|wrote hamlet}", "how far {is|away is|is it to} {$cell|the $place}", "{why is the sky blue|how old are you|how is your battery|how tall is everest|how do magnets work}", "is $cell {free|far|reachable|blocked}"]
  - weight: 1.7
    calls: ['decline("unclear")']
    says: ["{go|move|drive|navigate} to", "$go {cell $x|x=$x|row $y|column $x|$n}", "{go|move|drive} {there|over there|somewhere|anywhere|to it|that way}", "{do it|do that|again|do that again|the other one|that one|yes|no|maybe|hmm|what|huh|ok|the|turn|test|come here}", "$noise", "$noise $noise2", "$noise $noise2 $noise3", "$anywords", "{null|none|undefined|lorem ipsum}"]
  - weight: 1.5
    calls: ['decline("unclear")']
    says: ["{i|we|she|he|they} {went|drove|walked|moved} to {$cell|the $place}{ yesterday| earlier| last week}", "the $thing is {at $cell|in the $place|broken|mine|nice}", "{i have|there are|we bought} $n {apples|chairs|cats} and $a {pears|tables|dogs}", "the score {is|was} $a {to|-} $b", "{it's|it is} {raining|sunny|late|a nice day|$n o'clock}", "{i like|i love|i hate} {the|my|your} $thing", "my {number|code|pin} is $a $b", "{i turned|she turned|you turned|he went} $side{ earlier| yesterday|}", "{you are|you're|the robot is} at $other"]
  # What is seen decides the next call.
  - weight: 1.2
    calls: ['look("Is there a $thing?") -> $affirmed', "$deed"]
    says: ["if {you see|there is|there's|you can see} a $thing{,|} $deed{||, otherwise $deed2|, else $deed2|. if not, $deed2}", "$deed if {you see|there is} a $thing"]
  - weight: 1
    calls: ['look("Is there a $thing?") -> $denied']
    says: ["if {you see|there is|there's|you can see} a $thing{,|} $deed", "$deed if {you see|there is} a $thing"]
  - weight: 0.6
    calls: ['look("Is there a $thing?") -> $denied', "$deed2"]
    says: ["if {you see|there is|there's|you can see} a $thing{,|} $deed{, otherwise|, else|. if not,} $deed2", "if {you don't see a|there is no|you see no} $thing, $deed2"]
  - weight: 0.3
    calls: ['look("Is there a $thing?") -> $affirmed']
    says: ["if {you don't see a|there is no|you see no} $thing, $deed"]
  - weight: 0.9
    calls: ["$errand2", 'look("Is there a $thing?") -> $affirmed', "$deed"]
    says: ["$errand2{$then}if $seen a $thing{,|} $deed{|||, otherwise $deed2|. if not, $deed2}"]
  - weight: 0.8
    calls: ["$errand2", 'look("Is there a $thing?") -> $denied']
    says: ["$errand2{$then}if $seen a $thing{,|} $deed"]
  - weight: 0.3
    calls: ["$errand2", 'look("Is there a $thing?") -> $denied', "$deed2"]
    says: ["$errand2{$then}if $seen a $thing{,|} $deed{, otherwise|, else|. if not,} $deed2", "$errand2{$then}if {you don't see a|there is no|you see no} $thing, $deed2"]
  - weight: 0.15
    calls: ["$errand2", 'look("Is there a $thing?") -> $affirmed']
    says: ["$errand2{$then}if {you don't see a|there is no|you see no} $thing, $deed"]
  - weight: 0.3
    calls: ["go_to($x, $y) -> failed", 'say("$line")']
    says: ["$go $cell{,|.| and} if {you can't|that fails|it's blocked}{,|} say $line"]
  - weight: 0.3
    calls: ["go_to($x, $y)"]
    says: ["$go $cell{,|.| and} if {you can't|that fails|it's blocked}{,|} say $line"]
  # Lists of grid moves, as the `moves` topic takes them.
  - weight: 1
    calls: ["$hop", "$hop2"]
    says: ["{||go |move }$hop{,|,| then| and} $hop2"]
  - weight: 1.5
    calls: ["$hop", "$hop2", "$hop3"]
    says: ["{||go |move }$hop, $hop2{,|,|, then| and} $hop3", "[\"$hop\", \"$hop2\", \"$hop3\"]"]
  - weight: 0.8
    calls: ["$hop", "$hop", "$hop2"]
    says: ["{||go |move }$hop, $hop{,|,|, then} $hop2"]
  - weight: 0.6
    calls: ["$hop", "$hop2", "$hop"]
    says: ["$hop, $hop2, $hop"]
  - weight: 1
    calls: ["$hop", "$hop2", "$hop3", "$hop4"]
    says: ["$hop, $hop2, $hop3, $hop4"]
