# Statements about the world, and the updates that they come to.

words:
  noun: ["$thing", "$thing", "$household", "$household", "$household", "{block|ball|cube|marble|coin|ring|card|token|dice|stone|brick|keys|wallet|phone|cup|book}", "$word"]
  tint: ["{red|blue|green|yellow|white|black|orange|purple|pink|brown|grey|silver|gold|cyan|beige|violet|dark blue|light green|turquoise|crimson|navy}"]
  tn: ["$noun", "$noun", "$noun", "$noun", "$noun", "$tint $noun", "$tint $noun", "$quality $noun", "{spare|car|house|reading|garden|school|work|winter|toy} $noun"]
  t: ["{the|the|the|the|my|my|our} $tn => $tn", "{the|the|the|the|my|my|our} $tn => $tn", "{the|the|the|my} $tn => $tn", "{the|the|the|my} $tn => $tn", "{the|the|the|my} $tn => $tn", "the $cn => $cn", "$labelled", "$who's $noun"]
  vessel: ["{box|bag|basket|drawer|bowl|jar|tin|crate|backpack|suitcase|cupboard|fridge|bucket|envelope|pocket|purse|chest|safe|wardrobe|toolbox|bin|pot|case|cabinet|car|oven|sink|locker|cup|carton|tub|pouch|folder|hamper|trunk|vase|mug|freezer|rucksack|container|handbag|dishwasher|wallet|satchel|barrel|van}"]
  cn: ["$vessel", "$vessel", "$vessel", "$tint $vessel", "$quality $vessel", "{top|bottom|middle|left|right|kitchen|desk|shoe|lunch|fruit|gym|sewing|laundry} $vessel", "$household"]
  labelled: ["{box|cup|drawer|bag|shelf|bin|bowl|block|locker|crate|tray} {0|1|2|3|4|5|a|b|c|d|one|two|three}"]
  c: ["{the|the|the|the|my|a} $cn => $cn", "{the|the|the|my|her|his} $cn => $cn", "the $cn => $cn", "the $cn => $cn", "the $cn => $cn", "$labelled"]
  surface: ["{table|desk|shelf|sofa|bed|counter|floor|chair|bench|windowsill|tray|plate|piano|rug|stool|mantelpiece|nightstand|worktop|hook|dresser|sideboard|mat|ledge|rack|couch|stairs|wall|armchair|trolley}"]
  sn: ["$surface", "$surface", "$surface", "{kitchen|top|bottom|hall|dining|coffee|bedside|$quality|$tint} $surface"]
  who: ["$name", "$name", "{noah|mia|liam|zoe|omar|ivy|ravi|nina|hugo|elsa|yuki|carlos|fatima|ben|alice|daniel|sandra|george|helen|max|rosa|ian|tina|leo|ella|jack|grace|oscar|ruth|victor|wendy|pablo|mei|kofi|ingrid|dr lee|mr brown|aunt jo}"]
  p: ["$who", "$who", "$who", "$who", "my $relative => $relative", "the $somebody => $somebody"]
  anyone: ["i", "i", "i", "i", "we", "$who", "$who", "my $relative", "{someone|somebody|she|he|they|the $somebody|the kids}"]
  has: ["{i|i|i|we}{||||| just| have|'ve|'ve just| then| also}", "$anyone{||||| just| has| then| also| already}"]
  h: ["$c", "$c", "$c", "the $sn => $sn", "the $room => $room"]
  at:
    - "{in|in|in|inside|within|at the bottom of|somewhere in} $c => in $c"
    - "{in|in|inside} $c => in $c"
    - "{in|in|in|out in|up in|down in|back in|over in} the $room => in $room"
    - "in the $room => in $room"
    - "{on|on|on|on top of|upon|up on} the $sn => on $sn"
    - "on the $sn => on $sn"
    - "{on|on top of|atop} $t => on $t"
    - "{under|under|beneath|underneath|below} $covering => under $covering"
    - "$beside"
  covering: ["the $sn => $sn", "$c", "the $tint cup => $tint cup", "$labelled"]
  beside: ["{near|next to|beside|by|close to|alongside} the $furniture => near $furniture", "{near|next to|beside|by} $t => near $t", "behind the $furniture => behind $furniture", "{above|over} the $furniture => above $furniture", "in front of the $furniture => in front of $furniture", "{left of|to the left of|on the left of} the $place => left of $place", "{right of|to the right of|on the right of} the $place => right of $place", "{opposite|across from|facing} the $place => opposite $place", "at the $place => at $place", "{here|right here|over here|on your left|on your right|in front of you|behind you} => at here", "upstairs => at upstairs", "outside => at outside"]
  to: ["{to|to|into|into|over to|back to|across to} $c => in $c", "{to|to|into|out to|up to|down to|over to|through to} the $room => in $room", "{to|into} the $room => in $room", "{to|onto|onto|over to|on to} the $sn => on $sn"]
  placed: ["{put|put|put|left|placed|set|dropped|stuck|stored|stashed|hid|tucked|laid|packed|hung|slipped|popped|stacked|found|keep|threw|tossed|shoved|parked|locked|deposited|stowed|spotted|saw|forgot|slid}"]
  anyverb: ["{wedged|crammed|buried|propped|perched|balanced|nestled|squeezed|stuffed|dumped|flung|chucked|plonked|lobbed|lowered|loaded|filed|shelved|pinned|clipped|concealed|abandoned|arranged|rested|stood|leaned|draped|secured|sealed|positioned|installed|planted|piled|bundled|jammed|slotted|bunged|kicked|swept|tidied|cleared|posted|delivered|smuggled|sneaked|ferried|towed|drove|lifted|hoisted|nudged|carted|toted|shipped|fetched|dropped off|put away|put back|packed away|tucked away|set down|laid out|hung up|locked away|took back|brought back|threw|walked|ran|rehomed|restored|replaced|inserted|zipped|wrapped|rolled up|folded|$word{ed}}"]
  putting: ["{put|placed|left|moved|hidden|stored|stashed|tucked|packed|dropped|hung|shoved|stacked|set|returned|taken|carried|shifted|relocated|wheeled|stuffed|filed|locked|thrown|transferred}"]
  resting: ["{resting|sitting|lying|standing|hanging|hiding|waiting|parked|tucked|wedged|stashed|buried|stacked|perched|propped|packed|locked|curled up|charging|drying|cooling|balanced|kept|stored|safe|safely|somewhere|right|just|back|definitely|probably|usually|always|already|no doubt}"]
  wanders: ["{slipped|fell|rolled|landed|dropped|slid|tumbled|wound up|finished up|came to rest|got stuck|got left|was found|showed up|appeared|remains|resides|stands|hangs|waits|has ended up|has fallen|has rolled|has landed|has turned up|now sits|now lives|now rests|starts out|starts|begins|will be|must be|jumped|crawled|hid}"]
  aside: ["{ to keep it safe| so it stays dry| before dinner| on my way out| when i got home| to make room| because it was in the way| while tidying up| for the winter| to charge| by mistake| this time| for the time being| after all| an hour ago| where it belongs| as usual| once more| tonight| on $weekday| earlier today| just in case| for later| overnight| first thing}"]
  moved: ["{moved|moved|moved|took|carried|brought|transferred|shifted|returned|relocated|dragged|pushed|wheeled|hauled|switched|lugged|rolled|sent|slid}"]
  lies: ["{is|is|is|are|is now|are now|is kept|is back|sits|lies|lives|is lying|is sitting|can be found|is stored|is hidden|is currently|was left|has been put|was placed|ended up|is hanging|stays|belongs|is still|should be|is actually|is really|turned up|fell|went|goes|rests|got put}"]
  its: ["it", "it", "them", "they"]
  ts: ["$t", "$t", "$t", "$t", "$t", "$t", "$t", "$t", "{|both }$t1 and $t2 => $t1 , $t2", "$t1{,|,| and} $t2 and $t3 => $t1 , $t2 , $t3"]
  plural: ["{apples|eggs|oranges|pens|books|coins|marbles|bottles|cans|cups|plates|batteries|screws|cookies|biscuits|bananas|pears|lemons|towels|chairs|boxes|candles|stamps|tickets|pencils|socks|spoons|forks|nails|balls|blocks|cards|tomatoes|potatoes|beers|sweets|plants|mugs|keys|letters|toys|peaches|muffins|bolts|buttons|carrots|onions|knives|loaves}", "{apples|eggs|coins|pens|cookies|books}", "$household{s}", "$tint {balls|blocks|pens|marbles|cups|apples}", "{bottles|cans|bags|jars|rolls|packs} of $stuff"]
  single: ["{apple|egg|orange|pen|book|coin|marble|bottle|can|cookie|banana|pear|battery|screw|stamp|ticket|candle|towel|muffin|carrot}"]
  some: ["$k $plural => $k $plural", "$k $plural => $k $plural", "$n $plural => $n $plural", "$few $plural => $few $plural", "$few $plural => $few $plural", "$few $plural => $few $plural", "one $single => 1 $single", "{a couple of|a pair of} $plural => 2 $plural"]
  few: ["two => 2", "three => 3", "four => 4", "five => 5", "six => 6", "seven => 7", "eight => 8", "nine => 9", "ten => 10", "twelve => 12", "a dozen => 12", "twenty => 20", "fifteen => 15"]
  more: ["$some", "$few {more|extra} $plural => $few $plural", "$k more $plural => $k $plural", "another $few $plural => $few $plural", "{another|one more} $single => 1 $single", "$few more => $few them", "one more => 1 them"]
  less: ["$some", "$some", "$some", "{one of the} $plural => 1 $plural", "$few of the $plural => $few $plural", "$few of them => $few them", "one of them => 1 them"]
  hasit: ["$p {has|has|has got|owns|holds|now has|is carrying|starts with} => $p", "{i have|i've got|we have|i own|i now have} => me"]
  condition: ["open", "closed", "shut => closed", "on", "off", "{switched|turned} on => on", "{switched|turned} off => off", "clean", "dirty", "full", "empty", "wet", "dry", "locked", "unlocked", "broken", "working", "hot", "cold", "asleep", "awake", "open", "closed", "dirty", "clean", "{ajar|wide open} => open", "{filthy|grubby|muddy|contaminated} => dirty", "{spotless|washed|disinfected} => clean", "{soaked|damp} => wet", "{fixed|repaired|mended} => working", "{out of order|faulty|bust} => broken", "running => on", "sleeping => asleep", "$adjective", "$adjective", "$adjective"]
  adjective: ["{ready|fragile|sharp|ripe|fresh|heavy|new|old|busy|sick|happy|charged|flat|expired|soft|rusty|noisy|vegetarian|tidy|stale|valuable|dangerous|round|tall|frozen|sealed|stuck|loose|finished|sticky}"]
  altered: ["opened => open", "{closed|shut|slammed} => closed", "{shut|closed} => closed", "{opened|opened up|propped open} => open", "{turned|switched|put} on => on", "{turned|switched|shut|powered} off => off", "{cleaned|washed|wiped|scrubbed|rinsed|disinfected} => clean", "{dirtied|stained|soiled} => dirty", "{filled|refilled|topped up|filled up} => full", "{emptied|drained} => empty", "locked", "unlocked", "{broke|smashed|cracked} => broken", "{fixed|repaired|mended} => working", "dried => dry", "{heated|heated up} => hot", "started => on", "stopped => off", "charged"]
  subject: ["$ts", "$ts", "the $opening => $opening", "the $device => $device", "the $room $device => $room $device", "the $room door => $room door", "the $pet => $pet"]
  trait: ["{birthday|phone number|favourite colour|favourite food|job|address|nickname|shoe size|password|code|serial number|brand|model|deadline|room number|email|favorite drink|surname|teacher|doctor|sister|brother|mother|boss|size|flavour|title|shape|expiry date|capacity|temperature|breed|hobby}"]
  value: ["$word", "$noise", "$big", "$n$x$y", "$who", "$word $word2", "$day $month", "$month $day", "$weekday", "$tint", "$stuff", "$word$n"]
  month: [january, february, march, april, may, june, july, august, september, october, november, december]
  weekday: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
  topic: ["{wifi password|door code|alarm code|meeting|dentist appointment|party|bin day|rent|dinner|next delivery|train|exam|locker combination|gate pin|house number|lunch|bedtime|flight|score|speed limit|network name}"]
  moment: ["{on |}$weekday", "at $hour", "at $hour {pm|am}", "on $day $month", "tomorrow", "on $weekday at $hour", "at $hour:30"]
  tie: ["likes", "likes", "loves", "hates", "prefers", "drinks", "eats", "plays", "speaks", "needs", "wants", "enjoys", "knows", "teaches", "collects", "fears", "dislikes", "studies", "drives", "uses"]
  stem: ["like", "like", "love", "hate", "prefer", "drink", "eat", "play", "speak", "need", "want", "enjoy", "know", "teach", "collect", "study", "drive", "use"]
  bond: ["{allergic to|afraid of|married to|friends with|interested in|good at|fond of|responsible for}"]
  liked: ["$stuff", "$plural", "$who", "{jazz|chess|french|tennis|cats|spiders|maths|peanuts|football|gardening|spanish|chocolate}", "$word"]
  greater: ["{heavier|heavier|weightier} => more weight", "lighter => less weight", "heavier => more weight", "lighter => less weight", "{bigger|larger} => more size", "{smaller|tinier} => less size", "{taller|higher} => more height", "{shorter|lower} => less height", "longer => more length", "older => more age", "{younger|newer} => less age", "{faster|quicker} => more speed", "slower => less speed", "{more expensive|dearer|pricier} => more price", "{cheaper|less expensive} => less price", "{warmer|hotter} => more warmth", "{colder|cooler} => less warmth", "$oddly => more $oddly", "more $adjective => more $adjective", "less heavy => less weight"]
  oddly: [louder, brighter, softer, wider, stronger, sweeter, deeper, thicker, quieter, harder]
  outdoes: ["weighs more => more weight", "weighs less => less weight", "weighs more => more weight", "weighs less => less weight", "costs more => more price", "costs less => less price", "{runs|goes} faster => more speed"]
  so: ["heavy => weight", "heavy => weight", "{big|large} => size", "{tall|high} => height", "long => length", "old => age", "fast => speed", "expensive => price"]
  measure: [weight, weight, weight, size, height, length, age, price, speed]
  factor: ["{twice|double|two times} => 2", "half => 0.5", "{three times|triple} => 3", "$k times => $k", "twice => 2", "half => 0.5"]
  one: ["$t", "$t", "$t", "$who"]
  duo: ["$one1 {and|and|with|for} $one2 => $one1 | $one2", "$one1 {and|with} $one2 => $one1 | $one2", "the $tint1 $noun {and|with} the $tint2 $noun => $tint1 $noun | $tint2 $noun", "the $tint1 and {the |}$tint2 $kinds => $tint1 | $tint2 $kinds", "$lettered $tag1 {and|with} $lettered $tag2 => $lettered $tag1 | $lettered $tag2", "$kinds $tag1 and $tag2 => $kinds $tag1 | $tag2", "the $slot1 $lettered {and|with} the $slot2 $lettered => $slot1 $lettered | $slot2 $lettered", "the $slot1 and {the |}$slot2 $kinds => $slot1 | $slot2 $kinds"]
  kinds: [cups, cups, boxes, bowls, bags, blocks, shells]
  lettered: [cup, cup, box, bowl, shell, bag]
  tag: ["0", "1", "2", "3", "4", a, b, c, one, two, three]
  slot: [left, middle, right, first, second, third]
  anything: ["$t", "$t", "the $opening => $opening", "the $device => $device", "the $household => $household", "the $fitting => $fitting", "the $fitting => $fitting"]
  fitting: ["$room {window|door|light|tap}", "$tint {block|cup|plate|bowl}", "{front|back|side|garden} {door|gate|window}"]
  secret: ["{wifi|door|alarm|safe|gate|bike lock|router|laptop|garage|locker|$word} {password|code|pin|number|combination}", "$topic"]
  code: ["$word$n", "$word$n", "$noise", "$cm$n", "$cm", "$word $word2"]
  dwell: [live, work, sleep, train, shop]
  town: ["{paris|leeds|bank|hospital|library|berlin|school|bakery|town hall|tokyo}", "$word"]
  part: ["$opening", "$device", "$household", "{skylight|hatch|gate|valve|shutter|trapdoor|porthole|lid|vent|flap}"]
  ajar: ["open", "{shut|closed} => closed"]
  mover: ["$p", "$p", "$p", "the $pet => $pet", "she", "he"]
  mass: ["$n {kg|kilos|kilograms|pounds}", "$cm {g|grams}", "$exact kg"]
  span: ["$cm cm", "$exact {m|metres}", "$k feet"]
  cost: ["$n {dollars|euros|pounds}", "$big euros"]
  made: [wood, steel, glass, plastic, wool, oak, leather]
  amended: ["$h", "$h", "$t", "$who", "$tint", "$k", "$k", "$spelt", "{in|on|under} $h => $h"]
  spelt: [two, three, four, five, six, seven, eight, ten]
  lead: ["{remember that|remember,|remember|note that|note:|fyi|fyi,|by the way,|just so you know,|keep in mind that|don't forget that|for the record,|update:|heads up,|ok,|so|also,|oh, and|and|then|next,|after that,|later|now|now|this morning|a minute ago|earlier|today|meanwhile,|ridley,|hey robot,|make a note that|bear in mind|actually|actually,|no,|no wait,|correction:|sorry,|oops,|my mistake,|i was wrong,|in fact|i think|it turns out|guess what,|please note|you should know that|to start with,|finally,|memorise this:|listen,|i misspoke,|sorry, i got that wrong:|that was wrong,|scratch that,|let me correct that:|on second thought,|i was mistaken:|hang on,|small correction:|to be precise,|my bad,|i need to correct myself:|it seems that|apparently|at first|initially|at the start,|lastly,|a bit later|since then|in the meantime|right now|at the moment|currently|as of now|good news:|bad news,|just to let you know,|quick update,|one more thing:|last night|yesterday|after lunch|step $k:|$word,}"]
  tail: ["$aside", "{ now| now| again| today| this morning| just now| for now| a moment ago| yesterday| at the moment| earlier|, by the way|, remember that|, ok?| instead| as well| too| after lunch| for safekeeping| last night|, just so you know| these days| right now}"]

notations:
  updates:
    - {weight: 11, calls: ["$statement"], says: ["$statement"]}
    - {weight: 3, calls: ["$statement"], says: ["$lead $statement"]}
    - {weight: 1.6, calls: ["$statement"], says: ["$statement$tail", "$statement$tail", "$lead $statement$tail"]}
    - {weight: 2, calls: ["$statement1", "$statement2"], says: ["$statement1{ and|, and|.|.|,|;|, then| and then| but|, while|. then} $statement2"]}
    - {weight: 0.3, calls: ["$statement1", "$statement2", "$statement3"], says: ["$statement1{,|.} $statement2{, and| and|.} $statement3"]}
    - {weight: 0.5, calls: ["$statement1"], says: ["{$errand|$peek|this is the $room}{,|.| and|| and remember that} $statement1", "$statement1{,|.|, so} {$errand|$peek}"]}
    - {weight: 0.3, calls: ["meant $spelt1 | $spelt2"], says: ["{no wait,|sorry,|actually} {there are|it was|i took|i added|make that} $spelt1{,|} not $spelt2"]}
    - {weight: 0.8, calls: [nothing], says: ["{|no, |sorry, |now |actually }{$errand|$go the $place|$go the $place|$peek|$deed|stop|carry on|never mind, go home|the other one}"]}
    - {weight: 0.8, calls: ["meant $amended | last"], says: ["{sorry,|no,|oops,|oops,|whoops,|my bad,|hold on,|i misspoke,|wait,|my mistake,|correction:||actually,|hang on,} {i meant|i mean|make that|that should be|i should have said|i meant to say|it was|} $amended{|| instead}"]}
    - {weight: 0.45, calls: ["meant $amended1 | $amended2"], says: ["{sorry,|no,|oops,|correction:||actually,} {i meant|it was|that was|make that|} $amended1{,|} {not|rather than|instead of} $amended2", "{sorry, |no, |}{not|it wasn't|i didn't mean} $amended2{,| but|, i meant|, it was} $amended1"]}
    - {weight: 0.3, calls: [undo], says: ["{scratch that|that was wrong|ignore that|undo that|i take that back|that never happened|disregard what i just said|forget i said that|that's not true|strike that last one|i didn't do that after all|ignore my last statement|that {swap|move} didn't happen}{||, i was wrong|, sorry|, my mistake}"]}

  statement:
    - {weight: 1.2, calls: ["put $tn | $at9"], says: ["$tn $at9", "$tn {now|r|is|are|=} $at9", "{left|stored|hid} $tn $at9"]}
    - {weight: 0.5, calls: ["put $tn | $to9"], says: ["{moved|just moved|took|carried} {|the }$tn $to9"]}
    - {weight: 1, calls: ["put $t | $at9"], says: ["$t {was|were|had been|started} {in|on} $h2{,|} {but|and} {i've since put|then i put|i moved|now i keep|someone put|i have now left} {it|them} $at9", "$t{, which was in $h2,| from $h2} is now $at9"]}
    - {weight: 0.9, calls: ["put $t | under $covering2"], says: ["$covering2 {covers|hides|is covering|is hiding|conceals|is concealing} $t", "$has {covered|hid|concealed} $t {with|beneath} $covering2", "$t is {covered|hidden} by $covering2"]}
    - {weight: 0.7, calls: ["drop $t"], says: ["$who2 {left|dropped|discarded|put down} $t there", "$who2 {left|set down|got rid of} $t"]}
    - {weight: 0.7, calls: ["add $more | $h2"], says: ["$has {topped|filled|stocked} $h2 {up |}with $more", "$has {refilled|replenished|supplied} $h2 with $more"]}
    - {weight: 0.4, calls: ["count $few them | anywhere"], says: ["{there are|we have|that leaves|now there are} {|only |just }$few{| left| now}", "only $few {remain|are left}"]}
    - {weight: 0.9, calls: ["is $part | $condition"], says: ["the $part {in|of} the $room2 {is|was left|is now} $condition"]}
    - {weight: 1.4, calls: ["is $part | $altered"], says: ["{i've|i have|we've|i|we|i just|i've just} $altered the $part"]}
    - {weight: 0.5, calls: ["is $part | $ajar"], says: ["$has {pulled|pushed|swung|slid|kicked|left|propped|wedged} the $part $ajar"]}
    - {weight: 0.5, calls: ["rank $one1 | $greater4 | $one2", "rank $one1 | $greater5 | $one3"], says: ["$one1 is $greater4 than $one2{,|} {but|and|yet} $greater5 than $one3"]}
    - {weight: 0.3, calls: ["rank $one1 | $greater | $one2", "rank $one1 | $greater | $one3"], says: ["$one1 is $greater than {|both }$one2 and $one3"]}
    - {weight: 0.3, calls: ["rank $one1 | less weight | $one2"], says: ["$one1 {doesn't weigh as much as|weighs not as much as|is outweighed by} $one2"]}
    - {weight: 0.6, calls: ["link $p | $bond | $liked2"], says: ["$p is $bond $liked2"]}
    - {weight: 0.3, calls: ["set $topic | is | $moment"], says: ["{i have|we have|there is|i've got} {a|an|the} $topic $moment"]}
    - {weight: 0.3, calls: ["set $pet's | name | $who"], says: ["{the|my|our} $pet's name is $who"]}
    - {weight: 0.8, calls: [keep], says: ["{the $pet|$who} {needs|gets|takes|has|must have} {his|her|a} {pill|walk|bath|nap|dinner} {at $hour|every $weekday|after lunch|twice a day}", "{the|our} $device {should|must|needs to} be {serviced|descaled|checked} {every month|in $month|before $weekday}"]}
    - {weight: 0.3, calls: ["put $cn | $to9"], says: ["$has $moved the {whole|entire} $cn $to9"]}
    - {weight: 7, calls: ["put $ts | $at9"], says: ["$has $anyverb $ts $at9", "$has $anyverb $ts $at9", "$has $anyverb $ts $at9$aside", "$ts {is|are|is now|is still} $resting $at9", "$ts $wanders $at9", "$ts $wanders $at9$aside", "$ts {has been|was|got|were|have been} $putting $at9{|| by $who3}", "$at9{,|} {you'll find|there sits|lies|stands|goes|went|that's where i put|is where you'll find} $ts", "{as for|regarding|about} $ts{,|:} {it's|it is|they're|it went|i put it} $at9", "{if you want|if you're looking for|should you need|if anyone asks about} $ts, {it's|it is|they are|look} $at9", "{i decided to|i had to|i'm going to|i managed to|i happened to|we always} {put|keep|leave|store|hide} $ts $at9", "{look for|you should find|i last saw|i noticed|i discovered} $ts $at9", "$ts{?|,} {it's|they're|that's} $at9"]}
    - {weight: 4, calls: ["put $ts | $to9"], says: ["$has $anyverb $ts $to9", "$has $anyverb $ts $to9$aside", "$has $anyverb $ts {from|out of|off} $h2 {|and }$to9", "$ts {has been|was|got|were|is being|gets} $putting $to9{|| by $who3}", "$ts {has been|was} {taken|moved} {out of|from|off} $h2 and $putting $to9", "$to9 {went|goes|go} $ts", "$ts{, with everything in it,|, contents and all,| and all that is in it|, along with its contents,} {went|was moved|has gone} $to9", "$ts {left|came out of} $h2 and {went|moved} $to9", "$who3 {moves|takes|carries|puts|brings} $ts $to9", "$ts {has been|was} {relocated|rehomed|carted off|sent off|returned} $to9"]}
    - {weight: 1.6, calls: ["put $ts | with $p2"], says: ["$p2 {is looking after|is minding|is using|has borrowed|went off with|walked off with|has hold of|holds|carries|keeps|snatched|received|ended up with|takes|picks up|is in possession of|found|made off with} $ts", "$has {gave|handed|passed|lent|loaned|entrusted|threw|posted} $ts {|over |back }to $p2", "$has left $ts with $p2", "$ts {went|was given|was handed|was lent|has passed} to $p2", "$who3 {gave|handed|passed|lent|gives} $p2 $ts"]}
    - {weight: 0.4, calls: ["drop $t"], says: ["$who2 {left|dropped|put|set down|abandoned} $t {there|behind|down there}", "$who2 {drops|puts down|no longer has|isn't carrying} $t"]}
    - {weight: 2, calls: ["swap $one1 | $one2"], says: ["$one1 and $one2 {have|were|just|then|now|} {changed|switched|swapped|traded|exchanged|flipped|reversed} {places|positions|spots|locations|seats|around|over|round}", "$has {made|let|had} $one1 and $one2 {swap|trade|change|switch} places", "$has {did|made} a {swap|switch|trade} {of|between} $one1 and $one2", "$has {shuffled|flipped|reversed|transposed|switched around|swapped over|swapped round|changed over} $one1 and $one2", "$one1 {took|takes} the place of $one2{,|} and {vice versa|the reverse}", "$one1 {swaps|trades|switches|changes|exchanges} {places |positions |}with $one2", "$one1 and $one2 {are now in each other's places|took each other's place|get swapped|are exchanged|switch}", "{a swap|swap|another swap|next swap}{:|,} $one1 {and|with} $one2", "$who3 {swaps|switches|exchanges} $one1 {and|with} $one2"]}
    - {weight: 0.6, calls: ["swap $kinds $tag1 | $tag2"], says: ["$kinds $tag1 and $tag2 {were swapped|swapped places|changed places|got switched|trade places|are swapped}"]}
    - {weight: 0.9, calls: ["pour $h2 | $at9"], says: ["{everything|all the stuff|whatever} that was {in|on} $h2 is {now |}$at9", "the contents of $h2 {are now|ended up|went|were put} $at9", "$has {put|dumped|laid|spread|left} {the contents of|everything from|everything in} $h2 $at9", "$has {cleared out|emptied|unpacked} $h2 and put {everything|it all} $at9"]}
    - {weight: 1.6, calls: ["count $some | $h2"], says: ["{we're down to|i make it|you'll find|i can see|we start with|there should be|there remain|i've counted|we've still got|i have|we currently have|there are exactly|there are still|at last count there were|a recount shows|i keep|it turns out there are} $some {in|on} $h2", "$h2 {currently holds|is holding|is down to|is stocked with|actually has|really contains|still has|started with|comes with|is filled with|now contains|stores|carries} $some", "$some {are sitting|are stored|are kept|lie|live|can be found|are waiting|are packed} {in|on} $h2", "$h2{:|,} $some", "{inside|in} $h2 {i counted|you'll find|sit|lie} $some"]}
    - {weight: 0.4, calls: ["count $few $plural | $h2"], says: ["the {number|count} of $plural {in|on} $h2 is {now |}$few"]}
    - {weight: 0.3, calls: ["count $some | $cn's"], says: ["the $cn's got $some{| in it}"]}
    - {weight: 1.6, calls: ["add $more | $h2"], says: ["$has $anyverb $more {in|into|on|onto|to} $h2", "$more {have gone|got put|were dropped|landed|arrived|were placed|have been put|came|go|joined the others} {in|into|on} $h2", "$h2 {received|gets|has gained|was topped up with} $more", "$who3 {adds|puts|drops|brought|contributed} $more {to|in|into} $h2", "{in went|in go} $more, {into|in} $h2"]}
    - {weight: 1.8, calls: ["take $less | $h2"], says: ["$has {nicked|swiped|fished|lifted|withdrew|snatched|got|helped myself to|cooked|sold|spent|gave away|threw out|binned|used up|scooped|plucked|fetched|extracted|subtracted|snacked on|had|lost|cracked|finished|$word{ed}} $less {from|out of|off} $h2", "$less {disappeared|vanished|came out|went missing|fell|were sold|got used|have gone|left|rolled} {from|out of} $h2", "$has {ate|used|removed|took} $less {in|that were in|on} $h2", "$who3 {takes|eats|removes|uses} $less {from|out of} $h2", "{from|out of} $h2{,|} $has {took|removed|ate} $less"]}
    - {weight: 0.3, calls: ["take $few $plural | $h2"], says: ["$h2 {has|holds} $few {fewer|less} $plural", "there are $few fewer $plural in $h2"]}
    - {weight: 0.6, calls: ["take $less | anywhere"], says: ["$less {were eaten|got eaten|were used|broke|went off|were thrown away|are gone|got lost|were sold|have been used}", "{someone|somebody|the kids|the dog|they} {ate|used|took|stole} $less"]}
    - {weight: 0.9, calls: ["shift $less | $who2 | $who3"], says: ["$who2 {gave|handed|passed|lent|gives|sent|paid|threw|offered} $who3 $less", "$who2 {gave|handed|passes|donated|gives} $less to $who3", "$who3 {received|gets|was given|won} $less from $who2"]}
    - {weight: 0.7, calls: ["shift $less | $h2 | $h3"], says: ["$has $anyverb $less {from|out of} $h2 {to|into|onto} $h3", "$has took $less {from|out of} $h2 and {put|dropped|placed|added} them {in|into|on|to} $h3", "$less {from|in} $h2 {went|were put|ended up} {in|into} $h3"]}
    - {weight: 1.6, calls: ["is $anything | $altered"], says: ["{i've|i have|we've|i just|i've just|$who3 has|someone|i finally|i remembered to say i} $altered $anything{||$aside}", "$anything {has been|was|got|is now|has just been} $altered{|| by $who3| again}"]}
    - {weight: 1.2, calls: ["is $anything | $condition"], says: ["$anything {has been left|stands|remains|stays|is standing|became|went|has gone|turned out|appears to be|is definitely|is back|ended up|starts out|is currently|is all|is very} $condition", "{i found|$who3 left|we keep|i got|i noticed that} $anything $condition", "$anything {isn't|is not} $condition2{| any more}{,|;} {it's|it is} $condition"]}
    - {weight: 0.3, calls: ["is $device's | $switch"], says: ["the $device's $switch"]}
    - {weight: 0.9, calls: ["set $t | colour | $tint2"], says: ["$has {resprayed|recoloured|stained|made|turned|painted|spray-painted} $t $tint2", "$t {has been painted|was dyed|got painted|is actually|is really|happens to be|comes in} $tint2", "$t is {a |bright |}$tint2 {one|colour|in colour}"]}
    - {weight: 1.2, calls: ["set $secret | is | $code"], says: ["{the|our|the new|my} $secret {is|is|is now|has changed to|was reset to} $code"]}
    - {weight: 0.5, calls: ["set $one | weight | $mass"], says: ["$one {weighs in at|tips the scales at|has a mass of|weighed|comes to|is about|measures} $mass", "{i weighed|we weighed} $one{:|,| at|, and it is} $mass"]}
    - {weight: 0.7, calls: ["set $who | $dwell{s} | $town"], says: ["$who $dwell{s} {in|at} {the |}$town"]}
    - {weight: 0.7, calls: ["link $p | $bond | $liked2"], says: ["$p is {|very |also }$bond $liked2"]}
    - {weight: 1.3, calls: ["rank $one1 | $greater | $one2"], says: ["$one1 {is|seems|looks|turns out to be|must be|is definitely|is clearly|is still|was|is actually|happens to be} {|far |way |a little |a good deal |somewhat |quite a bit |$k years |considerably }$greater than $one2{|| is}", "{next to|beside|against} $one2, $one1 is $greater", "{i find|i think|we found} $one1 $greater than $one2"]}
    - {weight: 10, calls: ["put $ts | $at9"], says: ["$ts $lies $at9", "$ts {is|are} $at9", "$ts {is|are} $at9", "$has $placed $ts $at9", "$has $placed $ts $at9", "$has $placed $ts $at9", "{you'll find|you can find|you will see} $ts $at9", "$at9 {is|are|there's|you'll find|i keep|sits|i put} $ts", "{putting|placing|leaving} $ts $at9", "{the place for|the location of|the new home of} $ts is $at9", "$at9 is where {i keep|i left|we put} $ts"]}
    - {weight: 0.4, calls: ["put $tn's | $at9"], says: ["{the|my} $tn's $at9"]}
    - {weight: 0.3, calls: ["put $tn | $at9"], says: ["$tn{:| -| is|} $at9"]}
    - {weight: 1.2, calls: ["put $tn | $at9"], says: ["{there is|there's|there are|there is also|i have|we've got} {a|an|some|a} $tn $at9", "{a|some} $tn is $at9", "$has $placed a $tn $at9"]}
    - {weight: 5.5, calls: ["put $ts | $to9"], says: ["$has $moved $ts $to9", "$has $moved $ts $to9", "$has $moved $ts {from|out of|off} $h2 $to9", "$has $moved $ts $to9 from $h2", "$ts {was|has been|were|got|have been} {moved|taken|carried|brought|transferred} $to9", "$ts {went|has gone|moved|has moved|goes|made its way|rolled|fell} $to9", "{moving|carrying|taking} $ts $to9", "$ts {went|was moved|moved} from $h2 $to9"]}
    - {weight: 2, calls: ["put $t | $at9"], says: ["$has {took|got|pulled|lifted|removed|fished|grabbed} $t {out of|from|off} $h2 and $placed {it|them} $at9", "$has {picked up|grabbed|took|got} $t and $placed {it|them} $at9", "$t {is|are} $at9{,|} {not|and not|rather than|instead of} {in|on} $h2", "$t {isn't|is not|aren't|is no longer|are not} {in|on} $h2{| any more| anymore| after all}{,|;|.} {it's|it is|they're|they are|but} $at9", "i said $t was {in|on} $h2{,|} but {it's|it is really|they are} $at9", "$t used to be {in|on} $h2{,|} but {now it's|it is now|now they're} $at9"]}
    - {weight: 1, calls: ["put $its | $at9"], says: ["$its {is|are|is now|is really|went} $at9", "$has $placed $its $at9"]}
    - {weight: 0.5, calls: ["put it's | $at9"], says: ["it's {|now |actually }$at9"]}
    - {weight: 0.2, calls: ["put they're | $at9"], says: ["they're {|now |actually }$at9"]}
    - {weight: 0.6, calls: ["put $its | $to9"], says: ["$has $moved $its $to9"]}
    - {weight: 0.3, calls: ["put $t | in it"], says: ["$has $placed $t {in|inside|into} it", "$t {is|are} {in|inside} it"]}
    - {weight: 0.3, calls: ["put $t | in there"], says: ["$has $placed $t {in |}there{| too}", "$t {is|are} {in |also |}there"]}
    - {weight: 1, calls: ["put $t | in $c8", "put $c8 | $at2"], says: ["$t {is|are} in $c8{, which is| that is|| } $at2", "$has $placed $t in $c8 $at2"]}
    - {weight: 0.5, calls: ["put $t | on $sn", "put $sn | in $room2"], says: ["$t {is|are} on the $sn{, which is||} in the $room2", "$has $placed $t on the $sn in the $room2"]}
    - {weight: 0.5, calls: ["put $t1 | $at1", "put $t2 | $at2"], says: ["$has $placed $t1 $at1 and $t2 $at2", "$t1 is $at1{,| and} $t2 $at2"]}
    - {weight: 1.3, calls: ["put $ts | in $c2"], says: ["$c2 {contains|holds|now holds|now contains} $ts", "$c2 has $ts {in it|inside}", "{in|inside} $c2 {is|are|there is} $ts", "$has {packed|loaded|filled} $c2 with $ts", "$has {added} $ts to $c2"]}
    - {weight: 0.3, calls: ["put $t | under $covering2"], says: ["$covering2 {covers|hides|is covering|is hiding} $t", "$has {covered|hid} $t with $covering2"]}
    - {weight: 0.4, calls: ["put $tn | in $room2"], says: ["the $room2 {has|contains} a $tn", "in the $room2 {there is|we have} a $tn"]}
    - {weight: 2.4, calls: ["put $ts | with $p2"], says: ["$p2 {has|has|took|picked up|grabbed|borrowed|is holding|is carrying|got|has got|has taken|now has|is wearing|pocketed|collected} $ts", "$p2 {took|picked up|grabbed|got} $ts {from|off|out of} $h3", "$has {gave|handed|passed|lent|returned|sold} $ts to $p2", "$has {gave|handed|passed|lent} $p2 $ts", "$ts {is|are} with $p2", "$ts {was|were} {taken|borrowed|picked up} by $p2"]}
    - {weight: 0.7, calls: ["put $ts | with me"], says: ["i {have|took|picked up|grabbed|am holding|am carrying} $ts{|| with me}", "$p2 {gave|handed|passed} me $ts", "$p2 gave $ts {back |}to me", "$ts {is|are} with me"]}
    - {weight: 1.8, calls: ["put $mover | in $room2"], says: ["$mover {is|is now|is sleeping|is working|is waiting|is back} in the $room2", "$mover {went|moved|walked|has gone|ran|travelled|journeyed|went back|wandered|came|headed|returned} {to|into} the $room2", "$mover {entered|left the $room3 for} the $room2"]}
    - {weight: 0.3, calls: ["put me | in $room2"], says: ["{i went to|i am in|i'm in|i moved to|i walked into} the $room2"]}
    - {weight: 0.4, calls: ["put $t | with $who2", "put $who2 | in $room3"], says: ["$who2 {took|picked up|grabbed} $t and {went|walked|headed} to the $room3"]}
    - {weight: 0.5, calls: ["put $room1 | $beside2"], says: ["the $room1 is $beside2"]}
    - {weight: 1.6, calls: ["lose $ts"], says: ["$has {took|removed|pulled|got|lifted} $ts {out of|from|off|out of} $h2", "$ts {is no longer|are no longer|isn't|is not|aren't} {in|on} $h2{| any more| anymore}", "$has {lost|misplaced|mislaid} $ts", "$ts {is|are|has gone|went} missing", "$ts {was|were} {removed|taken} {from|out of} $h2", "$has {moved} $ts somewhere{| else}", "i don't know where $ts {is|are}{| now}"]}
    - {weight: 0.6, calls: ["drop $t"], says: ["$p2 {dropped|put down|let go of|set down|discarded} $t{|| there}", "$p2 {put|set} $t down", "i {dropped|put down} $t"]}
    - {weight: 1, calls: ["gone $ts"], says: ["$has {threw away|threw out|ate|drank|finished|used up|sold|got rid of|binned|gave away|recycled|burned} $ts", "$has {threw|gave|chucked} $ts {away|out}", "$ts {is gone|has been thrown away|was eaten|has been sold}"]}
    - {weight: 4, calls: ["swap $duo"], says: ["$has {swapped|swapped|switched|exchanged|traded|interchanged} $duo{||| around| over| round}", "$has {swapped|switched|exchanged} the {places|positions|locations} of $duo", "{swapping|switching|exchanging} $duo"]}
    - {weight: 1.5, calls: ["swap $one1 | $one2"], says: ["$one1 and $one2 {swapped|switched|traded|changed|exchanged|have swapped|have traded|swap} {places|places|spots|positions|rooms}", "$one1 and $one2 {were|have been|got|are} {swapped|switched|exchanged}", "$one1 {swapped|switched|traded|changed} places with $one2", "$one1 {was|got} {swapped|switched} {with|for} $one2", "$has {put} $one1 where $one2 was{,|} and {vice versa|the other way round}"]}
    - {weight: 0.8, calls: ["trade $c1 | $c2"], says: ["$has {swapped|switched|exchanged} {the contents of|what was in|what's in|the things in|everything in} $c1 {and|with|with the contents of|with what was in} $c2", "the contents of $c1 and $c2 {were|have been} {swapped|exchanged}"]}
    - {weight: 1.4, calls: ["pour $h2 | $to9"], says: ["$has {emptied|tipped|poured|dumped|unpacked|unloaded|emptied out} $h2 $to9", "$has {moved|transferred|took|tipped|shifted} {everything|all the things|the contents|whatever was|all the stuff} {from|in|of|on} $h2 $to9", "{everything|all that was} {in|from|on} $h2 {went|was moved|has gone} $to9", "$h2 was {emptied|tipped} $to9"]}
    - {weight: 4, calls: ["is $subject | $condition"], says: ["$subject {is|is|are|is now|was left|is still|got|has become|seems|looks|is completely|are both} $condition", "$subject {is|are} $condition", "$has {left} $subject $condition", "$subject is $condition{,|} not $condition2"]}
    - {weight: 2.8, calls: ["is $subject | $altered"], says: ["$has $altered $subject", "$has $altered $subject", "$subject {has been|was|got|were} $altered"]}
    - {weight: 0.5, calls: ["is $subject | $switch"], says: ["$has {turned|switched} $subject {|back }$switch"]}
    - {weight: 0.4, calls: ["is $its | $altered"], says: ["$has $altered $its"]}
    - {weight: 0.3, calls: ["is $who | $adjective"], says: ["$who is {|a |very }$adjective"]}
    - {weight: 0.9, calls: ["not $subject | $condition"], says: ["$subject {is not|isn't|is no longer|aren't|are not} $condition{|| any more| anymore| yet}"]}
    - {weight: 2, calls: ["set $t | colour | $tint2"], says: ["$t {is|is|are|is now|is painted|is coloured|turned} $tint2", "$has {painted|dyed|repainted|sprayed|coloured} $t $tint2", "the {colour|color} of $t is $tint2", "$t is $tint2{,|} not $tint3"]}
    - {weight: 1.2, calls: ["set $t | owner | $p2"], says: ["$t {belongs to|belong to|is owned by|now belongs to|is the property of} $p2", "$p2 {owns|is the owner of|now owns} $t"]}
    - {weight: 0.3, calls: ["set $t | owner | $who2's"], says: ["$t {is|are} $who2's"]}
    - {weight: 0.2, calls: ["set $t | owner | me"], says: ["$t {is mine|belongs to me|are mine}"]}
    - {weight: 1.6, calls: ["set $who's | $trait | $value2"], says: ["$who's $trait {is|is|is now|has changed to|is actually} $value2"]}
    - {weight: 0.7, calls: ["set $t | $trait | $value2"], says: ["the $trait {of|for} $t is $value2"]}
    - {weight: 0.8, calls: ["set me | $trait | $value2"], says: ["my $trait {is|is now} $value2"]}
    - {weight: 0.3, calls: ["set me | name | $who"], says: ["{my name is|i'm called|call me|my name's|i am called} $who"]}
    - {weight: 0.4, calls: ["set $pet | name | $who"], says: ["{the|my|our} $pet{ is called| is named} $who"]}
    - {weight: 0.3, calls: ["set $who2's | $relative | $who1"], says: ["$who1 is $who2's $relative"]}
    - {weight: 1.1, calls: ["set $topic | is | $value2"], says: ["{the|our|the new} $topic {is|is|is now|has changed to} $value2", "$has {changed|set} the $topic to $value2"]}
    - {weight: 0.6, calls: ["set $topic | is | $moment"], says: ["{the|my|our} $topic {is|is|starts|will be|is now} $moment"]}
    - {weight: 1, calls: ["set $one | weight | $mass"], says: ["$one {weighs|weighs|now weighs|weighs about|has a weight of|is|comes in at} $mass", "the weight of $one is $mass"]}
    - {weight: 0.3, calls: ["set $one | height | $span"], says: ["$one is $span {tall|high}"]}
    - {weight: 0.2, calls: ["set $one | length | $span"], says: ["$one is $span long"]}
    - {weight: 0.3, calls: ["set $who | age | $n"], says: ["$who {is|just turned|is now} $n{| years old}"]}
    - {weight: 0.3, calls: ["set $t | price | $cost"], says: ["$t {costs|cost|is priced at} $cost"]}
    - {weight: 0.2, calls: ["set $t | material | $made"], says: ["$t is made {of|from} $made"]}
    - {weight: 1.4, calls: ["link $p | $tie | $liked2"], says: ["$p {|||also |really |now }$tie $liked2"]}
    - {weight: 0.3, calls: ["link $p | $tie | $liked2 , $liked3"], says: ["$p $tie $liked2 and $liked3"]}
    - {weight: 0.4, calls: ["link me | $stem | $liked2"], says: ["i {||really |also }$stem $liked2"]}
    - {weight: 0.5, calls: ["link $p | $bond | $liked2"], says: ["$p is $bond $liked2"]}
    - {weight: 0.4, calls: ["unlink $p | $stem | $liked2"], says: ["$p {doesn't|does not} $stem $liked2{|| any more| anymore}"]}
    - {weight: 0.2, calls: ["unlink $p | $tie | $liked2"], says: ["$p no longer $tie $liked2"]}
    - {weight: 3, calls: ["count $some | $h2"], says: ["{there are|there are|there's|there are now|there are only|there are actually|we have|i counted|i count|we keep|i see|there were|i've got} $some {in|in|on|left in|inside} $h2", "$h2 {has|holds|contains|now has|only has|starts with|has got} $some{|| in it| left}", "$some {are|sit|remain|are left|are lying} {in|on} $h2", "{in|on} $h2 {there are|are|we have} $some", "there are $some in $h2{,|} not $few3"]}
    - {weight: 0.4, calls: ["count $some1 | $h3", "count $some2 | $h3"], says: ["there are $some1 and $some2 {in|on} $h3", "$h3 {has|holds|contains} $some1 and $some2"]}
    - {weight: 1, calls: ["count $some | $hasit"], says: ["$hasit $some{|| left}"]}
    - {weight: 0.4, calls: ["count $some | anywhere"], says: ["there {are|are only|are just} $some{| left}", "{only |}$some {remain|are left}"]}
    - {weight: 0.3, calls: ["count 0 $plural | $h2"], says: ["there {are no|are no more|aren't any} $plural {|left }{in|on} $h2", "$has {took|ate|used} all the $plural {from|in|out of} $h2"]}
    - {weight: 0.1, calls: ["count 0 $plural | anywhere"], says: ["{we're out of|we ran out of|there are no more} $plural"]}
    - {weight: 2.6, calls: ["add $more | $h2"], says: ["$has {added|added|put|put|dropped|placed|tossed|threw|popped|stuck|packed} $more {to|in|into|on} $h2", "$more {went|were added|were put|got added|have been added} {to|into|in} $h2", "$has {bought|got} $more {and put them in|for} $h2", "{adding|putting} $more {to|in} $h2", "$h2 {got|gained} $more", "$has {topped up|restocked} $h2 with $more"]}
    - {weight: 0.5, calls: ["add $more | me"], says: ["{i|we} {bought|got|found|received|picked|won|baked} $more"]}
    - {weight: 0.5, calls: ["add $more | $who2"], says: ["$who2 {bought|got|found|received|picked|won|gets|buys} $more"]}
    - {weight: 0.3, calls: ["add $more | anywhere"], says: ["$has {added} $more", "$more {arrived|were delivered}"]}
    - {weight: 2.4, calls: ["take $less | $h2"], says: ["$has {took|took|removed|ate|used|grabbed|pulled|borrowed|stole|drank|picked|pinched} $less {from|out of|off} $h2", "$less {were|was|got|have been} {taken|removed|eaten|used} {from|out of} $h2", "{taking|removing} $less from $h2", "$h2 lost $less", "$has {took out} $less from $h2", "$less {in|from} $h2 {went bad|broke|are gone}"]}
    - {weight: 0.3, calls: ["take 1 $single | $h2"], says: ["$has {took|ate|removed|used} {a|an} $single {from|out of} $h2"]}
    - {weight: 0.3, calls: ["take 1 $single | anywhere"], says: ["$has {ate|used|broke|drank} {a|an} $single"]}
    - {weight: 0.8, calls: ["take $less | me"], says: ["{i|we} {ate|used|lost|sold|broke|drank|spent|threw away|gave away|used up} $less"]}
    - {weight: 0.7, calls: ["take $less | $who2"], says: ["$who2 {ate|used|lost|sold|broke|drank|spent|threw away|eats|loses} $less"]}
    - {weight: 1.8, calls: ["shift $less | $h2 | $h3"], says: ["$has {moved|transferred|shifted|took|carried|put|tipped} $less {from|out of} $h2 {to|into|onto|over to|and put them in} $h3", "$less {went|were moved|moved} from $h2 {to|into} $h3", "$has {moved|put} $less {to|into} $h3 from $h2"]}
    - {weight: 0.3, calls: ["shift $less | anywhere | $h3"], says: ["$has {moved|transferred|shifted} $less {to|into} $h3"]}
    - {weight: 0.6, calls: ["shift $less | $who2 | $who3"], says: ["$who2 {gave|handed|passed|lent|gives|sold} {$less to $who3|$who3 $less}", "$who3 {took|got|borrowed} $less from $who2"]}
    - {weight: 0.3, calls: ["shift $less | me | $who3"], says: ["i {gave|handed|lent} {$less to $who3|$who3 $less}"]}
    - {weight: 0.2, calls: ["shift $less | $who2 | me"], says: ["$who2 {gave|handed|lent} {me $less|$less to me}"]}
    - {weight: 2.6, calls: ["rank $one1 | $greater | $one2"], says: ["$one1 {is|is|are|is much|is a bit|is slightly|is even|feels|is a lot} $greater than $one2", "compared {to|with} $one2, $one1 is $greater", "of $one1 and $one2, $one1 is {the |}$greater"]}
    - {weight: 0.8, calls: ["rank $one1 | $outdoes | $one2"], says: ["$one1 $outdoes than $one2"]}
    - {weight: 0.15, calls: ["rank $one1 | more weight | $one2"], says: ["$one1 outweighs $one2"]}
    - {weight: 0.3, calls: ["rank $one1 | less $so | $one2"], says: ["$one1 {is not|isn't} {as|so} $so as $one2"]}
    - {weight: 0.4, calls: ["rank $one1 | same $so | $one2"], says: ["$one1 is {|just |exactly }as $so as $one2", "$one1 and $one2 are equally $so"]}
    - {weight: 0.4, calls: ["rank $one1 | same $measure | $one2"], says: ["$one1 {has|is} the same $measure as $one2", "$one1 and $one2 {have|are} {the same|equal in|of equal} $measure"]}
    - {weight: 0.3, calls: ["rank $one1 | same weight | $one2"], says: ["$one1 weighs {the same as|as much as} $one2", "$one1 and $one2 weigh the same"]}
    - {weight: 0.5, calls: ["scale $one1 | $factor $so | $one2"], says: ["$one1 is $factor as $so as $one2"]}
    - {weight: 0.5, calls: ["scale $one1 | $factor $measure | $one2"], says: ["$one1 {is|has} $factor the $measure of $one2"]}
    - {weight: 0.3, calls: ["scale $one1 | $factor weight | $one2"], says: ["$one1 weighs $factor {as much as|what} $one2"]}
    - {weight: 1.5, calls: [keep], says: ["the {$somebody|bins|post|bus} {comes|goes out|arrives|leaves|calls} {on|every} $weekday", "to {reset|start|clean|open} the $device{,|} {hold|press|turn} the $tint {button|knob}{| twice| for $n seconds}", "the $device {makes a noise|only works|trips the fuse|beeps} when {it rains|the $opening is open|it is cold}", "$p {visited|called|phoned|wrote|won a prize|got married|is on holiday|is away} {yesterday|last week|until $weekday|in $month}", "{we|i} {need to|have to|should|must} {buy $stuff|call $who|pay the rent|water the plants}{| tomorrow| on $weekday}", "$p {usually|always|never} {wakes up|leaves|eats|comes home} {at $hour|early|late}", "{it's|it is|it was} {raining|sunny|snowing|a nice day}{| outside| today}", "the $room {gets|is usually} {cold|noisy|sunny} {at night|in the morning}", "the $room is {the second door on the $side|down the hall}", "{i|we} {had a good day|feel great|went to the cinema|slept badly}"]}
