# Questions, and the queries that they come to.

words:
  greatest: ["heaviest => more weight", "lightest => less weight", "heaviest => more weight", "lightest => less weight", "{biggest|largest} => more size", "smallest => less size", "{tallest|highest} => more height", "shortest => less height", "longest => more length", "oldest => more age", "{youngest|newest} => less age", "fastest => more speed", "slowest => less speed", "{most expensive|dearest} => more price", "cheapest => less price", "{warmest|hottest} => more warmth", "coldest => less warmth", "$oddest => more $oddest"]
  extreme: ["{greatest|highest|most|biggest} => more", "{least|lowest|smallest} => less"]
  oddest: [loudest, brightest, softest, widest, strongest, sweetest, deepest]
  outdo: ["weighs the most => more weight", "weighs {the |}least => less weight", "weighs most => more weight", "costs the most => more price", "costs {the |}least => less price"]
  period: ["{|so far|recently|lately|while i was out|earlier} => lately", "{today|all day|with your day} => today", "today", "{this morning|in the morning|before lunch} => morning", "this morning => morning", "{this afternoon|after lunch} => afternoon", "{this evening|tonight} => evening", "{last night|overnight|during the night} => night", "yesterday", "{in the last hour|over the past hour} => hour", "{this week|in the last few days} => week"]
  exploit: ["go to the $place", "visit the $room", "find {the|my} $thing", "turn $side", "drive to $a, $b", "$routinename", "look for the $thing", "say $line", "follow me", "drive a square", "check the $room", "move"]
  operation: ["{plus|+|and|added to} $big => then plus $big", "{minus|-|less|take away} $big => then minus $big", "{times|*|x|multiplied by|×} $big => then times $big", "{divided by|/|over|÷} $k => then over $k", "squared => then power 2", "{plus|+} $big => then plus $big", "{times|*} $k => then times $k", "{to the power of|^} $k => then power $k"]
  reckon: ["{what is|what's|how much is|calculate|work out|compute|what do you get for|}"]
  stretch: [days, days, days, weeks, hours, minutes]
  located: ["$t", "$t", "$t", "$t", "$t", "$t", "$p", "the $place => $place", "$its"]
  richly: ["more", "more", "{fewer|less} => less"]
  tested: ["$t", "$t", "the $opening => $opening", "the $device => $device", "$who", "the $room $device => $room $device"]
  plainly: [open, closed, "shut => closed", "on", "off", clean, dirty, full, wet, dry, locked, unlocked, broken, working, hot, cold, asleep, "$adjective", "$tint", "{switched|turned} $switch => $switch"]
  sorts: ["$plural", "$plural", "{doors|windows|lights|blocks|boxes|cups|rooms}", "{block|box|bag|door|cup|parcel|ball}"]
  seeable: ["the $pet => $pet", "$t", "$t", "$p", "a $tn => $tn"]
  quiz: ["{do you remember|do you know|remind me|tell me|can you tell me|any idea|i forget|could you remind me|do you recall|i wonder|i'd like to know|please tell me|let me know|i can't remember|would you happen to know}"]
  asked: ["{after all of that,|after those moves,|at the end of it all,|at this point,|as things stand,|given all that,|with that in mind,|in that case,|by the way,|just checking:|one question:|out of interest,|let's see,|now then,|well,|okay so|finally,|lastly,|i've lost track.|i forget.|test time:|be honest,}", "{so|ok,|now,|and|quick question:|ridley,|hey,|robot,|remind me,|tell me,|right,|after all that,|question:|then|from memory,|sorry,|do you remember,}"]
  asktail: ["{ at present| by now| as things stand| as of now| currently| today| now, then| after those changes| after the swaps| at the end| altogether| for me|, do you think|, do you remember|, can you say|, if you know|, would you say|, any idea|, by the way|, ridley}", "{ now| now| right now| at the moment| currently| again|, please| exactly| at this point| these days|, do you know| in the end| after all that| then}"]

notations:
  queries:
    - {weight: 12, calls: ["$enquiring"], says: ["$enquiring"]}
    - {weight: 2, calls: ["$enquiring"], says: ["$asked $enquiring"]}
    - {weight: 2.5, calls: ["$enquiring"], says: ["$enquiring$asktail"]}
    - {weight: 0.3, calls: ["where $t1", "where $t2"], says: ["where are $t1 and $t2", "where is $t1{,|} and where is $t2"]}
    - {weight: 0.2, calls: ["many $plural1 | $h3", "many $plural2 | $h3"], says: ["are there more $plural1 or $plural2 in $h3", "how many $plural1 and $plural2 are in $h3"]}
    - {weight: 0.15, calls: ["get $pet's | name"], says: ["{what is|what's} {the|my} $pet's name"]}
    - {weight: 0.15, calls: ["get $noun's | colour"], says: ["{what is|what's} {the|my} $noun's {colour|color}"]}
    - {weight: 2.2, calls: ["$sum"], says: ["$sum"]}

  sum:
    - {weight: 1.2, calls: ["number $big1", "$operation2"], says: ["$reckon $big1 $operation2"]}
    - {weight: 0.3, calls: ["number $big1", "$operation2", "$operation3"], says: ["$reckon $big1 $operation2 $operation3"]}
    - {weight: 0.2, calls: ["number $big1", "then plus $big2"], says: ["{add|add up|sum|what is the sum of} $big1 {and|to} $big2"]}
    - {weight: 0.15, calls: ["number $big1", "then minus $big2"], says: ["{subtract|take} $big2 from $big1"]}
    - {weight: 0.15, calls: ["number $big1", "then times $big2"], says: ["{multiply $big1 by|what is the product of $big1 and} $big2"]}
    - {weight: 0.1, calls: ["number $big1", "then over $k"], says: ["{divide|split} $big1 {by|between} $k"]}
    - {weight: 0.1, calls: ["number $big1", "then over 2"], says: ["$reckon half {of |}$big1"]}
    - {weight: 0.15, calls: ["number $n", "then percent $big1"], says: ["$reckon $n{%| percent| per cent} of $big1"]}
    - {weight: 0.1, calls: ["number $big1", "then root 2"], says: ["$reckon the square root of $big1"]}

  enquiring:
    - {weight: 14, calls: ["$visible"], says: ["$visible"]}
    - {weight: 46, calls: ["$recollecting"], says: ["$recollecting"]}

  # The camera could answer these too, so the planner looks, and that asks memory first.
  visible:
    - {weight: 0.5, calls: ["holds $h"], says: ["what's $h {got|holding|hiding|carrying}{|| inside| in it| in there}", "{run through|go through|read out|list|give me|remind me of} {the contents of|what's in|everything in} $h"]}
    - {weight: 1.6, calls: ["many $plural | $h2"], says: ["how many $plural {|do you think |do you reckon |would you say |did i say }{are|are there|there are|are left|are sitting|remain|have we|have i got|do we have left|will i find|should be|ought to be|are to be found} {in|inside|on} $h2", "how many $plural {has $h2 got|does $h2 {have|hold|contain}|is $h2 holding|has $h2}{|| in it| left| inside}", "$quiz how many $plural {$h2 {has|holds|contains}|{there are|are left|we have|remain} in $h2}", "{count|add up|total up|tally} the $plural in $h2 from memory", "if i {counted|looked at} the $plural in $h2, how many {would there be|would i get}", "the $plural in $h2{,|:} how many{| are there}"]}
    - {weight: 1.6, calls: ["holds $h"], says: ["what {would|will|might|should|do} {i|we|you|one} {find|see|expect|have|keep} {in|inside|on|under} $h", "$quiz what $h {contains|holds|has in it|has inside|is holding}", "$quiz what {i put|we keep|is kept|there is|i'd find|is left} {in|inside|on} $h", "what {has $h got|does $h have} {in it|inside|in there}", "if i {open|opened|look in|looked inside|empty} $h, what {will i find|would i see|is there}", "what are the contents of $h", "{which|what} {things|items|objects|bits} {are|are kept|ended up|live|can be found} {in|inside} $h", "$h {contains|holds|has} what", "{anything|what else is there} {in|inside} $h"]}
    - {weight: 1.2, calls: ["test $entry | $ajar"], says: ["{is|was} the $entry {||still |currently |now |standing |left }$ajar", "$quiz {if|whether} the $entry {is|was left|is still} $ajar", "{has|have} the $entry been left $ajar", "{would|will|should} the $entry be $ajar", "did {i|we|anyone|$who} leave the $entry $ajar", "the $entry{,|:} is it $ajar"]}
    - {weight: 0.7, calls: ["get $t | colour"], says: ["$quiz {what|which} {colour|color|shade} $t {is|was|is now|was painted|ended up}", "{what|which} {colour|color|shade} {is|was|would you call|did we make|did we paint} $t", "{what|which} {colour|color} {has $t been painted|did $t end up|would $t be}", "$quiz the {colour|color} of $t"]}
    - {weight: 1.5, calls: ["many $plural | $h2"], says: ["how many $plural {have we still got|should there be|would i find|can be found|does that leave|does that make|ended up|are sitting|would you say are|remain now|are we left with} {in|on} $h2", "{what's|what is} the $plural {count|total|tally} {in|for} $h2", "{what's|what is} the $plural count in $h2", "how many $plural {is|has} $h2 {holding|got|left with}", "{what number of|count of|number of} $plural {are |}in $h2"]}
    - {weight: 1.2, calls: ["holds $h"], says: ["what {have we got|is sitting|is lying|is stored|is kept|would i find|ended up|is hiding|remains|is stacked|have i put} {in|on|under|inside} $h", "{which|what} {things|items|objects|block|one} {does $h hold|is in $h|are on $h|is on top of $h}", "what is $h {holding|hiding|carrying}"]}
    - {weight: 0.8, calls: ["test $tested | $plainly"], says: ["{did anyone leave|was|has someone left|would you say|do you think} $tested $plainly", "is $tested $plainly {at the moment|right now|or not}"]}
    - {weight: 0.5, calls: ["get $t | colour"], says: ["what {colour's|color's} $t", "$t is what {colour|color}", "{which|what} {colour|color} {has|does} $t {got|have}"]}
    - {weight: 3.5, calls: ["holds $h"], says: ["{what is|what's|what is|what things are|what else is|what items are|who is|who's|what do i have|what did i put|what's left|what can i find|what do we keep|is there anything|which things are} {in|in|inside|on|under} $h", "what does $h {contain|hold|have in it}", "{list|tell me|what are|name} {the contents of|everything in|the things on|all that is in} $h", "$quiz {what is|what's} {in|on|under} $h", "is $h empty"]}
    - {weight: 2.5, calls: ["within $located | $h2"], says: ["{is|are} $located {|||still |really }{in|in|on|under|inside} $h2", "does $h2 {contain|hold|have} $located", "$quiz {if|whether} $located {is|are} {in|on} $h2", "did i {leave|put} $located {in|on} $h2", "$located is {in|on} $h2, {right|isn't it}"]}
    - {weight: 3, calls: ["many $plural | $h2"], says: ["how many $plural {are|are there|are left|remain|do we have|are now|are still|do i have|have we got|} {in|in|on|inside} $h2", "how many $plural does $h2 {have|hold|contain}", "{what is|what's|tell me|give me} the {number|count} of $plural {in|on} $h2", "$quiz how many $plural {are|there are} {in|on} $h2", "$h2 {has|holds} how many $plural", "{in|on} $h2, how many $plural are there"]}
    - {weight: 1.6, calls: ["get $t | colour"], says: ["{what|which} {colour|color} {is|are} $t", "{what is|what's} the {colour|color} of $t", "$quiz what {colour|color} $t is", "what {colour|color} did i paint $t"]}
    - {weight: 3, calls: ["test $tested | $plainly"], says: ["{is|is|are} $tested {|||still |currently }$plainly", "$quiz {if|whether} $tested {is|are} $plainly", "did i leave $tested $plainly", "is $tested $plainly or {not|$plainly2}", "$tested is $plainly, {right|isn't it}"]}

  recollecting:
    - {weight: 4, calls: ["where $located"], says: ["{which|what} {room|room|part of the house|place|container|box|bag|cup} {should|would|do|must|shall} {i|we} {go to|look in|search|check|try|open|visit|head for|lift} {for|to find|to get|to fetch|if i want} $located", "{which|what} {room|container|place|cup} {is|would|might|will} $located {in|be in|be under|be found in|sitting in|kept in|hiding in}", "{in|inside|under} {which|what} {room|container|place|cup} {is|would i find|will i find|did we leave|do we keep} $located", "$quiz {which|what} {room|container|box|place} $located {is|are|ended up|was left} in", "$quiz where {$located {is|are|might be|would be|has gone|is kept|lives|was put}|i {put|left|can find|keep} $located|to find $located|to look for $located}", "where {|exactly |on earth |in the house }{is|are|has|would|might|did|does} $located{|| be| got to| gone| end up| live| sit}", "if i {want|wanted|need|needed|were looking for} $located, where {would i look|should i go|would it be|is it}", "{which|what} {person|one of us|of them} {has|has got|is holding|is carrying|holds|took} $located", "who's {got|holding|carrying|looking after} $located", "{who|who is it that|$quiz who} {has|has got|is holding|is carrying|holds|is keeping|is looking after|last had|ended up with} $located", "{who is|who's} $located with", "in whose {hands|care|possession} is $located", "$located{,|:| -} where {is it|would that be|did it go|are they}"]}
    - {weight: 1.2, calls: ["most $greatest | things"], says: ["{|of all of them, |of the lot, |out of everything, |of all those things, |among them, |overall, }{which|what|which one|which item|which thing|which object|which of them|which of these|which of those things} {is|would be|comes out|must be|turns out to be} {the |the |}$greatest{||| of them| of all| of the lot| of them all| overall| one}", "$quiz {which|what|which one|which item} is {the |}$greatest"]}
    - {weight: 0.7, calls: ["most $outdo | things"], says: ["{|of all of them, |of the lot, |out of everything, |among them, }{which|what|which one|which item|which thing|which of them} $outdo{||| of all| of them all}", "$quiz {which|what} $outdo"]}
    - {weight: 1.2, calls: ["whether $one1 | $greater | $one2"], says: ["{would|will|could|might|must|should} $one1 be $greater than $one2", "{is it true|is it right|am i right|do you think|would you say|is it the case} {that |}$one1 is $greater than $one2", "is $one1 {any |really |actually |}$greater than $one2{| or not}", "$one1 is $greater than $one2, {right|isn't it|yes or no|correct}"]}
    - {weight: 0.4, calls: ["whether $one1 | $richly weight | $one2"], says: ["{does|would|will} $one1 weigh $richly than $one2{|| does}", "$quiz {if|whether} $one1 weighs $richly than $one2"]}
    - {weight: 0.1, calls: ["whether $one1 | more weight | $one2"], says: ["does $one1 outweigh $one2"]}
    - {weight: 4, calls: ["where $located"], says: ["where {is|are} $located {kept|stored|hiding|located|to be found|at|sitting|living}", "where {would|will|should|could} $located be", "where {do you think|did i say|would you say|do you reckon} $located {is|are|was}", "where {would|should|do} i {look for|go for|go to get|find} $located", "{i need|i'm after|i can't remember where i put|i've forgotten where i left} $located{,|.} where {is it|are they}", "{what's|what is} the {current|latest|final|present} {place|location|position|spot} {of|for} $located", "{which|what} {one|cup|box|room|container|person|part of the house|piece of furniture} {is hiding|is holding|has got|now has|contains|conceals|is covering} $located", "{which|what} {room|place|box} {would i find|did i leave|will i find|do i look for} $located in", "{in|at} {what|which} {place|spot|location|room} {can i find|did i put|will i find} $located", "where {have|has} $located {been put|been left|ended up|wound up|been moved to|landed}", "{who's got|who is carrying|who currently has|who ended up with} $located", "{location of|whereabouts of|and} $located", "{name|give me|state} the {room|place} where $located {is|are}"]}
    - {weight: 0.8, calls: ["get $who | $dwell"], says: ["where does $who $dwell"]}
    - {weight: 0.8, calls: ["get $secret | is"], says: ["{what is|what's|what was|remind me of|tell me} {the|my|our} $secret"]}
    - {weight: 0.8, calls: ["many $plural | $p2"], says: ["how many $plural {is $p2 left with|has $p2 got left|does $p2 hold|does $p2 end up with|are with $p2|is $p2 carrying}"]}
    - {weight: 0.6, calls: ["most $greatest | things"], says: ["{of them all|of the three|overall|out of all of them|of those}, {which|who|what} is {the |}$greatest", "{tell me|name|what's|pick} the $greatest {one|thing|item|object|person}"]}
    - {weight: 0.5, calls: ["most $greater | $one1 , $one2"], says: ["{which|who} is the $greater {of|out of} $one1 and $one2", "{which|who} of $one1 and $one2 is $greater", "$one1 or $one2{,|:} {which|who} is $greater"]}
    - {weight: 9, calls: ["where $located"], says: ["where {is|are|is|can i find|would i find|should i look for|do we keep|might i find} $located", "where {is|are} $located", "where's $located", "$quiz where $located {is|are|went|ended up|got to}", "where did {i|we|$who3} {put|leave|move|hide} $located", "where {did|has|have} $located {go|end up|gone|got to}", "{which|what} {room|box|cup|drawer|bag|container|shelf|place|bowl} {is|are} $located {in|under|on}", "{in|under|on} {which|what} {room|box|cup|drawer|place} {is|are} $located", "{which|what} {room|box|cup|bag|container} {has|holds|contains|hides|covers} $located", "who {has|has got|is holding|took|is carrying|borrowed} $located", "{what is|what's|tell me|give me} the {location|position|whereabouts} of $located", "whereabouts {is|are} $located", "what {is|are} $located {in|on|under|inside|next to|sitting on}", "$located {is|are} where", "what happened to $located"]}
    - {weight: 0.8, calls: ["earlier $located"], says: ["where {was|were} $located {before|before that|earlier|previously|before i moved it|before the swap}", "where did $located {use to be|come from}", "what was the {previous|last|old} {place|location} of $located"]}
    - {weight: 0.5, calls: ["holds $p"], says: ["what {does $p have|is $p holding|is $p carrying|has $p got}"]}
    - {weight: 0.15, calls: ["holds me"], says: ["what {do i have|am i holding|am i carrying}"]}
    - {weight: 0.4, calls: ["within $t | $p2"], says: ["{does $p2 have|has $p2 got|is $p2 holding|does $p2 still have} $t"]}
    - {weight: 1.3, calls: ["many $plural | anywhere"], says: ["how many $plural {are there|are left|remain|are there in total|are there altogether|in all|do you know of|do we have in total|are there overall|}", "{what is|what's} the total {number of |of |count of }$plural"]}
    - {weight: 0.5, calls: ["many $plural | me"], says: ["how many $plural {do i have|have i got|do we have}{| left}"]}
    - {weight: 0.6, calls: ["many $plural | $p2"], says: ["how many $plural {does $p2 have|has $p2 got|does $p2 own}{| left}"]}
    - {weight: 0.5, calls: ["many things | $h2"], says: ["how many {things|items|objects} are {|there }{in|on} $h2"]}
    - {weight: 0.5, calls: ["richer $richly $plural | $h1 | $h2"], says: ["which {has|holds|contains} $richly $plural{,|:} $h1 or $h2", "are there $richly $plural in $h1 or {in |}$h2", "where are there $richly $plural, {in |}$h1 or $h2"]}
    - {weight: 0.3, calls: ["richer $richly $plural | $who1 | $who2"], says: ["who has $richly $plural{,|:} $who1 or $who2"]}
    - {weight: 1, calls: ["get $t | owner"], says: ["who {owns|is the owner of} $t", "{who|whom} does $t belong to", "whose {is|are} $t", "to whom does $t belong"]}
    - {weight: 0.2, calls: ["get $tn | owner"], says: ["whose $tn is {it|this|that}"]}
    - {weight: 1.2, calls: ["get $who's | $trait"], says: ["{what is|what's|when is|who is|$quiz} $who's $trait"]}
    - {weight: 0.2, calls: ["get $who's | $relative"], says: ["who is $who's $relative"]}
    - {weight: 0.5, calls: ["get $t | $trait"], says: ["{what is|what's} the $trait {of|for} $t", "what $trait is $t"]}
    - {weight: 0.6, calls: ["get me | $trait"], says: ["{what is|what's|when is|$quiz} my $trait"]}
    - {weight: 0.3, calls: ["get me | name"], says: ["{what is|what's|$quiz} my name", "{who am i|what am i called}"]}
    - {weight: 0.3, calls: ["get $pet | name"], says: ["{what is|what's} {the|my|our} $pet called", "what is the name of {the|my} $pet"]}
    - {weight: 1.2, calls: ["get $topic | is"], says: ["{what is|what's|when is|when's|what time is|what day is|$quiz} {the|my|our} $topic", "when does the $topic start"]}
    - {weight: 0.7, calls: ["get $one | weight"], says: ["{how much|what} does $one weigh", "{what is|what's} the weight of $one"]}
    - {weight: 0.7, calls: ["get $one | $so"], says: ["how $so is $one"]}
    - {weight: 0.2, calls: ["get $t | price"], says: ["{how much|what} {does|did} $t cost"]}
    - {weight: 0.15, calls: ["get $t | material"], says: ["what is $t made {of|from}"]}
    - {weight: 1, calls: ["get $p | $stem"], says: ["{what|what|who|what else} does $p $stem"]}
    - {weight: 0.2, calls: ["get me | $stem"], says: ["what do i $stem"]}
    - {weight: 0.3, calls: ["get $p | $bond"], says: ["{what|who} is $p $bond"]}
    - {weight: 0.3, calls: ["about $tested"], says: ["what {state|condition} is $tested in", "{what is|what's} the {state|status} of $tested"]}
    - {weight: 1, calls: ["which $sorts | $condition"], says: ["{which|what} $sorts {are|is|are still} $condition", "{list|name} {the|all the} $condition $sorts", "are any {|of the }$sorts $condition"]}
    - {weight: 0.2, calls: ["which $sorts | $tint"], says: ["{which|what} $sorts {are|is} $tint"]}
    - {weight: 0.4, calls: ["which things | $condition"], says: ["{what is|what's|who is|which things are|is anything|which ones are} $condition"]}
    - {weight: 0.6, calls: ["who $tie | $liked"], says: ["{who|who else|which of us} $tie $liked"]}
    - {weight: 0.2, calls: ["who $bond | $liked"], says: ["{who is|who's|is anyone} $bond $liked"]}
    - {weight: 0.2, calls: ["who own | $p"], says: ["what does $p own"]}
    - {weight: 0.6, calls: ["does $p | $stem | $liked2"], says: ["does $p {||still }$stem $liked2"]}
    - {weight: 0.2, calls: ["does $p | $bond | $liked2"], says: ["is $p $bond $liked2"]}
    - {weight: 1.6, calls: ["whether $one1 | $greater | $one2"], says: ["{is|is|are|would you say} $one1 $greater than $one2", "$quiz {if|whether} $one1 is $greater than $one2"]}
    - {weight: 0.3, calls: ["whether $one1 | $richly weight | $one2"], says: ["does $one1 weigh $richly than $one2"]}
    - {weight: 0.2, calls: ["whether $one1 | same $so | $one2"], says: ["is $one1 as $so as $one2"]}
    - {weight: 0.2, calls: ["whether $one1 | same $measure | $one2"], says: ["{are|do} $one1 and $one2 {|have }the same $measure"]}
    - {weight: 1.5, calls: ["most $greater | $one1 , $one2"], says: ["{which is|which one is|who is|what is|what's} {|the }$greater{,|:|} $one1 or $one2", "{of|between|out of} $one1 and $one2, {which|who} is $greater", "is $one1 or $one2 $greater"]}
    - {weight: 0.4, calls: ["most $outdoes | $one1 , $one2"], says: ["{which|what|who} $outdoes{,|:} $one1 or $one2"]}
    - {weight: 1, calls: ["most $greatest | things"], says: ["{which is|what is|who is|what's|which one is|which thing is|who's|which of them is} {the |the |}$greatest{||| one| of all| thing| of the three| item}"]}
    - {weight: 0.8, calls: ["most $greatest | $sorts"], says: ["{which|what|which of the} $sorts is {the |}$greatest", "{which is|what is|name} the $greatest $sorts"]}
    - {weight: 0.3, calls: ["most $outdo | things"], says: ["{which|what|who|which one} $outdo"]}
    - {weight: 0.2, calls: ["most $outdo | $sorts"], says: ["which $sorts $outdo"]}
    - {weight: 0.8, calls: ["about $located"], says: ["what {do you know|do you remember|did i tell you|have i told you|did i say|can you tell me} about $located", "tell me {what you know |everything |}about $located"]}
    - {weight: 0.2, calls: ["about $who"], says: ["who is $who"]}
    - {weight: 1.6, calls: ["did $period"], says: ["what {did you do|have you done|have you been doing|were you up to|have you been up to|did you get done|happened|were you doing} $period", "{where did you go|where have you been} $period", "{tell me|summarise|sum up|describe} what you did $period"]}
    - {weight: 0.3, calls: ["did today"], says: ["{how was|summarise|tell me about|sum up|give me a summary of} your day"]}
    - {weight: 0.5, calls: ["saw $period"], says: ["what {did you see|have you seen|did you spot|did you find} $period"]}
    - {weight: 0.5, calls: ["heard $period"], says: ["what {did i tell you|did i ask you|did i say|have i asked you to do|did we talk about|were you told} $period"]}
    - {weight: 1.5, calls: ["seen $seeable"], says: ["{when|where|when|what time} did you {last |last |}{see|spot|notice} $seeable{|| last}", "{have you seen|did you see|have you come across|did you spot|did you find} $seeable{|| today| anywhere| lately}", "when was the last time you saw $seeable", "how long {since you saw|ago did you see} $seeable", "when was $seeable last seen"]}
    - {weight: 0.8, calls: ["when $exploit"], says: ["{when|what time|how long ago} did you {last |}$exploit", "did you $exploit{| today| yet}"]}
    - {weight: 0.2, calls: ["when $room"], says: ["when were you {last |}in the $room", "have you been {in|to} the $room"]}
    - {weight: 0.5, calls: ["why skip $room"], says: ["why {did you skip|did you leave|didn't you search|did you not check|did you ignore|didn't you look in|did you pass by|didn't you go into} the $room", "how come you skipped the $room"]}
    - {weight: 0.3, calls: ["why skip things"], says: ["why {did you skip|did you leave|didn't you search|did you ignore|did you pass over} {that room|it|this room|that one}"]}
    - {weight: 0.5, calls: ["why stop things"], says: ["why {did you stop|did you give up|did that fail|have you stopped|didn't that work|aren't you moving|did you refuse|did you fail}", "what went wrong"]}
    - {weight: 0.3, calls: ["why stop $exploit"], says: ["why {couldn't you|didn't you|did you fail to} $exploit"]}
    - {weight: 0.5, calls: ["why other $exploit"], says: ["{why did you|what made you} $exploit"]}
    - {weight: 0.15, calls: ["why other things"], says: ["why {did you do that|are you here|did you go there}"]}
    - {weight: 0.35, calls: ["show routines"], says: ["{what|which} routines {do you know|have you learned|are saved|have i taught you}", "{list|show me|name} your routines"]}
    - {weight: 0.35, calls: ["show agenda"], says: ["{what is|what's|show me|read me|tell me} {on your agenda|your agenda|your schedule|the plan for today|planned|scheduled}", "what will you do {next|later|today}"]}
    - {weight: 0.3, calls: ["show insights"], says: ["{what have you|have you} {learned|noticed|worked out|concluded}{| lately| about us| any patterns}", "{what are|tell me|any} {your |}{reflections|insights}"]}
    - {weight: 0.4, calls: ["show time"], says: ["{what time is it|what's the time|what is the time|do you have the time|tell me the time|how late is it}"]}
    - {weight: 0.4, calls: ["date after 0 days"], says: ["{what day is it|what's the date|what is today's date|what day of the week is it|what year is it|what month is it|which day is today}{| today}"]}
    - {weight: 0.2, calls: ["date after 1 days"], says: ["{what day is|what is the date|what day will it be} tomorrow"]}
    - {weight: 0.15, calls: ["date before 1 days"], says: ["{what day was|what was the date|what day was it} yesterday"]}
    - {weight: 0.4, calls: ["date after $n $stretch"], says: ["what {day|date|time} {is it|will it be} {in $n $stretch|$n $stretch from now}"]}
    - {weight: 0.2, calls: ["date before $n $stretch"], says: ["what {day|date|time} was it $n $stretch ago"]}
    - {weight: 0.3, calls: ["until $day $month"], says: ["how {many days|long|many days are there|long is it} {until|till|to|before} {$day $month|$month $day}", "what day {of the week |}is {$day $month|$month $day}"]}
    - {weight: 2.4, calls: [lookup], says: ["how {do i|do you|can i|should i} {reset|start|clean|use|descale|open|fix} the $device", "when {does|do} the {$somebody|bins|post|bus} {come|go out|arrive|leave}", "{what|who} {is the capital of france|won the match|invented the telephone|wrote hamlet|is the president}", "why {is the sky blue|does the $device beep|is the $room cold}", "how often {should i|do we} {water the plants|feed the $pet|clean the $device}", "what {should i do|happens} {if|when} the $device {breaks|beeps|leaks}", "what do {i|we} need to {buy|do}", "{when|why} did $who {call|visit|leave}", "what do {my|the} notes say about {$word|the $device}", "{what is|what's} the weather{| like}", "who do i call {about|for} the $device", "how {long|much} {does|should} the $device {take|run}", "{can|may} the $pet {eat|have} $stuff", "what time does $who {wake up|leave|come home}"]}
    - {weight: 1.6, calls: ["where $located"], says: ["{what|which} room {has|has got|holds} $located{| in it}", "{what's|what is} $located {in|inside|under}{| now}", "{can you|could you|would you} {say|recall|work out|figure out|name} {where|which room|what place} $located {is|is in|ended up|has got to}", "{where's|where is} $located {got to|ended up|hiding|been put|to be found}", "{i'm looking for|i want|i've lost track of|i can't find} $located{,|.|;} {where is it|where did it go|do you know where it is|which room is it in|any ideas}", "{say|name|state} {where|which room} $located is", "{what's|what is} the {room|last place|final resting place} {of|for|with} $located", "who {is in possession of|has hold of|is the one with|is minding|got|was given|last took|would have|should i ask for} $located"]}
    - {weight: 0.3, calls: ["show agenda"], says: ["{what's|what is|what have you got|what do you have|is there anything} on {the|your|today's} {agenda|schedule|timetable}{|| today}"]}
    - {weight: 0.6, calls: ["most $greatest | things"], says: ["{what's|what is|which is|name} the $greatest {|one |thing |item }{of the bunch|of the group|of the set|of these|i told you about|i mentioned|you know of|we have|so far|here}", "which of the {things|items|objects|ones} {i mentioned|i listed|i told you about|you know about|we discussed} is {the |}$greatest"]}
    - {weight: 0.2, calls: ["most $extreme $measure | things"], says: ["{which|what} {|one |item |thing |object }has the $extreme $measure"]}
