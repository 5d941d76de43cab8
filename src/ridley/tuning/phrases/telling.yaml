# What all statements share, corrections, and news that fits no update.

words:
  tint: ["{red|blue|green|yellow|white|black|orange|purple|pink|brown|grey|silver|gold|cyan|beige|violet|dark blue|light green|turquoise|crimson|navy}"]
  tn: ["$noun", "$noun", "$noun", "$noun", "$noun", "$tint $noun", "$tint $noun", "$quality $noun", "{spare|car|house|reading|garden|school|work|winter|toy} $noun"]
  t: ["{the|the|the|the|my|my|our} $tn => $tn", "{the|the|the|the|my|my|our} $tn => $tn", "{the|the|the|my} $tn => $tn", "{the|the|the|my} $tn => $tn", "{the|the|the|my} $tn => $tn", "the $cn => $cn", "$labelled", "$who's $noun"]
  cn: ["$vessel", "$vessel", "$vessel", "$tint $vessel", "$quality $vessel", "{top|bottom|middle|left|right|kitchen|desk|shoe|lunch|fruit|gym|sewing|laundry} $vessel", "$household"]
  labelled: ["{box|cup|drawer|bag|shelf|bin|bowl|block|locker|crate|tray} {0|1|2|3|4|5|a|b|c|d|one|two|three}"]
  c: ["{the|the|the|the|my|a} $cn => $cn", "{the|the|the|my|her|his} $cn => $cn", "the $cn => $cn", "the $cn => $cn", "the $cn => $cn", "$labelled"]
  surface: ["{table|desk|shelf|sofa|bed|counter|floor|chair|bench|windowsill|tray|plate|piano|rug|stool|mantelpiece|nightstand|worktop|hook|dresser|sideboard|mat|ledge|rack|couch|stairs|wall|armchair|trolley}"]
  sn: ["$surface", "$surface", "$surface", "{kitchen|top|bottom|hall|dining|coffee|bedside|$quality|$tint} $surface"]
  p: ["$who", "$who", "$who", "$who", "my $relative => $relative", "the $somebody => $somebody"]
  anyone: ["i", "i", "i", "i", "we", "$who", "$who", "my $relative", "{someone|somebody|she|he|they|the $somebody|the kids}", "{my|our|the} {$relative|flatmate|cleaner|lodger|cousin|nephew|niece|partner|twins|children|movers|plumber|babysitter}", "{one of us|somebody else|a friend|a visitor|the others|you|$who and i}"]
  has: ["{i|i|i|we}{||||| just| have|'ve|'ve just| then| also}", "$anyone{||||| just| has| then| also| already}"]
  did: ["$has", "$has", "$has", "{i|we|$anyone} $manner", "{i've|we've|i have|i had|$who has} $manner", "{i|we|$anyone} {went and|went ahead and|came and|got up and|gave in and|stopped by and}", "{i've|we've|someone has|$who's} {gone and|just|now|since|already}"]
  manner: ["{just|then|also|finally|actually|carefully|quickly|gently|accidentally|simply|recently|quietly|eventually|apparently|probably|kindly|secretly|deliberately|hastily|neatly|later|now|already|only just|at last|promptly|foolishly|helpfully|briefly|first|once again}"]
  be: ["{is|is|is|are|was} {||now |still |currently |actually |really |definitely |probably |certainly |presently |already |also |once again |in fact |safely |apparently |of course |at last |usually |indeed |right now |as of today }"]
  been: ["{was|was|were|got|has been|has been|have been|is|gets|is being|had been} {|||then |just |now |later |finally |carefully |quickly |recently |accidentally |also }", "{has|have} {since|now|just|already|finally|recently} been"]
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
  lead: ["{remember that|remember,|remember|note that|note:|fyi|fyi,|by the way,|just so you know,|keep in mind that|don't forget that|for the record,|update:|heads up,|ok,|so|also,|oh, and|and|then|next,|after that,|later|now|now|this morning|a minute ago|earlier|today|meanwhile,|ridley,|hey robot,|make a note that|bear in mind|actually|actually,|no,|no wait,|correction:|sorry,|oops,|my mistake,|i was wrong,|in fact|i think|it turns out|guess what,|please note|you should know that|to start with,|finally,|memorise this:|listen,|i misspoke,|sorry, i got that wrong:|that was wrong,|scratch that,|let me correct that:|on second thought,|i was mistaken:|hang on,|small correction:|to be precise,|my bad,|i need to correct myself:|it seems that|apparently|at first|initially|at the start,|lastly,|a bit later|since then|in the meantime|right now|at the moment|currently|as of now|good news:|bad news,|just to let you know,|quick update,|one more thing:|last night|yesterday|after lunch|step $k:|$word,}", "{you'll want to know|you might like to know|you may want to note|it may help to know|i should mention|i should tell you|i forgot to say|i forgot to mention|i wanted to tell you|i ought to say|i can confirm|i can report|i noticed|i realised|i've just seen|i see|i hear|i gather|i believe|i reckon|i'm sure|i'm told|i'm afraid|i just remembered|i found out|it's worth knowing|it's worth noting|it looks like|it appears|it so happens|turns out|be aware|take note|please be advised|let it be known|the news is|the thing is|the truth is|word is|$who says|$who tells me|$who mentioned|rumour has it}{ that||,|:}", "{before i forget|while i remember|in case you wondered|in case anyone asks|if you must know|for what it's worth|for future reference|for your records|as you may know|as it happens|as far as i know|as things stand|believe it or not|come to think of it|to be clear|to be honest|to begin with|to recap|on reflection|on checking|on top of that|after a while|after some thought|after dinner|shortly afterwards|soon after|moments later|a while back|some time ago|just now|just then|this afternoon|this evening|on $weekday|at $hour|at present|at this point|for now|from now on|these days|once again|in the end|last of all|secondly|anyway|besides|however|incidentally|luckily|sadly|oddly enough|of course|well|right|look|hey|ah|oh|um}{,|,|}", "{wait|hold on|hang on|no|oh no|oops|whoops|sorry|apologies|my apologies|silly me|oh dear|ah|actually}{,|.|!} {i had that wrong|i got it wrong|i got mixed up|i muddled that|i told you wrong|that's not right|that isn't so|that was a mistake|i made a mistake|i was confused|let me fix that|ignore what i said|i remembered wrongly|my memory failed me}{:|,|.|;| -}"]
  tail: ["$aside", "{ now| now| again| today| this morning| just now| for now| a moment ago| yesterday| at the moment| earlier|, by the way|, remember that|, ok?| instead| as well| too| after lunch| for safekeeping| last night|, just so you know| these days| right now}", "{ at present| for the moment| for the present| as of now| as we speak| as things stand| from now on| nowadays| this afternoon| this evening| last week| a while ago| a little earlier| just then| afterwards| next| once again| in the end| at last| all along| after all| anyway| though| of course| for sure| for good| for a change| as planned| as promised| as you asked| like before| without telling me| before i left| while you were away| when nobody was looking| so it won't get lost| to be safe}", "{,| -|;} {i think|i believe|i'm told|i'm afraid|i promise|apparently|honestly|actually|sorry|you know|you see|mind you|if i remember rightly|if you're wondering|in case you need to know|for your information|don't forget|keep that in mind|please note|got it?|all right?|thanks}"]

notations:
  updates:
    - {weight: 11, calls: ["$statement"], says: ["$statement"]}
    - {weight: 4, calls: ["$statement"], says: ["$lead $statement"]}
    - {weight: 2.6, calls: ["$statement"], says: ["$statement$tail", "$statement$tail", "$lead $statement$tail"]}
    - {weight: 2, calls: ["$statement1", "$statement2"], says: ["$statement1{ and|, and|.|.|,|;|, then| and then| but|, while|. then} $statement2"]}
    - {weight: 0.3, calls: ["$statement1", "$statement2", "$statement3"], says: ["$statement1{,|.} $statement2{, and| and|.} $statement3"]}
    - {weight: 0.5, calls: ["$statement1"], says: ["{$errand|$peek|this is the $room}{,|.| and|| and remember that} $statement1", "$statement1{,|.|, so} {$errand|$peek}"]}
    - {weight: 0.3, calls: ["meant $spelt1 | $spelt2"], says: ["{no wait,|sorry,|actually} {there are|it was|i took|i added|make that} $spelt1{,|} not $spelt2"]}
    - {weight: 0.8, calls: [nothing], says: ["{|no, |sorry, |now |actually }{$errand|$go the $place|$go the $place|$peek|$deed|stop|carry on|never mind, go home|the other one}"]}
    - {weight: 0.8, calls: ["meant $amended | last"], says: ["{sorry,|no,|oops,|oops,|whoops,|my bad,|hold on,|i misspoke,|wait,|my mistake,|correction:||actually,|hang on,} {i meant|i mean|make that|that should be|i should have said|i meant to say|it was|} $amended{|| instead}"]}
    - {weight: 0.45, calls: ["meant $amended1 | $amended2"], says: ["{sorry,|no,|oops,|correction:||actually,} {i meant|it was|that was|make that|} $amended1{,|} {not|rather than|instead of} $amended2", "{sorry, |no, |}{not|it wasn't|i didn't mean} $amended2{,| but|, i meant|, it was} $amended1"]}
    - {weight: 0.3, calls: [undo], says: ["{scratch that|that was wrong|ignore that|undo that|i take that back|that never happened|disregard what i just said|forget i said that|that's not true|strike that last one|i didn't do that after all|ignore my last statement|that {swap|move} didn't happen}{||, i was wrong|, sorry|, my mistake}"]}

  statement:
    - {weight: 0.8, calls: [keep], says: ["{the $pet|$who} {needs|gets|takes|has|must have} {his|her|a} {pill|walk|bath|nap|dinner} {at $hour|every $weekday|after lunch|twice a day}", "{the|our} $device {should|must|needs to} be {serviced|descaled|checked} {every month|in $month|before $weekday}"]}
    - {weight: 1.5, calls: [keep], says: ["the {$somebody|bins|post|bus} {comes|goes out|arrives|leaves|calls} {on|every} $weekday", "to {reset|start|clean|open} the $device{,|} {hold|press|turn} the $tint {button|knob}{| twice| for $n seconds}", "the $device {makes a noise|only works|trips the fuse|beeps} when {it rains|the $opening is open|it is cold}", "$p {visited|called|phoned|wrote|won a prize|got married|is on holiday|is away} {yesterday|last week|until $weekday|in $month}", "{we|i} {need to|have to|should|must} {buy $stuff|call $who|pay the rent|water the plants}{| tomorrow| on $weekday}", "$p {usually|always|never} {wakes up|leaves|eats|comes home} {at $hour|early|late}", "{it's|it is|it was} {raining|sunny|snowing|a nice day}{| outside| today}", "the $room {gets|is usually} {cold|noisy|sunny} {at night|in the morning}", "the $room is {the second door on the $side|down the hall}", "{i|we} {had a good day|feel great|went to the cinema|slept badly}"]}
