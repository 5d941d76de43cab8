# Requests with repetition, conditions or geometry, the programs for them, and routines to keep.

words:
  far: ["$k {steps|cells|squares|tiles} => $k steps", "$few {steps|cells} => $few steps", "$exact {m|metres|meters|metre|meter} => $exact m", "$exact{m} => $exact m", "$exact {m|metres|meters} => $exact m", "{one|a|1} {metre|meter} => 1 m", "two {metres|meters} => 2 m", "half a {metre|meter} => 0.5 m", "$cm {cm|centimetres|centimeters} => $cm cm", "$k feet => $k feet", "one {step|cell} => 1 steps"]
  sized: ["$exact {m|metre|meter} => $exact m", "$exact{m|-metre|-meter} => $exact m", "$k{ |-}{cell|step} => $k steps", "$cm{ cm|cm} => $cm cm", "one{ |-}{metre|meter} => 1 m", "two{ |-}{metre|meter} => 2 m", "half{ |-}{metre|meter} => 0.5 m", "$few{ |-}{cell|step} => $few steps"]
  sides: ["{with sides of|with side|with a side of|with side length|with a side length of|of side|of|whose sides are|with edges of|of size|with each side|where each side is|with legs of|measuring} $far => $far", "with $sized {sides|edges|legs} => $sized", "{that is |, |}$far {on a side|a side|per side|on each side|each side|wide|across|along each edge} => $far"]
  round: [" => right", " => right", " => right", "$winding"]
  winding: ["{clockwise|, clockwise|to the right|, turning right|going clockwise|with right turns|turning right at each corner} => right", "{anticlockwise|counterclockwise|counter-clockwise|to the left|, turning left|going anticlockwise|with left turns|turning left at each corner} => left"]
  wound: ["clockwise => right", "{anticlockwise|counterclockwise|counter-clockwise|left-hand} => left"]
  trace: ["{drive|drive|drive in|move in|go in|trace|draw|make|do|walk|trace out|go round|go around|drive around in|run|perform|follow|travel in|drive along|outline|sketch|roll in|complete|describe|give me|show me|drive the shape of|move in the shape of|patrol|map out}"]
  polygon: ["{triangle|triangle|equilateral triangle|triangular path} => 3", "triangle => 3", "{pentagon|regular pentagon} => 5", "{hexagon|regular hexagon} => 6", "{octagon|regular octagon} => 8", "heptagon => 7", "$k-sided {polygon|shape|figure} => $k"]
  square: ["{square|square|square|square path|square pattern|box|square loop|square shape|square route}"]
  circle: ["{circle|circle|full circle|ring|circular path|loop}"]
  bend: ["{with a radius of|of radius|with radius} $far => radius $far", "with a $sized radius => radius $sized", "$far in radius => radius $far", "{with a diameter of|of diameter|with diameter} $far => diameter $far", "$far {across|wide|in diameter} => diameter $far"]
  often: ["$k times => $k", "$k times => $k", "$few times => $few", "$few times => $few", "three times => 3", "four times => 4", "twice => 2", "twice => 2", "{thrice} => 3", "$k times {over|in a row} => $k", "a couple of times => 2"]
  laps: ["$k", "$few"]
  act: ["$leg", "$leg", "$leg", "$deed", '{go|move|drive|step} forward $far => move forward $far', '{go|move|drive} {forward|ahead} $far => move forward $far', '{back up|reverse|go back} $far => move back $far', '{go|move|drive} $point $far => move $point $far', 'take a step{| forward} => move forward 1 steps', 'look around => look', '{wait|pause|rest} {for |}$k seconds => wait $k seconds', '{spin|spin around|do a full turn} => spin left 360', 'say $cheer => say $cheer', 'go to $post => $post']
  cheer: [hello, hi, beep, done, all clear, good morning, found it, "$word", "$word $word2"]
  acts: ["$act1", "$act1", "$act1{ and|, then| then|,| and then} $act2 => $act1 ; $act2", "$act1{ and|, then| and} $act2 => $act1 ; $act2", "$act1, $act2{ and|, then|,} $act3 => $act1 ; $act2 ; $act3"]
  post: ["the $place => go $place", "the $room => go $room", "($x, $y) => go_to($x, $y)", "$x, $y => go_to($x, $y)"]
  everyroom: ["{every room|each room|all the rooms|all rooms|each of the rooms|every single room|every room in the house|the rooms one by one|the whole house|each room in turn} => rooms", "{every room|each room|all the rooms} => rooms", "{every room|each room} => rooms", "{each of |}the $room1{,| and} the $room2 => $room1 , $room2", "{each of |}the $room1, {the |}$room2 and {the |}$room3 => $room1 , $room2 , $room3"]
  scour: ["{check|check|visit|go through|go to|search|inspect|look in|tour|patrol|go round|go into|look through|drive to|sweep through|walk through}"]
  claim: ["a $opening is open", "any $opening is open", "the $opening is {open|closed}", "{a|the|any} $device is {on|off|still on}", "the lights are on", "{someone|anyone} is {there|in it|asleep}", "it is {dark|messy|empty}", "the floor is {wet|dirty}"]
  sign: ["{you see|there is|there's|you spot|you find|you can see|you notice} {a|a|any|the|my} $watched => see $watched", "{you see|there is} a $watched => see $watched", "$claim => true $claim", "{you don't see|there is no|you can't see|you see no} {a |}$watched => miss $watched", "{the way is blocked|you are blocked|something is in the way|there is a wall ahead|you can't go on|there's an obstacle} => true blocked", "{the way is clear|nothing is in the way|the path is free} => false blocked"]
  watched: ["$thing", "$thing", "$pet", "$somebody", "$furniture", "$tint $thing"]
  stuck: ["{you hit|you reach|you meet|you come to|you get to|you're at|you run into} {a wall|the wall|an obstacle|something}", "{there is|there's|you see|you find} {a wall|an obstacle|something} {in front of you|ahead|in the way}", "{you can't go any further|you are blocked|the way is blocked|something is in the way|you have to stop}"]
  tellme: ["{tell me|tell me|let me know|report|warn me|say|alert me|inform me|call out|report back|shout|yell|speak up|announce|notify me}"]
  routinename: ["{patrol|patrol|rounds|dance|lap|morning round|night watch|bedtime|good night|party time|security check|warm up|showtime|go time|wiggle|home time|lunch|tour|inspection|demo|exercise|evening patrol|happy dance|lockdown}", "$word", "$word $word2", "$noise"]
  job: ["$acts", "$acts", "$errand", "$errand1{ and| then|, then} $errand2", "$go the $room1{ and then|, then|,} the $room2", "$request", "$request", "$routinename", "$peek"]
  brief: ["$errand", "$errand", "$routinename", "{do|run} {the |}$routinename", "say $cheer", "check {every room|the $room}", "$peek", "drive a square", "remind me to {call $who|take my pills|drink water}"]
  clock: ["{at|at|around} $hour => $hour 0 any", "at $hour o'clock => $hour 0 any", "at $hour{ |}$half => $hour 0 $half", "at $hour{ |}$half => $hour 0 $half", "at $hour:$mins => $hour $mins any", "at $hour:$mins{ |}$half => $hour $mins $half", "at $late:$mins => $late $mins any", "at $hour:00 => $hour 0 any", "at half past $hour => $hour 30 any", "at {a |}quarter past $hour => $hour 15 any", "at {a |}quarter to $hour => $hour -15 any", "at {noon|midday|lunchtime} => 12 0 pm", "at midnight => 12 0 am", "in the morning => 9 0 am", "{in the afternoon|this afternoon} => 3 0 pm", "{in the evening|this evening} => 7 0 pm", "{at night|tonight} => 10 0 pm", "at $hour in the morning => $hour 0 am", "at $hour {in the evening|in the afternoon|tonight} => $hour 0 pm"]
  half: [am, pm]
  mins: ["05 => 5", "10", "15", "20", "30", "30", "45", "50"]
  late: ["13", "14", "16", "17", "18", "19", "20", "21", "22", "23"]
  days: [" => once", " => once", "today => once", "tomorrow", "{every day|each day|daily} => daily", "every day => daily", "{on weekdays|every weekday} => weekdays", "{at weekends|on weekends} => weekends", "{every|each} $weekday => $weekday"]
  interval: ["$timing $n minutes => $timing $n minutes", "$timing $k $unit => $timing $k $unit", "every hour => every 1 hours", "in an hour => in 1 hours", "in a minute => in 1 minutes", "$timing half an hour => $timing 0.5 hours", "after $k $unit => in $k $unit", "$k $unit from now => in $k $unit"]
  headlong: ["{forward|straight|ahead|forwards|straight on} => forward", "forward"]
  pause: [seconds, seconds, minutes]
  dayplan: ["{|||today:|here is the plan for today:|plan for the day:|your day:|today,|agenda:}"]
  daypart: ["morning => 9 0 am", "afternoon => 3 0 pm", "evening => 7 0 pm", "night => 10 0 pm"]
  dayhalf: ["morning => am", "{evening|afternoon|night} => pm"]
  todo: ["call $who2", "take my pills", "drink water", "$chore", "$activity"]
  dim: ["one => 1", "two => 2", "three => 3", "$k", "1", "2"]
  metric: ["{metres|meters|m} => m", "{cells|steps} => steps"]
  hopping: ["{|go |move }$gridway $dim{| cells| steps} => move $gridway $dim steps"]
  gridway: [up, down, left, right, north, south, east, west]
  timing: [in, every]
  unit: [seconds, minutes, hours]

notations:
  programs:
    - {weight: 14, calls: ["$request"], says: ["$request", "$request", "$request", "$opener $request", "$request{ please| for me|, thanks| now| and stop| and then stop}"]}
    - {weight: 3, calls: ["$shape"], says: ["$shape"]}
    - {weight: 0.9, calls: ["$act1", "$request2"], says: ["$act1{, then| and then|. then|, and} $request2"]}
    # A name that is no shape is only called again, which ends in an error and not in a drive.
    - {weight: 0.8, calls: ["do $routinename"], says: ["$routinename"]}
    - {weight: 0.5, calls: ["$acts"], says: ["$acts"]}
    - {weight: 0.5, calls: ["if $sign", "$act2"], says: ["if $sign, $act2", "$act2 if $sign"]}

  # On its own, a shape is the request for a helper.
  shape:
    - {weight: 1, calls: ["repeat 4", "move forward 2 steps", "turn $round", end], says: ["$square $round"]}
    - {weight: 3, calls: ["repeat 4", "move forward $sides", "turn $round", end], says: ["$square $sides $round", "$square $round $sides"]}
    - {weight: 1.6, calls: ["repeat 4", "move forward $sized", "turn $round", end], says: ["$sized $square $round", "$sized $square $round", "$sized by $sized $square $round"]}
    - {weight: 0.3, calls: ["repeat 4", "move forward $k steps", "turn $round", end], says: ["$k by $k $square $round", "$square of {side|size} $k $round"]}
    - {weight: 0.5, calls: ["repeat 4", "move forward $sides", "turn $wound", end], says: ["$wound $square $sides"]}
    - {weight: 0.2, calls: ["repeat 4", "move forward 1 m", "turn $round", end], says: ["{big|large} $square $round"]}
    - {weight: 0.2, calls: ["repeat 4", "move forward 1 steps", "turn $round", end], says: ["{small|little|tiny} $square $round"]}
    - {weight: 1.5, calls: ["repeat 2", "move forward $far1", "turn $round", "move forward $far2", "turn $round", end], says: ["{rectangle|rectangular path|oblong} {of |that is |measuring |}$far1 {by|x} $far2 $round", "rectangle {|that is }$far1 long {and|by} $far2 wide $round", "$far1 by $far2 rectangle $round", "rectangle with {sides of|length} $far1 and {|width }$far2 $round"]}
    - {weight: 0.7, calls: ["repeat 2", "move forward $exact1 m", "turn $round", "move forward $exact2 m", "turn $round", end], says: ["$exact1 {by|x} $exact2 {m|metre|meter} rectangle $round", "rectangle {of |}$exact1 by $exact2 {m|metres|meters} $round"]}
    - {weight: 0.5, calls: ["repeat 2", "move forward $k1 steps", "turn $round", "move forward $k2 steps", "turn $round", end], says: ["$k1 {by|x} $k2 {cell |step |}rectangle $round", "rectangle {of |}$k1 by $k2 {cells|steps} $round"]}
    - {weight: 0.2, calls: ["repeat 2", "move forward 4 steps", "turn $round", "move forward 2 steps", "turn $round", end], says: ["rectangle $round"]}
    - {weight: 0.8, calls: ["repeat $polygon", "move forward 2 steps", "corner $round $polygon", end], says: ["$polygon $round"]}
    - {weight: 2, calls: ["repeat $polygon", "move forward $sides", "corner $round $polygon", end], says: ["$polygon $sides $round"]}
    - {weight: 0.7, calls: ["repeat $polygon", "move forward $sized", "corner $round $polygon", end], says: ["$sized $polygon $round"]}
    - {weight: 0.2, calls: ["repeat $k", "move forward $far2", "corner $round $k", end], says: ["{polygon|shape|regular polygon} with $k sides of $far2 {each |}$round"]}
    - {weight: 0.6, calls: ["arc $round 360 radius 2 steps"], says: ["$circle $round"]}
    - {weight: 1.6, calls: ["arc $round 360 $bend"], says: ["$circle $bend $round", "$circle $round $bend"]}
    - {weight: 0.3, calls: ["arc $round 360 diameter $sized"], says: ["$sized {|wide }$circle $round"]}
    - {weight: 0.5, calls: ["arc $round 180 $bend"], says: ["{half circle|semicircle|semi-circle} $bend $round"]}
    - {weight: 0.2, calls: ["arc $round 90 $bend"], says: ["quarter circle $bend $round"]}
    - {weight: 0.15, calls: ["arc $round 180 radius 2 steps"], says: ["{half circle|semicircle} $round"]}
    - {weight: 0.3, calls: ["arc right 360 radius 2 steps", "arc left 360 radius 2 steps"], says: ["{figure eight|figure of eight|figure 8|figure-eight}"]}
    - {weight: 0.3, calls: ["arc right 360 $bend", "arc left 360 $bend"], says: ["{figure eight|figure of eight|figure 8} $bend"]}
    - {weight: 0.4, calls: ["repeat 5", "move forward $sides", "spin $round 144", end], says: ["{star|five-pointed star|pentagram} $sides $round"]}
    - {weight: 0.15, calls: ["repeat 5", "move forward 1 m", "spin right 144", end], says: ["{star|five-pointed star}"]}
    - {weight: 0.3, calls: ["repeat 8", "grow 1 steps", "turn $round", end], says: ["{spiral|outward spiral|square spiral} $round"]}
    - {weight: 0.3, calls: ["repeat $k", "grow $far2", "turn $round", end], says: ["spiral {of|with} $k {legs|sides|segments}, {each|growing by|starting at} $far2 {longer |}$round"]}
    - {weight: 0.3, calls: ["repeat 3", "move forward 2 steps", "turn right", "move forward 2 steps", "turn left", end], says: ["{zigzag|zig-zag|zigzag pattern|staircase|staircase pattern}"]}
    - {weight: 0.5, calls: ["repeat $laps", "move forward $far2", "turn right", "move forward $far2", "turn left", end], says: ["{zigzag|staircase|stair pattern} {of|with} $laps {stairs|zigs|steps|teeth}{ of|, each} $far2"]}
    - {weight: 0.3, calls: ["move forward $far1", "turn $round", "move forward $far2"], says: ["{l shape|l} $far1 {by|then} $far2 $round"]}
    - {weight: 0.2, calls: ["move forward $sides", "turn $round", "move forward $sides", "turn $round", "move forward $sides"], says: ["{u shape|u} $sides $round"]}
    - {weight: 0.3, calls: ["repeat 4", "move forward $far", "move back $far", "turn right", end], says: ["{cross|plus sign|plus} with arms {of |}$far"]}

  request:
    - {weight: 2, calls: ["repeat $often", "$acts2", end], says: ["{do|try|go through|execute|run through|cycle through} {this|that|the following|this pattern|this little routine|these moves} $often{:|,|.| -} $acts2", "$acts2{,|.|;} {|and |then }{do it|do that|do all that|go through it|run that|loop that|repeat all of that|keep doing that} $often{|| over| in total| in all}", "$acts2{,|} {a total of|all together|repeated|and that} $often"]}
    - {weight: 1.6, calls: ["repeat 4", "move forward $far", "turn $round", end], says: ["$trace a $square {of|that's|that measures|about|measuring|with|going} $far {on each side|per side|a side|each way|to a side|along every edge} $round", "$trace a $square{,|.} {make each side|make the sides|with every side|keep each edge|the sides should be|side length|edge length} $far $round", "{i want|i'd like|let's see|how about|time for} a $square {with sides of|of side|of} $far $round"]}
    - {weight: 0.8, calls: ["repeat $polygon", "move forward $far", "corner $round $polygon", end], says: ["$trace a $polygon {of|that's|that measures|measuring|with} $far {on each side|per side|a side|to a side} $round", "{i want|i'd like|let's see|how about} a $polygon {with sides of|of side} $far $round"]}
    - {weight: 0.8, calls: ["arc $round 360 radius $far"], says: ["$trace a $circle{,|.|} {radius|the radius being|whose radius is|keeping a radius of|make the radius} $far $round", "{circle|orbit|go round in a ring|drive round} {with|at|on} a radius of $far $round"]}
    - {weight: 0.8, calls: ["repeat 2", "move forward $far1", "turn $round", "move forward $far2", "turn $round", end], says: ["$trace a rectangle{,|:|} {$far1 in length and $far2 in width|length $far1{,| and} width $far2|with long sides of $far1 and short sides of $far2|$far1 one way and $far2 the other|whose sides are $far1 and $far2} $round"]}
    - {weight: 0.8, calls: ["repeat $laps", "move forward $far2", "move back $far2", end], says: ["{do|make|drive|run} $laps {round trips|shuttle runs|trips out and back|return trips} of $far2{| each}"]}
    - {weight: 0.7, calls: ["until true blocked", "move forward 1 steps", end], says: ["{keep|carry on|don't stop|go on} {moving|going|driving|rolling|stepping} {|forward |ahead |straight }{until|till} $stuck", "{step|creep|inch|advance|edge} {forward|ahead|on} {until|till} $stuck", "{while|as long as|so long as} {the way is clear|nothing is in the way|you can}, {go|move|drive|keep going|step} {forward|ahead}"]}
    - {weight: 0.7, calls: ["repeat $often", "move forward $far2", "turn around", "move forward $far2", "turn around", end], says: ["{drive|go|move} {|forward |out }$far2, turn {around|round} and {come back|drive back|return}{,|} $often"]}
    - {weight: 0.5, calls: ["repeat 4", "move forward $far", "move back $far", "turn right", end], says: ["{drive|go|move} {out |}$far and back in {each of the four|all four} directions"]}
    - {weight: 0.8, calls: ["repeat 2", "move forward $dim1 $metric", "turn $round", "move forward $dim2 $metric", "turn $round", end], says: ["$trace a rectangle{,|} $dim1 $metric long and $dim2 {wide|across} $round", "$trace a $dim1 {by|x} $dim2 $metric rectangle $round"]}
    - {weight: 0.4, calls: ["move forward $far1", "turn $round", "move forward $far2"], says: ["$trace {the letter l|an l|an l shape|a right angle}{,| of} $far1 {by|and then|and} $far2 $round"]}
    - {weight: 0.8, calls: ["repeat $often", "$hopping1", "$hopping2", end], says: ["{|make a staircase: |zigzag: |do a pattern: |trace some steps: }$hopping1{,| and| then} $hopping2{,|} $often"]}
    - {weight: 1.2, calls: ["repeat $laps", "do $Shape2", end], says: ["{do|drive|make|run|complete|give me} $laps {laps|rounds|circuits|loops|turns|times} {of|around|round} {a|the} $Shape2", "{go|drive} {round|around} a $Shape2 for $laps laps"]}
    - {weight: 0.6, calls: ["repeat $laps", "repeat 4", "move forward $sides2", "turn right", end, end], says: ["{drive|trace|make|do} $laps squares{| in a row| one after another}{,|} $sides2"]}
    - {weight: 1.5, calls: ["repeat 4", "move forward $far", "turn $round", end], says: ["$trace a $square{,|:|;} {each side|every side|each edge|sides|each leg|the sides} {being |should be |is |of |measuring |}$far{| long} $round", "$trace {the perimeter|the outline|the edges|the four sides|the border|a lap} of a $square {that measures|that is|with sides|of} $far $round"]}
    - {weight: 1, calls: ["repeat $polygon", "move forward $far", "corner $round $polygon", end], says: ["$trace {a|an} $polygon{,|:|;} {each side|every side|each edge|sides|each leg} {being |should be |is |of |measuring |}$far{| long} $round", "$trace {the perimeter|the outline|the edges} of a $polygon {with sides|of} $far $round"]}
    - {weight: 1.2, calls: ["repeat 4", "move forward $sides", "turn $wound", end], says: ["$trace {a|an} $wound $square $sides", "{$wound|going $wound|moving $wound}, $trace a $square $sides", "{drive|go|move} $wound {round|around|in} a $square $sides"]}
    - {weight: 0.5, calls: ["repeat 4", "move forward $sized", "turn $wound", end], says: ["$trace a $sized $wound $square", "$trace {a|an} $wound $sized $square"]}
    - {weight: 0.5, calls: ["repeat $polygon", "move forward $sides", "corner $wound $polygon", end], says: ["$trace {a|an} $wound $polygon $sides"]}
    - {weight: 0.4, calls: ["arc $wound 360 $bend"], says: ["$trace {a|an} $wound $circle $bend", "{circle|go round|loop} $wound $bend"]}
    - {weight: 0.4, calls: ["arc $round 360 radius $sized"], says: ["$trace a $sized radius $circle $round"]}
    - {weight: 1.2, calls: ["repeat $often", "$acts2", end], says: ["{i want you to |}$acts2{,|;|.} {and do the same|do the whole thing|repeat the sequence|go through that|keep that up|all of that|and do so} $often{| in all| in total| altogether}", "{perform|carry out|run} {this|the following|these steps|this sequence} $often{:|,} $acts2", "$often {in all|in succession|running}, $acts2"]}
    - {weight: 0.5, calls: ["$post1", "$shape2"], says: ["{go|drive} to $post1{ and then|, then| and|. there,} $trace a $shape2"]}
    - {weight: 11, calls: ["$shape"], says: ["$trace {a|a|an|one} $shape"]}
    - {weight: 1.8, calls: ["repeat $often", "do $Shape2", end], says: ["$trace a $Shape2{,|} $often", "$often{,|} $trace a $Shape2", "$trace a $Shape2{,| and} {and do it|repeat it|repeat that} $often"]}
    - {weight: 0.5, calls: ["repeat $laps", "do $Shape2", end], says: ["{do|drive|make|run} $laps {laps|rounds|circuits|loops} {of|around|round} a $Shape2"]}
    - {weight: 0.9, calls: ["do $Shape1", "$act2"], says: ["$trace a $Shape1{, then| and then|. then|, and afterwards} $act2"]}
    - {weight: 0.5, calls: ["do $Shape1", "do $Shape2"], says: ["$trace a $Shape1{, then| and then|, followed by} {|$trace }a $Shape2"]}
    - {weight: 0.4, calls: ["repeat 4", "move forward $sides", "$act2", "turn right", end], says: ["$trace a $square $sides{,| and} $act2 at {each|every} corner"]}
    - {weight: 5, calls: ["repeat $often", "$acts2", end], says: ["$acts2{,|} $often", "$often{,|:} $acts2", "{repeat|do this|do the following|repeat this|loop} $often{:|,} $acts2", "$acts2{,|.|;} {and |}{repeat|repeat that|do that|do this|repeat it|do it all} $often"]}
    - {weight: 0.5, calls: ["repeat $laps", "$acts2", end], says: ["{do|for|make} $laps {rounds|repetitions|cycles|sets|reps}{ of:|:|,} $acts2"]}
    - {weight: 0.9, calls: ["repeat $often", "$acts2", end, "$act3"], says: ["$acts2 $often{, then|. after that,|, and finally|, and at the end} $act3", "repeat $often: $acts2. {then|afterwards|finally} $act3"]}
    - {weight: 1.3, calls: ["repeat $often", "move forward $far2", "move back $far2", end], says: ["{go|drive|move|shuttle|rock|pace} {back and forth|forwards and backwards|to and fro|forward and back|up and down|out and back} {|by |over }$far2{,|} $often", "{go|drive|move|pace} {back and forth|to and fro} $often{,|} $far2 {each way|each time|}", "{go|drive|move} $far2 {forward and back|out and back|ahead and back again}{,|} $often", "{go|drive|move} forward $far2 and {back|back again|come back|reverse}{,|} $often"]}
    - {weight: 0.4, calls: ["repeat $often", "move forward 2 steps", "move back 2 steps", end], says: ["{go|drive|move|pace} {back and forth|to and fro|forwards and backwards} $often"]}
    - {weight: 1.4, calls: ["repeat $often", "$post1", "$post2", end], says: ["{go|drive|shuttle|patrol|travel|pace|alternate|commute} {back and forth |to and fro ||}between $post1 and $post2{,|} $often", "$often{,|} {go|shuttle|patrol} between $post1 and $post2", "{go|drive} to $post1 and {then |back to |then to }$post2{,|} $often"]}
    - {weight: 0.3, calls: ["repeat $laps", "$post1", "$post2", end], says: ["{make|do} $laps {round trips|trips|laps} between $post1 and $post2"]}
    - {weight: 0.4, calls: ["repeat $often", "$post1", "$post2", "$post3", end], says: ["{visit|patrol|loop through|go round} $post1, {then |}$post2 and $post3{,|} $often"]}
    - {weight: 0.5, calls: ["repeat $often", "spin left 360", end], says: ["{spin|spin around|twirl|pirouette|turn a full circle|spin on the spot|do a full turn} $often"]}
    - {weight: 0.2, calls: ["repeat $often", "spin left 45", "spin right 45", end], says: ["{wiggle|wag|shake your head|turn left and right a little} $often"]}
    - {weight: 0.3, calls: ["repeat 4", "look", "turn right", end], says: ["look {in all four directions|in every direction|all the way around|each way in turn}"]}
    - {weight: 0.5, calls: ["repeat $k", "move forward 1 steps", "$act2", end], says: ["{take|go forward|walk} $k steps{,| and} $act2 after {each|every} {one|step}"]}
    - {weight: 0.8, calls: ["each $everyroom", "look", end], says: ["$scour $everyroom{,|} and {look around|tell me what you see|describe it|have a look|describe each}", "{look around in|describe|check|inspect|patrol} $everyroom"]}
    - {weight: 1, calls: ["each $everyroom", "$act2", end], says: ["{in|for} $everyroom{,|:} $act2", "$act2 in $everyroom", "$scour $everyroom and $act2{| in each| there| in each one}"]}
    - {weight: 0.3, calls: ["each rooms", "wait 1 seconds", end], says: ["{visit|go to|go through|tour|drive through} {every room|each room|all the rooms}"]}
    - {weight: 1.3, calls: ["each $everyroom", "if true $claim", "report $claim", end, end], says: ["$scour $everyroom{,|} and $tellme {if|whether|when|wherever} $claim", "$scour $everyroom {to see|and check|and see} {if|whether} $claim", "in $everyroom, {check|see|tell me} {if|whether} $claim", "$tellme if $claim in {any of |}$everyroom"]}
    - {weight: 1.3, calls: ["each $everyroom", "if see $watched", "report $watched", end, end], says: ["$scour $everyroom{,|} and $tellme {if|whether|when|whenever} {you see|there is|you find|there's} {a|any|the} $watched", "$scour $everyroom for {a|the|my|any} $watched", "look for {a|the|my} $watched in $everyroom"]}
    - {weight: 0.2, calls: ["each rooms", "if see $watched", "report $watched", end, end], says: ["{find out|check} which rooms have a $watched"]}
    - {weight: 0.9, calls: ["each $everyroom", "if $sign", "$act2", end, end], says: ["$scour $everyroom{,|} and if $sign{,|} $act2", "in $everyroom, $act2 if $sign", "$scour $everyroom and $act2 {if|whenever} $sign"]}
    - {weight: 0.3, calls: ["each $everyroom", "if $sign", "$act2", else, "$act3", end, end], says: ["$scour $everyroom{,|.} if $sign{,|} $act2$otherwise $act3"]}
    - {weight: 0.3, calls: ["each $everyroom", "look", end, "$act2"], says: ["{check|inspect|patrol} $everyroom{, then| and then|, and finally} $act2"]}
    - {weight: 0.6, calls: ["repeat $often", "if $sign", "$act2", else, "$act3", end, end], says: ["{repeat |do this |}$often{:|,} if $sign{,|} $act2$otherwise $act3"]}
    - {weight: 0.6, calls: ["repeat $often", "$act1", "if $sign", "$act2", end, end], says: ["$act1 $often{,|} and {each time |}if $sign{,|} $act2", "{repeat |}$often{:|,} $act1{,|} and $act2 if $sign"]}
    - {weight: 1.2, calls: ["until true blocked", "move $headlong 1 steps", end], says: ["{go|drive|move|keep going|keep driving|continue|roll} $headlong {until|till} $stuck", "{go|drive|move|keep going} $headlong {as far as you can|while the way is clear|as long as it is free}"]}
    - {weight: 0.5, calls: ["until true blocked", "move forward 1 steps", end, "$act2"], says: ["{go|drive|move} {forward|straight|ahead} until $stuck{, then| and then} $act2"]}
    - {weight: 0.9, calls: ["until see $watched", "spin $side 45", end], says: ["{turn|keep turning|rotate|spin} {|to the }$side {until|till} you {see|spot|face|can see} {a|the|my} $watched"]}
    - {weight: 0.4, calls: ["until see $watched", "spin left 45", end], says: ["{turn|keep turning|rotate|spin|look around} {until|till} you {see|spot|find} {a|the|my} $watched"]}
    - {weight: 0.9, calls: ["until $sign", "$acts2", end], says: ["$acts2{,|} {again and again |repeatedly |and repeat |over and over |}until $sign", "until $sign, $acts2"]}
    - {weight: 0.2, calls: ["until true $claim", "wait 2 seconds", end, "$act2"], says: ["wait until $claim{, then| and then} $act2"]}
    - {weight: 0.6, calls: ["ensure $sign", "$act2", "$act3"], says: ["{make sure|ensure|confirm|be certain} {|that }$sign{,|;|.} {if not|otherwise|and if not}{,|} $act2{. then|; then|, and then} $act3"]}
    - {weight: 0.4, calls: ["$act1", "ensure $sign", "$act2"], says: ["$act1 and {make sure|ensure} $sign{,|;|.} {if not|otherwise}{,|} $act2{| and check again}"]}
    - {weight: 0.5, calls: ["$act1", "wait $k $pause", "$act2"], says: ["$act1, {wait|pause|wait for|stay there for} $k $pause{, then| and|, and then} $act2"]}
    - {weight: 0.15, calls: ["wait $n $pause"], says: ["{wait|pause|stand still|wait here} for $n $pause", "wait $n $pause"]}
    - {weight: 0.9, calls: ["do $routinename"], says: ["{do|run|start|perform|begin|execute|play} {the|your|my} $routinename {routine|routine|program}", "{run|start|execute} {routine |}$routinename"]}
    - {weight: 0.5, calls: ["repeat $often", "do $routinename", end], says: ["{do|run|repeat} {the |}$routinename {|routine }$often"]}
    - {weight: 0.2, calls: ["do $routinename", "$act2"], says: ["{do|run} the $routinename routine{, then| and} $act2"]}

  teachings:
    - {weight: 7, calls: ["save $routinename | $Job5"], says: ["{when|whenever|if|every time|next time|from now on, when|remember: when|any time} i {say|say|say|tell you|shout|ask for} {$routinename|$routinename|'$routinename'|\"$routinename\"}{,|,|,|:|} {||||please |you should |i want you to |that means |it means }$Job5", "{learn|save|define|create|remember|here is|make} a {|new }routine {called|named} $routinename{:|,| that is:|.} $Job5", "{$routinename|'$routinename'|the word $routinename|the command $routinename} means{|:| you should| to} $Job5", "{define|save|learn} {routine |}$routinename{ as|:| as:} $Job5", "$Job5 {when|whenever} i say $routinename", "{to do|this is how you do|here's how to do} {the |}$routinename{,|:} $Job5", "$Job5{,|.} {and |}{call that|save that as|remember it as|name this routine} $routinename"]}
    - {weight: 3, calls: ["at $days $clock $Brief"], says: ["$days $clock{,|} $Brief", "$Brief $days $clock", "$Brief $clock $days", "{please|i want you to|remember to|schedule:} $Brief $days $clock"]}
    - {weight: 0.4, calls: ["at daily $daypart $Brief"], says: ["every $daypart{,|} $Brief", "$Brief {every|each} $daypart"]}
    - {weight: 0.3, calls: ["at daily $hour 0 $dayhalf $Brief"], says: ["every $dayhalf at $hour{,|} $Brief", "$Brief every $dayhalf at $hour"]}
    - {weight: 1.6, calls: ["timer $interval $Brief"], says: ["$interval{,|} $Brief", "$Brief $interval"]}
    - {weight: 1.2, calls: ["at once $clock1 $Brief1", "at once $clock2 $Brief2"], says: ["$dayplan $clock1 $Brief1{,| and|, and|;|. then} $clock2 $Brief2", "$dayplan $Brief1 $clock1{,| and|, and|;|, then} $Brief2 $clock2"]}
    - {weight: 0.7, calls: ["at once $clock1 $Brief1", "at once $clock2 $Brief2", "at once $clock3 $Brief3"], says: ["$dayplan $clock1 $Brief1, $clock2 $Brief2, and $clock3 $Brief3", "$dayplan $Brief1 $clock1, $Brief2 $clock2 and $Brief3 $clock3"]}
    - {weight: 0.4, calls: ["at daily $clock1 $Brief1", "at daily $clock2 $Brief2"], says: ["{every day|your daily plan}{,|:} $Brief1 $clock1{,| and} $Brief2 $clock2"]}

clauses:
  - {weight: 11, opens: true, calls: ["routine()"], says: ["$request"]}
  - {weight: 1.2, calls: ["routine()"], says: ["$errand1{ and then|, then| and} $request2"]}
  - {weight: 1.2, chains: true, spoils: true, calls: ["routine()"], says: ["$trace a $shape", "$trace a $shape", "$scour {every|each} room"]}
  - {weight: 0.6, calls: ['say("$Todo")'], says: ["remind {me|us|$who} to $Todo"]}
  - {weight: 4, calls: ["teach()"], says: ["$teachings"]}
  - weight: 1
    opens: true
    calls: ['decline("hands")']
    says: ["$chore in {every|each} room", "$scour every room and $chore", "$chore{,|} $often"]
  - weight: 0.7
    calls: ["stop()"]
    says: ["$dont $trace a $shape", "$dont {run |do the |}$routinename", "stop {the patrol|patrolling|the routine|going in circles}"]
