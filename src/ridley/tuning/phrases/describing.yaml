# Statements of what things are like, and how they compare.

words:
  entry: ["$part", "$opening", "$fitting", "{$room|$kindof|$quality|side|front|rear|trap|patio|stable} {door|window|gate|hatch|lid|flap|vent|shutter|drawer|blind}"]
  utterly: ["{||||now |still |wide |firmly |fully |tightly |properly |completely |safely |partly |slightly |already |definitely |once more |back to being |all |quite |totally }"]
  somewhat: ["{|||much |far |way |a bit |a little |a touch |a tad |a shade |a lot |rather |slightly |somewhat |noticeably |clearly |definitely |considerably |a good deal |quite a lot |only just |marginally |significantly |even |still |a fraction |so much }"]
  times: ["{twice|double|two times} => 2", "{twice|double} => 2", "{half|only half|just half|about half|one half} => 0.5", "half => 0.5", "{three times|triple|treble} => 3", "$k times => $k", "$few times => $few"]
  painted: ["{painted|repainted|dyed|sprayed|resprayed|coloured|recoloured|stained|tinted|made|turned|done|varnished|lacquered}"]

notations:
  statement:
    - {weight: 0.9, calls: ["is $part | $condition"], says: ["the $part {in|of} the $room2 {is|was left|is now} $condition"]}
    - {weight: 1.4, calls: ["is $part | $altered"], says: ["{i've|i have|we've|i|we|i just|i've just} $altered the $part"]}
    - {weight: 0.5, calls: ["is $part | $ajar"], says: ["$has {pulled|pushed|swung|slid|kicked|left|propped|wedged} the $part $ajar"]}
    - {weight: 1.6, calls: ["is $anything | $altered"], says: ["{i've|i have|we've|i just|i've just|$who3 has|someone|i finally|i remembered to say i} $altered $anything{||$aside}", "$anything {has been|was|got|is now|has just been} $altered{|| by $who3| again}"]}
    - {weight: 1.2, calls: ["is $anything | $condition"], says: ["$anything {has been left|stands|remains|stays|is standing|became|went|has gone|turned out|appears to be|is definitely|is back|ended up|starts out|is currently|is all|is very} $condition", "{i found|$who3 left|we keep|i got|i noticed that} $anything $condition", "$anything {isn't|is not} $condition2{| any more}{,|;} {it's|it is} $condition"]}
    - {weight: 0.3, calls: ["is $device's | $switch"], says: ["the $device's $switch"]}
    - {weight: 4, calls: ["is $subject | $condition"], says: ["$subject {is|is|are|is now|was left|is still|got|has become|seems|looks|is completely|are both} $condition", "$subject {is|are} $condition", "$has {left} $subject $condition", "$subject is $condition{,|} not $condition2"]}
    - {weight: 2.8, calls: ["is $subject | $altered"], says: ["$has $altered $subject", "$has $altered $subject", "$subject {has been|was|got|were} $altered"]}
    - {weight: 0.5, calls: ["is $subject | $switch"], says: ["$has {turned|switched} $subject {|back }$switch"]}
    - {weight: 0.4, calls: ["is $its | $altered"], says: ["$has $altered $its"]}
    - {weight: 0.3, calls: ["is $who | $adjective"], says: ["$who is {|a |very }$adjective"]}
    - {weight: 0.9, calls: ["not $subject | $condition"], says: ["$subject {is not|isn't|is no longer|aren't|are not} $condition{|| any more| anymore| yet}"]}
    - {weight: 0.3, calls: ["set $topic | is | $moment"], says: ["{i have|we have|there is|i've got} {a|an|the} $topic $moment"]}
    - {weight: 0.3, calls: ["set $pet's | name | $who"], says: ["{the|my|our} $pet's name is $who"]}
    - {weight: 0.9, calls: ["set $t | colour | $tint2"], says: ["$has {resprayed|recoloured|stained|made|turned|painted|spray-painted} $t $tint2", "$t {has been painted|was dyed|got painted|is actually|is really|happens to be|comes in} $tint2", "$t is {a |bright |}$tint2 {one|colour|in colour}"]}
    - {weight: 1.2, calls: ["set $secret | is | $code"], says: ["{the|our|the new|my} $secret {is|is|is now|has changed to|was reset to} $code"]}
    - {weight: 0.5, calls: ["set $one | weight | $mass"], says: ["$one {weighs in at|tips the scales at|has a mass of|weighed|comes to|is about|measures} $mass", "{i weighed|we weighed} $one{:|,| at|, and it is} $mass"]}
    - {weight: 0.7, calls: ["set $who | $dwell{s} | $town"], says: ["$who $dwell{s} {in|at} {the |}$town"]}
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
    - {weight: 1.8, calls: ["link $p | $bond | $liked2"], says: ["$p is {||||very |also }$bond $liked2"]}
    - {weight: 1.4, calls: ["link $p | $tie | $liked2"], says: ["$p {|||also |really |now }$tie $liked2"]}
    - {weight: 0.3, calls: ["link $p | $tie | $liked2 , $liked3"], says: ["$p $tie $liked2 and $liked3"]}
    - {weight: 0.4, calls: ["link me | $stem | $liked2"], says: ["i {||really |also }$stem $liked2"]}
    - {weight: 0.4, calls: ["unlink $p | $stem | $liked2"], says: ["$p {doesn't|does not} $stem $liked2{|| any more| anymore}"]}
    - {weight: 0.2, calls: ["unlink $p | $tie | $liked2"], says: ["$p no longer $tie $liked2"]}
    - {weight: 0.5, calls: ["rank $one1 | $greater4 | $one2", "rank $one1 | $greater5 | $one3"], says: ["$one1 is $greater4 than $one2{,|} {but|and|yet} $greater5 than $one3"]}
    - {weight: 0.3, calls: ["rank $one1 | $greater | $one2", "rank $one1 | $greater | $one3"], says: ["$one1 is $greater than {|both }$one2 and $one3"]}
    - {weight: 0.3, calls: ["rank $one1 | less weight | $one2"], says: ["$one1 {doesn't weigh as much as|weighs not as much as|is outweighed by} $one2"]}
    - {weight: 1.3, calls: ["rank $one1 | $greater | $one2"], says: ["$one1 {is|seems|looks|turns out to be|must be|is definitely|is clearly|is still|was|is actually|happens to be} {|far |way |a little |a good deal |somewhat |quite a bit |$k years |considerably }$greater than $one2{|| is}", "{next to|beside|against} $one2, $one1 is $greater", "{i find|i think|we found} $one1 $greater than $one2"]}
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
    - weight: 3
      calls: ["is $entry | $altered"]
      says:
        - "$did $altered the $entry{||$aside}"
        - "{someone|somebody|$who3|the wind|my $relative|the $somebody} {has|has just|must have|} $altered the $entry{||$aside}"
        - "the $entry $been $altered{||| by $who3|$aside}"
    - weight: 2.6
      calls: ["is $entry | $ajar"]
      says:
        - "the $entry {is|is|stands|was left|has been left|remains|stays|is standing|swung|blew|came|has swung|slammed|fell|is kept|should be} $utterly$ajar{||| again| once again| now| for the night| for good}"
        - "$did {left|pulled|pushed|swung|threw|flung|slid|kicked|propped|got|found|have|keep|nudged|eased} the $entry $utterly$ajar"
        - "$did {pulled|pushed|swung|threw|flung|slid|kicked|propped} $ajar the $entry"
    - {weight: 1, calls: ["is $anything | $condition"], says: ["$anything $be $utterly$condition"]}
    - weight: 2
      calls: ["set $t | colour | $tint2"]
      says:
        - "$t $be {|||bright |a nice |all |plain }$tint2{|||| in colour| now| these days| all over}"
        - "$did $painted $t {|||bright |in }$tint2"
        - "$t $been $painted $tint2"
        - "the {colour|color|new colour|shade} of $t {is|is now|has changed to|has become|was changed to|is actually} $tint2"
        - "$t {has turned|has gone|went|became|has become|changed to|has faded to|looks|now looks|came out|has changed colour to} $tint2"
        - "$did {gave|have given} $t a {coat of|lick of|fresh coat of} $tint2{| paint}"
        - "$t {was|used to be} $tint3{,|} but {now it's|it is now|it's now|now it is} $tint2"
        - "$tint2 is the {|new }{colour|color} of $t"
    - weight: 2.4
      calls: ["rank $one1 | $greater | $one2"]
      says: ["$one1 $be $somewhat$greater than $one2{||| is}", "$one1 {feels|seems|looks|comes out|came out|proved|turned out|measures|ends up} $somewhat$greater than $one2", "{between|of|out of} $one1 and $one2, {the first|the former} is {the |}$greater{| one}"]
    - {weight: 1.4, calls: ["rank $one1 | $outdoes | $one2"], says: ["{|||on the scales, |by my scales |when weighed, |it seems |i checked, and }$one1 $outdoes than $one2{|| does| did}"]}
    - {weight: 0.8, calls: ["rank $one1 | $richly weight | $one2"], says: ["$one1 {weighs|weighed|weighs in at} $somewhat$richly than $one2{|| does}", "$one1 has $richly {weight|mass|heft} than $one2"]}
    - {weight: 0.3, calls: ["rank $one1 | less $so | $one2"], says: ["$one1 {is not|isn't} {nearly|quite|half|anywhere near} as $so as $one2", "$one1 is {nowhere near as $so as|less $so than} $one2"]}
    - {weight: 1, calls: ["scale $one1 | $times $so | $one2"], says: ["$one1 $be {||about |exactly |roughly }$times as $so as $one2{|| is}"]}
    - {weight: 1, calls: ["scale $one1 | $times $measure | $one2"], says: ["$one1 {is|has|has got|comes to|is about|is exactly} $times the $measure of $one2", "the $measure of $one1 is $times {that of|the $measure of} $one2"]}
    - {weight: 1, calls: ["scale $one1 | $times weight | $one2"], says: ["$one1 {weighs|weighed|weighs about|weighs exactly} $times {as much as $one2|as much as $one2 does|what $one2 does|what $one2 weighs|the weight of $one2}"]}
    - {weight: 0.5, calls: ["scale $one1 | $times weight | $one2"], says: ["$one1 weighs {|just |only |about }$times {of what $one2 {does|weighs}|more than $one2|the amount $one2 does}", "$one1 is $times heavier than $one2", "$one1 {comes in at|tips the scales at|weighs in at} $times the weight of $one2", "$one1's weight is $times {that of $one2|$one2's}"]}
    - {weight: 0.3, calls: ["scale $one1 | $k weight | $one2"], says: ["it {takes|would take} $k of $one2 to {balance|match|weigh as much as} $one1"]}
    - weight: 1.2
      calls: ["rank $one1 | $greater | $one2"]
      says:
        - "{next to|compared with|compared to|beside|set against|in comparison with|relative to} $one2{,|} $one1 {is|feels|seems} {$somewhat|the }$greater{|| one}"
        - "$one1 is {the |}$greater {compared to|compared with|next to|when set against} $one2"
        - "{i weighed|i compared|we checked|i tried} {them|both|the two}{,|:|, and} $one1 is $greater than $one2"
        - "$one1 {comes in|comes up|works out|ends up|weighs in|is a lot|is by far|is easily} $greater than $one2"
    - {weight: 0.4, calls: ["rank $one1 | more weight | $one2"], says: ["$one1 {|easily |clearly |far |just }outweighs $one2", "$one1 {beats|tops|exceeds} $one2 {in|for|on} weight", "$one1 is the heavier {of the two |}{next to|beside} $one2"]}
    - {weight: 0.4, calls: ["rank $one1 | less weight | $one2"], says: ["$one1 {doesn't|does not} weigh {|quite |nearly }as much as $one2", "$one1 {falls short of|can't match|is below} $one2 {in|for} weight", "$one1 is {not so heavy as|light compared to|light next to} $one2"]}
    - {weight: 0.5, calls: ["not $entry | $ajar"], says: ["the $entry {isn't|is not|is no longer} $ajar{|| any more| any longer| now| after all}"]}
    - {weight: 0.6, calls: ["is $entry | $ajar"], says: ["{the wind|a gust|the draught|$who3|the $pet} {blew|knocked|banged|slammed|pushed|has blown|forced} the $entry $ajar", "$did {made sure|checked|saw|noticed} {that |}the $entry {is|was} $utterly$ajar", "the $entry {has|has just|} {clicked|banged|slid|creaked|sprung|drifted|flown|rolled|snapped} $ajar"]}
    - {weight: 0.6, calls: ["set $t | colour | $tint2"], says: ["$t {got|has had|was given|has|is wearing|now has} a {|new |fresh }{coat|lick|layer} of $tint2{| paint}", "$t {went|changed|has gone|was changed} from $tint3 to $tint2", "$did {changed|switched} the {colour|color} of $t to $tint2", "$t's {|new }{colour|color} is {|now }$tint2", "$did {chose|picked|went with|settled on} $tint2 for $t", "$t {has|now has|was given} a $tint2 {finish|shade|colour|look}"]}
