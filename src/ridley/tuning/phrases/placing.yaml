# Statements of where things are.

words:
  lodged: ["{put|placed|left|kept|stored|set|laid|hidden|tucked|stowed|packed|repacked|slipped|slid|dropped|popped|stuck|hung|lodged|housed|held|secured|sealed|wrapped|shut|zipped|nested|deposited|positioned|settled|sat|stood|installed|fitted|mounted|filed|stashed|squirrelled away|put away|put back|tidied away|shut away|laid to rest|found|seen|spotted|discovered|located|forgotten|abandoned|dumped|$word{ed}}"]
  borne: ["{moved|taken|carried|brought|shifted|transferred|relocated|returned|sent|wheeled|hauled|lugged|dragged|pushed|pulled|rolled|lifted|ferried|carted|heaved|hoisted|lowered|driven|delivered|shipped|posted|passed|handed|whisked|smuggled|shunted|shuffled|bumped|banished|promoted|reassigned|rehoused|switched|slid|tossed|thrown|$word{ed}}"]
  bore: ["{moved|took|carried|brought|shifted|transferred|relocated|returned|sent|wheeled|hauled|lugged|dragged|pushed|pulled|rolled|lifted|ferried|carted|heaved|hoisted|lowered|drove|delivered|whisked|smuggled|shunted|bumped|banished|reassigned|rehoused|schlepped|trundled|nudged|escorted|ran|walked|got|$word{ed}}"]
  bears: ["{moves|takes|carries|brings|shifts|transfers|slides|pushes|drags|wheels|returns|sends|lifts}"]
  lays: ["{puts|places|leaves|drops|hides|tucks|slips|stores|keeps|sets|lays|packs|stows|pops|hangs}"]
  lay: ["{put|place|leave|drop|hide|tuck|slip|store|keep|set|lay|pack|stow|pop|hang|slide|stick}"]
  laying: ["{putting|placing|leaving|dropping|hiding|tucking|slipping|storing|keeping|setting|laying|packing|stowing|hanging}"]
  thither: ["{|||||| back| over| across| along| down| up| out| off| round| through| away| straight| right| all the way| back up| back down}"]
  particle: ["{||||| down| away| back| aside| up| safely| neatly| carefully| right| back down}"]
  strolled: ["{went|walked|wandered|ran|hurried|dashed|rushed|nipped|popped|slipped|sneaked|crept|ambled|stepped|marched|moved|headed|came|returned|retreated|retired|disappeared|vanished|drifted|trotted|limped|raced|climbed|made it|made her way|made his way|has gone|has moved|has come|has nipped|has wandered|has headed|has run|has slipped|has stepped|has returned|is off|is heading|goes|walks|moves|heads|wanders|runs|$word{ed}}"]
  busy: ["{reading|cooking|napping|working|playing|hiding|waiting|sitting|tidying|resting|studying|watching tv|having tea|on the phone|busy|somewhere|still|now|over|back|out|up|down|currently}"]
  handed: ["{gave|handed|passed|lent|loaned|sent|threw|tossed|returned|sold|offered|slipped|brought|posted|entrusted|presented|donated|surrendered|delivered|left|gifted}"]
  given: ["{given|handed|passed|lent|loaned|sent|thrown|returned|sold|brought|entrusted|presented|handed over|passed on|given back|handed back}"]
  seized: ["{took|got|borrowed|grabbed|snatched|received|collected|fetched|pinched|stole|nabbed|accepted|bought|inherited|claimed|reclaimed|retrieved|confiscated|won|picked up|took over|took back|has taken|has borrowed|has received|has claimed|takes|gets|borrows|receives}"]
  exchanged: ["{swapped|switched|traded|exchanged|changed|interchanged|swopped|have swapped|have switched|have traded|have exchanged|have changed|swap|switch|trade|exchange|change|are swapping|are trading|are changing}"]
  exchanges: ["{swapped|switched|traded|exchanged|changed|has swapped|has switched|has traded|has changed|swaps|switches|trades|exchanges|changes|is swapping}"]
  spots: ["{places|places|places|positions|spots|locations|homes|slots|seats|sides|their places|their positions|hiding places}"]
  swappable: ["$one", "$one", "$labelled"]
  lot: ["{everything|everything|the lot|the whole lot|all of it|the contents|all the contents|the entire contents|every last thing|all the things|all the bits|the stuff|all the stuff|whatever there was|all the items|every item}"]
  tipped: ["{emptied|tipped|poured|dumped|shook|decanted|unloaded|unpacked|upended|turned out|cleared|spilled|drained|offloaded}"]
  scooped: ["{moved|tipped|poured|dumped|shook|decanted|unloaded|transferred|shifted|scooped|swept|took|emptied|shovelled|carried|cleared|lifted|pulled|$word{ed}}"]

notations:
  statement:
    - {weight: 1.2, calls: ["put $tn | $at9"], says: ["$tn $at9", "$tn {now|r|is|are|=} $at9", "{left|stored|hid} $tn $at9"]}
    - {weight: 0.5, calls: ["put $tn | $to9"], says: ["{moved|just moved|took|carried} {|the }$tn $to9"]}
    - {weight: 1, calls: ["put $t | $at9"], says: ["$t {was|were|had been|started} {in|on} $h2{,|} {but|and} {i've since put|then i put|i moved|now i keep|someone put|i have now left} {it|them} $at9", "$t{, which was in $h2,| from $h2} is now $at9"]}
    - {weight: 0.9, calls: ["put $t | under $covering2"], says: ["$covering2 {covers|hides|is covering|is hiding|conceals|is concealing} $t", "$has {covered|hid|concealed} $t {with|beneath} $covering2", "$t is {covered|hidden} by $covering2"]}
    - {weight: 0.3, calls: ["put $cn | $to9"], says: ["$has $moved the {whole|entire} $cn $to9"]}
    - {weight: 7, calls: ["put $ts | $at9"], says: ["$has $anyverb $ts $at9", "$has $anyverb $ts $at9", "$has $anyverb $ts $at9$aside", "$ts {is|are|is now|is still} $resting $at9", "$ts $wanders $at9", "$ts $wanders $at9$aside", "$ts {has been|was|got|were|have been} $putting $at9{|| by $who3}", "$at9{,|} {you'll find|there sits|lies|stands|goes|went|that's where i put|is where you'll find} $ts", "{as for|regarding|about} $ts{,|:} {it's|it is|they're|it went|i put it} $at9", "{if you want|if you're looking for|should you need|if anyone asks about} $ts, {it's|it is|they are|look} $at9", "{i decided to|i had to|i'm going to|i managed to|i happened to|we always} {put|keep|leave|store|hide} $ts $at9", "{you should find|i last saw|i noticed|i discovered} $ts $at9", "$ts{?|,} {it's|they're|that's} $at9"]}
    - {weight: 4, calls: ["put $ts | $to9"], says: ["$has $anyverb $ts $to9", "$has $anyverb $ts $to9$aside", "$has $anyverb $ts {from|out of|off} $h2 {|and }$to9", "$ts {has been|was|got|were|is being|gets} $putting $to9{|| by $who3}", "$ts {has been|was} {taken|moved} {out of|from|off} $h2 and $putting $to9", "$to9 {went|goes|go} $ts", "$ts{, with everything in it,|, contents and all,| and all that is in it|, along with its contents,} {went|was moved|has gone} $to9", "$ts {left|came out of} $h2 and {went|moved} $to9", "$who3 {moves|takes|carries|puts|brings} $ts $to9", "$ts {has been|was} {relocated|rehomed|carted off|sent off|returned} $to9"]}
    - {weight: 1.6, calls: ["put $ts | with $p2"], says: ["$p2 {is looking after|is minding|is using|has borrowed|went off with|walked off with|has hold of|holds|carries|keeps|snatched|received|ended up with|takes|picks up|is in possession of|found|made off with} $ts", "$has {gave|handed|passed|lent|loaned|entrusted|threw|posted} $ts {|over |back }to $p2", "$has left $ts with $p2", "$ts {went|was given|was handed|was lent|has passed} to $p2", "$who3 {gave|handed|passed|lent|gives} $p2 $ts"]}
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
    - {weight: 0.7, calls: ["drop $t"], says: ["$who2 {left|dropped|discarded|put down} $t there", "$who2 {left|set down|got rid of} $t"]}
    - {weight: 0.4, calls: ["drop $t"], says: ["$who2 {left|dropped|put|set down|abandoned} $t {there|behind|down there}", "$who2 {drops|puts down|no longer has|isn't carrying} $t"]}
    - {weight: 0.6, calls: ["drop $t"], says: ["$p2 {dropped|put down|let go of|set down|discarded} $t{|| there}", "$p2 {put|set} $t down", "i {dropped|put down} $t"]}
    - {weight: 1, calls: ["gone $ts"], says: ["$has {threw away|threw out|ate|drank|finished|used up|sold|got rid of|binned|gave away|recycled|burned} $ts", "$has {threw|gave|chucked} $ts {away|out}", "$ts {is gone|has been thrown away|was eaten|has been sold}"]}
    - {weight: 2, calls: ["swap $one1 | $one2"], says: ["$one1 and $one2 {have|were|just|then|now|} {changed|switched|swapped|traded|exchanged|flipped|reversed} {places|positions|spots|locations|seats|around|over|round}", "$has {made|let|had} $one1 and $one2 {swap|trade|change|switch} places", "$has {did|made} a {swap|switch|trade} {of|between} $one1 and $one2", "$has {shuffled|flipped|reversed|transposed|switched around|swapped over|swapped round|changed over} $one1 and $one2", "$one1 {took|takes} the place of $one2{,|} and {vice versa|the reverse}", "$one1 {swaps|trades|switches|changes|exchanges} {places |positions |}with $one2", "$one1 and $one2 {are now in each other's places|took each other's place|get swapped|are exchanged|switch}", "{a swap|swap|another swap|next swap}{:|,} $one1 {and|with} $one2", "$who3 {swaps|switches|exchanges} $one1 {and|with} $one2"]}
    - {weight: 0.6, calls: ["swap $kinds $tag1 | $tag2"], says: ["$kinds $tag1 and $tag2 {were swapped|swapped places|changed places|got switched|trade places|are swapped}"]}
    - {weight: 4, calls: ["swap $duo"], says: ["$has {swapped|swapped|switched|exchanged|traded|interchanged} $duo{||| around| over| round}", "$has {swapped|switched|exchanged} the {places|positions|locations} of $duo", "{swapping|switching|exchanging} $duo"]}
    - {weight: 1.5, calls: ["swap $one1 | $one2"], says: ["$one1 and $one2 {swapped|switched|traded|changed|exchanged|have swapped|have traded|swap} {places|places|spots|positions|rooms}", "$one1 and $one2 {were|have been|got|are} {swapped|switched|exchanged}", "$one1 {swapped|switched|traded|changed} places with $one2", "$one1 {was|got} {swapped|switched} {with|for} $one2", "$has {put} $one1 where $one2 was{,|} and {vice versa|the other way round}"]}
    - {weight: 0.8, calls: ["trade $c1 | $c2"], says: ["$has {swapped|switched|exchanged} {the contents of|what was in|what's in|the things in|everything in} $c1 {and|with|with the contents of|with what was in} $c2", "the contents of $c1 and $c2 {were|have been} {swapped|exchanged}"]}
    - {weight: 0.9, calls: ["pour $h2 | $at9"], says: ["{everything|all the stuff|whatever} that was {in|on} $h2 is {now |}$at9", "the contents of $h2 {are now|ended up|went|were put} $at9", "$has {put|dumped|laid|spread|left} {the contents of|everything from|everything in} $h2 $at9", "$has {cleared out|emptied|unpacked} $h2 and put {everything|it all} $at9"]}
    - {weight: 1.4, calls: ["pour $h2 | $to9"], says: ["$has {emptied|tipped|poured|dumped|unpacked|unloaded|emptied out} $h2 $to9", "$has {moved|transferred|took|tipped|shifted} {everything|all the things|the contents|whatever was|all the stuff} {from|in|of|on} $h2 $to9", "{everything|all that was} {in|from|on} $h2 {went|was moved|has gone} $to9", "$h2 was {emptied|tipped} $to9"]}
    - weight: 9
      calls: ["put $ts | $at9"]
      says:
        - "$did $lodged $ts$particle $at9"
        - "$did $lodged $ts$particle $at9"
        - "$ts $been $lodged$particle $at9{||| by $who3}"
        - "$ts $be $at9"
        - "$ts $be $at9"
        - "$ts {has|have|has since|has now} {found a home|found its place|found a new place|made its home|taken up residence|settled|come to rest|a new home|a place|its spot|found its way} $at9"
        - "{the new place for|the right place for|the usual spot for|home for|the hiding place for|the current location of|the best place to look for|the place to find|the last place i saw} $ts is $at9"
        - "{where|the place where|the spot where} {i keep|i put|i left|you'll find|we store} $ts is $at9"
        - "$who3 $lays $ts $at9"
        - "{i|we|i always|we usually|i now|i tend to|i like to|we|i then|i'll|i will|they} $lay $ts $at9"
        - "{i'm|we're|i am|i've been|$who3 is|i ended up|we tried} $laying $ts $at9"
        - "$at9{,|} {there's|there is|there are|is|are|we have|you have|we keep|sits|lies|rests|hides|lurks|waits|lives|goes|you'll come across|i've got|i have put|i hid} $ts"
        - "{it's|it is|it was} $at9 that {i put|i left|we keep|you'll find} $ts"
        - "{i've got|i have|we have|we've got|$who3 has|$who3 had} $ts {|$lodged }$at9"
        - "{you can|you could|you should|you'd|you will|you'll|you may|anyone can|one can} {find|see} $ts $at9"
        - "$ts {can|could|should|will|may|ought to} {now |}be {found|seen|located|had} $at9"
        - "$ts {seems|appears|happens|turns out|is supposed|is meant|is said|is bound} to be $at9"
        - "$ts {was|were|has been|had been} $at9 {all along|the whole time|all this time|after all|from the start|since $weekday|all day}"
    - {weight: 1.6, calls: ["put $ts | in $c2"], says: ["$c2 is {where|the place where|the one where} {$ts is|$ts went|$ts lives|i put $ts|i keep $ts|you'll find $ts|$ts ended up|we left $ts|$ts is kept}", "$c2 {is home to|houses|stores|now has|has got|is holding|is hiding|encloses|keeps|is the home of|is the place for|is the one with|is used for} $ts", "$c2 {has|has got|now has|still has} $ts {in it|inside|inside it|in there|tucked inside}", "{it's|it is} $c2 that {has|holds|contains} $ts", "{open|look in|check|try} $c2 and you'll {find|see} $ts", "$ts{?|,|:} that {would be|is} in $c2"]}
    - {weight: 0.6, calls: ["put $ts | in $room2"], says: ["the $room2 is {where|the place where} {$ts is|$ts went|i put $ts|i keep $ts|you'll find $ts|$ts ended up}", "the $room2 {is home to|now has|houses|has gained|is the new home of} $ts"]}
    - {weight: 0.4, calls: ["put $ts | on $sn"], says: ["the $sn is where {$ts is|i put $ts|i left $ts|you'll find $ts}", "the $sn {has|has got|now has} $ts {on it|on top}"]}
    - weight: 6
      calls: ["put $ts | $to9"]
      says:
        - "$did $bore $ts$thither $to9"
        - "$did $bore $ts$thither $to9"
        - "$anyone {has|have|had|has just} $borne $ts$thither $to9"
        - "$ts $been $borne$thither $to9{||| by $who3}"
        - "$ts {has made its way|found its way|has migrated|migrated|travelled|has travelled|has gone|went|has come|came|has shifted|has been on a trip|is off|moves|goes|has wandered}$thither $to9"
        - "$who3 $bears $ts$thither $to9"
        - "{i|we|i then|next i|now i} {move|take|carry|bring|shift|slide|transfer} $ts$thither $to9"
        - "{i had|we had|i got|i asked|i let|we got} $who3 {to |}{move|take|carry|bring} $ts $to9"
        - "{from|out of|off} $h2{,|} $ts {went|moved|was moved|has gone|goes|was taken} $to9"
        - "{from|out of|off} $h2{,|} $did $bore $ts $to9"
        - "$ts $been $borne {from|out of|off} $h2 {|and }$to9"
        - "$did $bore $ts {from|out of|off} $h2 {|and }$to9"
    - weight: 2.6
      calls: ["put $t | $at9"]
      says:
        - "$did {took|lifted|pulled|fished|dug|got|removed|retrieved|rescued|plucked|unpacked|fetched|$word{ed}} $t {out of|from|off|out from} $h2{ and|, then| and then|, and} $lodged {it|them|it} $at9"
        - "$t $be $at9{,|;| -} {|sorry, |i mean, |and |actually, |definitely }{not|not|rather than|instead of|never} {|in |on }$h2{||| as i said| like i said| after all}"
        - "$t {isn't|is not|wasn't|was never|is no longer|doesn't live|won't be} {in|on} $h2{| at all| any more| after all| now}{,|;|.| -|:} {it's|it is|it was|it went|it lives|i put it|it's really|it's actually|but|you'll find it} $at9"
        - "{not|never mind|forget} {in |on |}$h2{,|;|:|.} $t $be $at9"
        - "{i thought|i told you|i said|i believed|i was sure} $t was {in|on} $h2{,|;} {but|but really|but in fact|however} {it's|it is|it was} $at9"
        - "$t {left|has left|came out of|is out of|was taken out of|has been removed from} $h2{ and|, and|;|,} {is now|is|now sits|it's now|ended up} $at9"
        - "{instead of|rather than} {in |on |}$h2, $t $be $at9"
        - "{after|having finished} {using|washing|finding|fixing|borrowing|cleaning} $t, $did $lodged {it|them} $at9"
    - {weight: 0.9, calls: ["put $t | under $covering2"], says: ["$t {starts|starts off|begins|starts out|is initially|goes|hides|sits|lies|is hidden|is hiding|is placed|is tucked} {under|beneath|underneath} $covering2", "{under|beneath|underneath} $covering2{,|} {is|sits|lies|hides|there's|goes|i put|i've hidden|you'll find} $t", "$covering2 {has|has got} $t {under it|underneath|beneath it}", "$covering2 {is over|goes over|sits over} $t", "$did {put|placed|lowered|set} $covering2 down over $t"]}
    - weight: 3.4
      calls: ["put $ts | with $p2"]
      says:
        - "$p2 {has|has got|now has|still has|currently has|is holding|is carrying|is keeping|is guarding|is hanging on to|is holding on to|is in charge of|is taking care of|is walking around with|is playing with|has charge of|kept|pocketed|is the one with|is the one who has|is the one holding} $ts"
        - "$ts {is being|are being|is|was|has been|is now} {carried|held|kept|looked after|used|minded|worn|borrowed|taken|guarded|picked up|collected|claimed} by $p2"
        - "$ts {is|are|is now|is still|stays|ended up|is safe} {with|in the hands of|in the care of|in the possession of} $p2"
        - "$p2 $seized $ts {from|off|off of} $who3"
        - "$p2 $seized $ts"
        - "$who3 $handed $ts{|| over| back| on| across| along} to $p2"
        - "$who3 $handed $p2 $ts"
        - "$who3 {has|had|has just|has now} $given $ts to $p2"
        - "$ts $been $given to $p2{|| by $who3}"
        - "$p2 {was|has been|got} $given $ts{| by $who3}"
        - "{$who3|i|we|$who3} {let|has let|is letting|allowed|asked|told|got} $p2 {have|take|keep|borrow|hold|use|carry|look after|to have|to take|to hold|to keep} $ts"
        - "$ts {went|passed|has passed|has gone|changed hands,} from $who3 to $p2"
        - "{it's|it is} $p2 {who has|that has|who's got|who took} $ts"
        - "$who3 {left|has left} $ts with $p2"
    - weight: 2.4
      calls: ["put $mover | in $room2"]
      says:
        - "$mover $strolled$thither {to|into|to} the $room2"
        - "$mover $strolled$thither {to|into|to} the $room2"
        - "$mover $strolled {from|out of} the $room3 {to|into|and into} the $room2"
        - "$mover {is|was|will be|should be|must be} $busy in the $room2"
        - "{you can find|you'll find|you will find|i saw|i left|i spotted|i can hear|i met} $mover in the $room2"
        - "$mover {has arrived in|arrived in|turned up in|ended up in|reached|has reached|entered|has entered|is visiting|can be found in|stays in|is hanging out in} the $room2"
        - "the $room2 is where {$mover is|you'll find $mover|$mover went}"
    - weight: 4.5
      calls: ["swap $swappable1 | $swappable2"]
      says:
        - "$swappable1 and $swappable2 {|||then |now |just |also }$exchanged $spots{||| with each other| with one another}"
        - "$swappable1 and $swappable2 {|||then |now |just |also }$exchanged $spots"
        - "$swappable1 {|||then |now |just }$exchanges {$spots |$spots |}with $swappable2"
        - "$swappable1 and $swappable2 {were|are|get|got|have been|are now|have now been|are being} {swapped|switched|exchanged|interchanged|transposed|reversed|flipped|shuffled|traded|changed}{|| round| around| over| about}"
        - "$swappable1 {is|was|gets|got|has been|is then} {swapped|switched|exchanged|interchanged|traded} {with|for} $swappable2"
        - "{i|we|i now|i then|now i|next i|then we|$who3 and i} {swap|switch|exchange|interchange|trade|shuffle|transpose} $swappable1 {and|with|for} $swappable2"
        - "$did {swapped|switched|exchanged|interchanged|traded|transposed} $swappable1 {and|with|for} $swappable2{||| round| around| over}"
        - "$did {had|made|let|got|watched|saw} $swappable1 and $swappable2 {|to }{swap|switch|trade|exchange|change} $spots"
        - "{i'm|we're|i am|$who3 is} {swapping|switching|exchanging} $swappable1 {and|with|for} $swappable2"
        - "$swappable1 {is now|went|goes|now sits|has gone} where $swappable2 was{,|} and {vice versa|the other way round|the reverse}"
        - "{there was|there's been|now comes|here is|we have} {a|another} {swap|switch|exchange|trade} {of|between} $swappable1 and $swappable2"
        - "the {places|positions|locations} of $swappable1 and $swappable2 {were|are|have been} {swapped|switched|exchanged|reversed}"
    - weight: 2.2
      calls: ["pour $h2 | $to9"]
      says:
        - "$did $tipped $h2{|| out} $to9"
        - "$h2 $been {emptied|tipped|poured|dumped|unloaded|unpacked|decanted|upended|shaken|cleared}{|| out} $to9"
        - "$did $scooped $lot {from|out of|in|of|from inside|inside} $h2 {||and }$to9"
        - "$lot {from|in|of|inside|that was in} $h2 $been $borne $to9"
        - "$lot {from|in|of|inside|that was in} $h2 {went|goes|has gone|go|moved|fell|spilled} $to9"
        - "{what was|whatever was|all that was|what used to be} {in|inside} $h2 {went|has gone|was moved|got tipped} $to9"
        - "$did {emptied|cleared|unpacked} $h2{,| and} {moving|moved|tipping|tipped} {everything|it all|the lot|its contents} $to9"
    # The place comes in one clause and the thing in another, or among words that add nothing.
    - weight: 4
      calls: ["put $t | $at9"]
      says:
        - "$who3 {wanted|needed|asked for|prefers} $t $at9{,|} {so that's where it is|so that's where it went|so i put it there|and there it is}"
        - "{there was room|there's space|i found a spot|i made room|we cleared a space} $at9{,|} {so|and} {$t went there|$t is there now|that's where $t is|i put $t there}"
        - "{look|have a look|check|try looking|just look|you need to look|search} $at9 {for|if you want|to find|and you'll see|and there's} $t"
        - "{i looked|i checked|i peeked|we searched|i had a look} $at9{,|} and {there was|found|i saw|there's} $t"
        - "{if you're after|if you need|when you want|in case you need|anyone who wants|whoever needs|about|speaking of|as to} $t{,|:} {it's|it is|it's kept|it lives|it'll be|look|try|you'll find it} $at9"
        - "{i've finished with|i'm done with|$who3 returned|i found|we came across|i bought|we didn't need|i was using|i wrapped up|$who3 cleaned} $t{,|} {and|so|and now|but now} {it's|it is|it went|it's back|i put it|left it} $at9"
        - "$t{,| -} {as you know|i believe|for now|by the way|believe it or not|last i looked|i'm told|oddly enough|if you must know}{,| -} $be $at9"
        - "$t {that you asked about|i mentioned|we talked about|you wanted|from earlier|i was looking for} $be $at9"
        - "$t {is|was|has been} {tucked|hidden|shut|put|stowed|packed|locked|stored|squirrelled} {away|safely away|out of sight|out of the way|snugly|safe and sound} $at9"
        - "$t {is|sits|lies|rests|waits|nestles|lurks|languishes|resides|is nestling} {snug|safe and sound|quietly|happily|neatly|deep|deep down|all alone|out of sight|forgotten|untouched|ready} $at9"
        - "$did {left|kept|found|have|got} $t $resting $at9"
        - "$did {made sure|saw to it|checked|confirmed|made certain} {that |}$t {is|was|went} $at9"
        - "$did {decided|chose|thought it best|remembered|took care|was told|agreed|had|managed} to $lay $t $at9"
        - "$did {found|made|cleared} {a home|a place|room|space|a spot} for $t $at9"
        - "$t {spent the night|spends the winter|is spending the day|will stay|is staying|has been living|is to be kept|has a new spot|has its place|now has a home|is taking up space|is gathering dust} $at9"
    - weight: 2.6
      calls: ["put $t | $to9"]
      says:
        - "$did {took|brought|carried} $t {with me|with her|with him|along|along with us} $to9{|| and left it there|, where it still is|, where it stays}"
        - "$did {picked up|grabbed|lifted|fetched|collected|got hold of} $t and $bore {it|them}$thither $to9"
        - "$t {made the trip|made the move|took a trip|has had a ride|hitched a lift|has made the journey|got a lift|followed me|came with me|went with $who3|was on its way and got} $to9"
        - "{off|over|up|down|back|away} $to9 {went|goes|came} $t"
        - "{out of|from|off} $h2 {and |}$to9 {went|goes|came|moved} $t"
        - "$t {came out of|got out of|was pulled from|is out of|has quit|left} $h2 and {went|has gone|got moved|was put|moved|is going} $to9"
        - "$did {helped|offered to|had to|decided to|managed to|was asked to|went to} {move|carry|take|haul|drag|shift|bring|lug} $t$thither $to9"
        - "{it took two of us to|it was hard work to|it was time to|it made sense to} {move|carry|get|haul|drag|shift} $t$thither $to9"
    - weight: 1.6
      calls: ["put $t | in $h2"]
      says:
        - "{it's|it is|it was} {really |actually |}$h2{,|} {not $h3, |}{that has|that holds|which has|that contains|where i put|where you'll find} $t"
        - "{the right place|the right answer|the true place|the real location|the correct spot|the new address|the destination|the next stop|the hiding place} {for|of} $t is {really |actually |now |}$h2{||, not $h3}"
        - "$t's {new home|home|place|new place|location|hiding place|current home} is $h2"
        - "$h2{,|} {not|rather than} $h3{,|} {has|holds|contains|is where i put} $t"
        - "$h2 {now|currently|still|also|actually|really} {has|holds|contains|houses|hides|shelters|hosts|keeps} $t"
        - "{i said|i told you|i meant to say not|i wrongly said} $h3{,|;} but $t $be in $h2"
        - "$t {has swapped|swapped|has left|traded|has given up} $h3 for $h2"
        - "$did {chose|picked|used|am using} $h2 {for|to hold|to store|as the place for} $t"
    - weight: 1.6
      calls: ["pour $h2 | in $h3"]
      says:
        - "$h3 {now has|has|now holds|holds|got|received|has taken|now contains} {$lot|all|what} {from $h2|that was in $h2|that $h2 {held|had|contained}|out of $h2}"
        - "{whatever|everything|all|what|anything} {$h2 {held|had|contained|had in it|was holding}|was in $h2|used to be in $h2|i kept in $h2} {is now|is|now sits|has ended up|went|can be found} in $h3"
        - "$did $tipped {the whole|the entire|all of the|the full} $h2{|| out} {into|in} $h3"
        - "$did {turned|tipped|held} $h2 {upside down|over|out|up} {over|into|above} $h3"
        - "$h2 {is empty now|has been emptied|is bare|has nothing left in it}{,|;|:} {it all went|everything is|its contents are|the lot went|all of it is} {in|into} $h3"
        - "$did {filled|loaded|topped up} $h3 with {the contents of|everything from|all that was in|what was in} $h2"
        - "$did {merged|combined|consolidated} $h2 into $h3"
    - weight: 1.8
      calls: ["swap $swappable1 | $swappable2"]
      says:
        - "$swappable1 and $swappable2 {are|are now|have ended up|sit} {in each other's|in one another's|in opposite|in swapped} {places|spots|positions}"
        - "$swappable1 and $swappable2 {are|are now|have been put|were put} the other way {round|around}"
        - "$swappable1 and $swappable2 {did|do|have done|made|pull|perform} a {swap|switch|trade|switcheroo|changeover}"
        - "$swappable1 and $swappable2 {|then |now |just }{swap|switch|trade|swapped|switched|cross over|crossed over|change over|changed over|swap over|switch round|flip}"
        - "$did {put|moved|placed} $swappable1 where $swappable2 {was|had been|used to be}{,|} and {vice versa|the other way round|the other where the first was}"
        - "{i|we|then i|now i} {slide|shuffle|move|whisk|spin} $swappable1 and $swappable2 {past each other|round each other|into each other's places|so that they swap|so they change places}"
        - "{the next|another|my next|the last|the first} {swap|switch|move|exchange} {is|was|involves} {|between }$swappable1 {and|with} $swappable2"
        - "{let's|time to|watch me|i'm going to|i'll now} {swap|switch|exchange} $swappable1 {and|with|for} $swappable2"
        - "$did {reversed|switched|flipped|swapped|changed} the {order|places|positions} of $swappable1 and $swappable2"
    - weight: 1.2
      calls: ["put $t | with $who2's"]
      says: ["$t {is|is now|is safe|ended up|has passed|was left|was put} {in|into} $who2's {hands|hand|care|possession|keeping|charge|custody}"]
    - weight: 1.4
      calls: ["put $t | with $p2"]
      says:
        - "$who3 {no longer has|doesn't have|has parted with|is done with|gave up} $t{,|;|:} $p2 {has it|does|has it now|took it|has got it}"
        - "$p2 {asked|begged} $who3 for $t and {got it|was given it|has it now}"
        - "$p2 {relieved $who3 of|has taken charge of|took charge of|has custody of|is now the keeper of|has taken possession of|came away with|is clutching|is gripping|has a grip on|is sitting on|is hogging} $t"
        - "$who3 {trusted|entrusted|presented|left|provided} $p2 with $t"
        - "{the person|the one} {with|holding|who has|carrying} $t is {now |}$p2"
        - "$t {is on loan to|is now on loan to|has found its way to|made its way to|came to|reached|has moved on to} $p2"
    - weight: 1
      calls: ["put $mover | in $room2"]
      says:
        - "{i saw|i watched|i heard|we noticed|i just saw} $mover {go|going|walk|walking|head|heading|slip|run|disappear} {into|to} the $room2"
        - "$mover {is|has been|is busy|is still} {hanging about|hanging around|pottering about|lounging|holed up|hiding out|camped out|messing about|having a rest|having lunch|doing homework} in the $room2"
        - "$mover {took|has taken} {herself|himself|a walk|a stroll|a book|a break}{| off} to the $room2"
        - "{if you want|if you need|if you're looking for} $mover, {try|look in|she's in|he's in} the $room2"
    - {weight: 1, calls: ["put $t | in $h2"], says: ["$t {$be|now stands|sits|was left|went|has been put} {in a corner of|in the corner of|at the back of|in the middle of|at the far end of|on the floor of|at the front of|at the very bottom of|deep in|just inside|in the depths of} $h2", "$did $lodged $t {in a corner of|at the back of|in the middle of|at the far end of|just inside} $h2", "{into|in|inside} $h2 $did $lodged $t", "$h2 is $t's {|new |current }{home|place|spot|hiding place}"]}
    - {weight: 0.8, calls: ["put $t | under $covering2"], says: ["{the game|the trick|the round|it all|the puzzle|we|i|things|the shuffle} {opens|starts|begins|start|begin|kicks off} with $t {|hidden |sitting }{under|beneath|underneath} $covering2"]}
    - {weight: 0.5, calls: ["put $t | under $labelled2"], says: ["$labelled2 {is|was|gets|has been} {placed|put|set|lowered|set down|turned upside down} over $t", "{i|we} {cover|hide|covered} $t with $labelled2"]}
    - {weight: 1, calls: ["put $t | with $p2"], says: ["$p2 {has|has got|keeps|is carrying} $t {on|with} {them|him|her}", "$p2 {was|has been|got|is} $given $t {by|from} $who3", "$who3 {turned|made|signed|gave|handed|passed} $t {over|on|back|across} to $p2", "$p2 {has|now has|got} $t{,|} {thanks to|courtesy of|by way of|as a gift from|on loan from} $who3"]}
    - {weight: 1, calls: ["pour $h2 | in $h3"], says: ["{every single|each|every|each and every|every last} {item|thing|object|bit|piece} {in|from|inside} $h2 {$been $borne|went|has gone} {to|into} $h3", "$did {upturned|upended|inverted|overturned|emptied|shook|tipped} $h2 {over|above|into} $h3{||, so it all fell in|, and out it all came| until it was empty}", "$h2's {contents|things|load|stuff} {went|are now|were moved|have gone|got tipped} {in|into} $h3", "{all|all of} {the things|the items|the objects} {in|from} $h2 {are now in|went into|were put in} $h3"]}
    - {weight: 0.4, calls: ["put $mover | in $room2"], says: ["{off|away|up|down|in|back} $mover {went|goes|ran|came} {to|into} the $room2", "{into|to} the $room2 {went|goes|came|walked} $mover"]}
    - {weight: 0.5, calls: ["put $t | $at9"], says: ["{strike|scratch|scrap|ignore|disregard|cancel|so much for|it wasn't|i was wrong about} $h2{;|,|:|.} $t $be $at9"]}
