# Cells, moves and turns.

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
    - "{x=$x, y=$y|x=$x y=$y|x = $x, y = $y|x $x y $y|x $x, y $y|x: $x, y: $y|x:$x y:$y|(x=$x, y=$y)|x=$x and y=$y|x $x and y $y}"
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
  bare: ["$x, $y", "$x, $y", "$x,$y", "$x $y", "($x, $y)", "($x,$y)"]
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
  sense: ["{left|left|left|to the left|to your left|on the left|on your left|towards the left|to the left side} => left", "{right|right|right|to the right|to your right|on the right|on your right|towards the right|to the right side} => right", "{left|counterclockwise|counter-clockwise|anticlockwise|ccw} => left", "{right|clockwise|clockwise|cw} => right"]
  drive: ["{go|move|drive|go|move|drive|step|roll|head|walk|travel|advance|proceed|creep|scoot|shift|continue|come|shuffle|inch|keep going}"]
  rotate: ["{turn|turn|turn|turn|rotate|rotate|spin|pivot|swing|swivel|turn yourself|veer|steer|bear|twist|wheel|turn your body}"]
  steps: ["{steps|steps|cells|cells|squares|tiles|spaces|units|blocks|paces|grid cells}"]
  length: ["$n $steps => $n, \"steps\"", "$n $steps => $n, \"steps\"", "{one|1|a|a single} {step|cell|square|tile} => 1, \"steps\"", "$m {m|meters|metres|meter|metre} => $m, \"m\"", "$exact{m} => $exact, \"m\"", "{a|one} {metre|meter} => 1, \"m\"", "half a {metre|meter} => 0.5, \"m\"", "$cm {cm|centimeters|centimetres} => $cm, \"cm\"", "$oddlength"]
  oddlength: ['$n {feet|ft} => $n, "feet"', '$n inches => $n, "inches"', '$cm {mm|millimetres} => $cm, "mm"', 'a couple of $steps => 2, "steps"', '$n and a half {metres|meters} => $n.5, "m"']
  degrees: ["$deg {degrees|degrees|deg}", "$deg°", "$deg degrees"]
  exact: ["0.2", "0.25", "0.3", "0.5", "0.75", "1", "1.2", "1.5", "2", "2.5", "3", "4", "10"]
  leg: ['turn $side => turn("$side")', 'turn $side => turn("$side")', 'turn $side => turn("$side")', 'turn around => turn("around")', 'face $point => turn("$point")', '{turn|rotate} $side $degrees => turn("$side", $deg)', '{go|move|drive|take} $n {steps|cells} => move("forward", $n, "steps")', '{go|move|drive} forward $length => move("forward", $length)', '{go|move|drive|} $direction $length => move("$direction", $length)', '{go|move|} $direction $n => move("$direction", $n, "steps")', '{step|go|move} forward => move("forward", 1, "steps")', 'go to $bare => go_to($x, $y)', 'go to the $room => go_to("$room")', 'say $word => say("$word")', 'look around => look()']
  next: [" then ", " then ", ", then ", ", ", ", ", " and ", ". ", " and then "]
  hop: ['up => move("up", 1, "steps")', 'down => move("down", 1, "steps")', 'left => move("left", 1, "steps")', 'right => move("right", 1, "steps")', 'step forward => move("forward", 1, "steps")', 'turn left => turn("left")', 'turn right => turn("right")']

clauses:
  # The plainest forms are the ones that people use most.
  - weight: 2.1
    chains: true
    calls: ["go_to($x, $y)"]
    says: ["go to $bare", "go to $bare", "go to $pair", "{drive to|move to|navigate to|goto|go|head to} $bare"]
  - weight: 0.45
    calls: ["go_to($x, $y)"]
    says: ["$bare", "$bare {go|please|now|next}", "{x |x=|x: }$x {y |y=|y: }$y"]
  - weight: 0.36
    opens: true
    calls: ["go_to($x, $x)"]
    says: ["go to $x{, |,| }$x", "$go $cellword{$x, $x|$x $x|($x, $x)|x=$x, y=$x}"]
  # Verbs that mean something else without a cell, and verbs that were never seen.
  - weight: 1.05
    opens: true
    calls: ["go_to($x, $y)"]
    says:
      - "{swing by|swing over to|spin over to|turn up at|back over to|step to|step onto|step over to|stop by|drop by|call at|check in at|pass by|carry on to|pick your way to|find|locate and reach|make it to|put in an appearance at|take up position at|get|take it to|bring it to|carry yourself to|sprint for|leave for|set out for|close in on|push on to|press on to|hold position at} $cell"
      - "{$noise|$word|$noise yourself|do a $word} {to|to|over to|towards} $cell"
      - "make $cell your {new |next |}{position|home cell|destination|goal}"
  - weight: 0.6
    calls: ["go_to($x, $y)"]
    says:
      - "your {goal|mission|task|job|target}{, if you are ready,|, should you accept it,| today| for now| this time|} is {to reach |to get to |to be at |}$cell"
      - "{the|our|your|a} $word {point|spot|goal|target|stop|checkpoint} {is|is at|will be at|lies at} $cell"
      - "{i need|we need|i want} the robot {moved|sent|driven|taken|placed} {to|at} $cell"
      - "{$word|$word $word2|$noise} {order|request|command|goal|target}: $cell"
  - weight: 4.5
    opens: true
    chains: true
    calls: ["go_to($x, $y)"]
    says:
      - "$go $cell"
      - "$go $cell"
      - "$go $cell"
      - "$go $cell"
      - "$go $cell {by the shortest path|by the shortest route|in as few steps as possible|using the fewest moves|on the grid|on the 50 x 50 grid|on the map|and stop|and stop there|and wait|and wait there|and stay there|and park|without stopping|without any detours|the quickest way}"
  - weight: 2.4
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
  - weight: 3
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
  - weight: 0.42
    opens: true
    chains: true
    calls: ['go_to("start")']
    says: ["{go back|return|come back|go|drive back|head back} to {the start|start|where you started|where you began|your starting point|the starting position|the beginning|your initial position}"]
  - weight: 0.3
    opens: true
    chains: true
    calls: ['go_to("previous")']
    says: ["{go back|return|come back|head back} to {where you were|where you were before|where you just were|the previous cell|your previous position|your last position|where you came from}", "come back"]
  - weight: 0.24
    opens: true
    chains: true
    calls: ['go_to("home")']
    says: ["{go|return|head|come|drive} {back |}home"]
  - weight: 0.18
    opens: true
    chains: true
    calls: ["go_to(0, 0)"]
    says: ["$go the origin"]
  - weight: 4.95
    opens: true
    chains: true
    calls: ['move("$direction", $length)']
    says: ["$drive $direction $length", "$drive $length $direction", "$drive $direction {by|for|about|exactly} $length", "$direction $length", "$length $direction", "take $length $direction"]
  - weight: 0.54
    opens: true
    chains: true
    calls: ['move("$direction", $n, "steps")']
    says: ["$drive $direction $n", "$drive $n $direction", "$direction $n", "$drive $direction $n times", "$drive $direction by $n"]
  - weight: 1.35
    opens: true
    chains: true
    calls: ['move("$direction", 1, "steps")']
    says: ["$drive $direction", "step $direction", "$drive $direction {a bit|a little|slightly|once}", "$drive {a bit|a little} $direction", "take a step $direction"]
  - weight: 0.45
    opens: true
    chains: true
    calls: ['move("back", $length)']
    says: ["{back up|reverse|back off|retreat|back away} {by ||}$length"]
  - weight: 0.32
    opens: true
    chains: true
    calls: ['move("forward", $length)']
    says: ["{advance|drive|move|go|walk} {for |by |||}$length"]
  - weight: 0.18
    opens: true
    chains: true
    calls: ['move("back", 1, "steps")']
    says: ["{back up|reverse|back off|back away}{| a bit| a little}"]
  - weight: 0.14
    opens: true
    calls: ['move("$direction", 2, "steps")']
    says: ["$drive $direction twice"]
  - weight: 1.75
    opens: true
    chains: true
    calls: ['turn("$sense")']
    says: ["$rotate $sense", "$rotate $sense", "{make|do} a quarter turn $sense"]
  - weight: 0.4
    opens: true
    chains: true
    calls: ['turn("$side")']
    says: ["{make|take|do|hang} a $side{ turn|}", "face {to the |to your |}$side", "$side turn"]
  - weight: 2
    opens: true
    chains: true
    calls: ['turn("$sense", $deg)']
    says: ["$rotate $sense $degrees", "$rotate $degrees $sense", "$rotate $sense by $degrees", "$rotate {by|by about|about|roughly|by nearly|almost} $degrees $sense", "$rotate $sense $deg", "{make|do} a $deg degree turn $sense"]
  - weight: 0.4
    opens: true
    chains: true
    calls: ['turn("left", $deg)']
    says: ["$rotate {by |through ||}$degrees"]
  - weight: 0.15
    opens: true
    chains: true
    calls: ['turn("right", $deg)']
    says: ["$rotate {by ||}-$degrees"]
  - weight: 0.15
    opens: true
    calls: ['turn("$side", 180)']
    says: ["turn $side twice"]
  - weight: 0.15
    opens: true
    calls: ['turn("$sense", 15)']
    says: ["$rotate {a bit|a little|slightly} $sense", "$rotate $sense {a bit|a little|slightly}"]
  - weight: 0.2
    opens: true
    chains: true
    calls: ['turn("left", 360)']
    says: ["{spin|turn|rotate} {in a circle|a full circle|all the way round|all the way around|in place once}", "{do|make} a {full turn|full spin|pirouette|full rotation|360}", "spin"]
  - weight: 0.75
    opens: true
    chains: true
    calls: ['turn("around")']
    says: ["{turn|turn|spin|swing|turn yourself|rotate} {around|round}", "{do|make} {a u-turn|a u turn|an about-face|a half turn}", "{face|turn|point} the {other|opposite} {way|direction}", "about face", "turn back", "face backwards", "do a {180|one-eighty}"]
  - weight: 1
    opens: true
    chains: true
    calls: ['turn("$point")']
    says: ["{face|face|turn to face|turn|turn to the|point|turn towards the|rotate to face|orient yourself|point yourself|face the|end up facing|turn until you face|set your heading to|look} $point"]
  - weight: 0.4
    opens: true
    calls: ["go_to($x, $y)", 'turn("$point")']
    says: ["$go $cell{,|} {facing|and finish facing|ending up facing|pointing} $point"]
  - weight: 0.48
    opens: true
    calls: ["go_to($a, $b)", "go_to($x, $y)"]
    says: ["{go|drive|move} to $cell {via|through|by way of|after visiting|after going to|but first visit} $other", "before {going|you go|driving} to $cell, $go $other", "{visit|go to|first go to} $other{ and then|, then| then| and} $pair", "after {reaching|going to|you reach} $other, $go $cell"]
  # Lists of grid moves, as the `moves` topic takes them.
  - weight: 0.45
    calls: ["$hop", "$hop2"]
    says: ["{||go |move }$hop{,|,| then| and} $hop2"]
  - weight: 0.68
    calls: ["$hop", "$hop2", "$hop3"]
    says: ["{||go |move }$hop, $hop2{,|,|, then| and} $hop3", "[\"$hop\", \"$hop2\", \"$hop3\"]"]
  - weight: 0.36
    calls: ["$hop", "$hop", "$hop2"]
    says: ["{||go |move }$hop, $hop{,|,|, then} $hop2"]
  - weight: 0.27
    calls: ["$hop", "$hop2", "$hop"]
    says: ["$hop, $hop2, $hop"]
  - weight: 0.45
    calls: ["$hop", "$hop2", "$hop3", "$hop4"]
    says: ["$hop, $hop2, $hop3, $hop4"]
  - weight: 0.6
    calls: ['turn("$side2")']
    says: ["{turn|rotate} $side{,|.|...} {no|no wait|sorry|i mean|oops|actually}{,|} {turn ||}$side2", "$dont turn $side{,|.|;} turn $side2", "turn $side2{,|} not $side"]
  - weight: 0.3
    calls: ['move("$direction", $length2)']
    says: ["$drive $direction $length{,|.|...} {no|no wait|sorry|i mean|make that|actually}{,|} $length2"]
  - weight: 1.2
    calls: ["go_to($x, $y)"]
    says:
      - "$go $cell{,|.| -|} {given|seeing|assuming|considering|bearing in mind|knowing} {that |}you {are|start|stand|set off|begin} {at|from|on} $other"
      - "{present|initial|current|old|starting|first} {position|cell|location|point}{:|| is} $other{.|,|;} {desired|final|new|wanted|target|required} {position|cell|location|point}{:|| is} $pair"
      - "{the first|first} {coordinate|number|value} {is |}$x{,| and} {the second|second} {|coordinate |number }{is |}$y{. go|. drive there|, off you go}"
      - "{the|our} {meeting|pickup|drop-off|rally|assembly|end|target} {point|place|spot} is {at |}$cell{.|,|!} {see you there|be there|go|come quickly|hurry|get going|don't keep us waiting}"
  - weight: 0.2
    opens: true
    chains: true
    calls: ['turn("around")']
    says: ["{turn|spin} {right|all the way|completely|back} {around|round} to face the other way", "turn right {around|round}"]
  - weight: 0.3
    opens: true
    chains: true
    calls: ['turn("$sense", 15)']
    says: ["$rotate {a bit|a little|slightly} $sense"]
  - weight: 0.5
    chains: true
    calls: ['move("forward", $n, "steps")']
    says: ["{go|move|walk|take} $n $steps"]
  # Keeping its place in a long list is what a small model finds hardest.
  - weight: 2.5
    calls: ["$leg1", "$leg2", "$leg3"]
    says: ["$leg1{$next1|$next1}$leg2{$next1|$next2}$leg3"]
  - weight: 3
    calls: ["$leg1", "$leg2", "$leg3", "$leg4"]
    says: ["$leg1{$next1|$next1}$leg2{$next1|$next2}$leg3{$next1|$next3}$leg4"]
  - weight: 2.5
    calls: ["$leg1", "$leg2", "$leg3", "$leg4", "$leg5"]
    says: ["$leg1{$next1|$next1}$leg2{$next1|$next2}$leg3{$next1|$next3}$leg4{$next1|$next4}$leg5"]
  - weight: 1.2
    calls: ["$leg1", "$leg2", "$leg3", "$leg4", "$leg5", "$leg6"]
    says: ["$leg1{$next1|$next1}$leg2{$next1|$next2}$leg3{$next1|$next3}$leg4{$next1|$next4}$leg5{$next1|$next5}$leg6"]
  - weight: 0.4
    calls: ["$leg1", "$leg2", "$leg3", "$leg4", "$leg5", "$leg6", "$leg7", "$leg8"]
    says: ["$leg1{$next1|$next1}$leg2{$next1|$next2}$leg3{$next1|$next3}$leg4{$next1|$next4}$leg5{$next1|$next5}$leg6{$next1|$next6}$leg7{$next1|$next7}$leg8"]
  - weight: 0.8
    calls: ["go_to($x, $y)"]
    says: ["{don't|do not|no need to|never} {stay|wait|remain|stop|linger|sit|stand} {at|in|on} $other{,|.|;} $go $cell", "{leave|quit|abandon|get off} $other{ and|,|;} $go $cell"]
