# Statements of how many there are.

words:
  extra: ["$few {more|extra|further|additional|new|fresh|spare} $plural => $few $plural", "$k {more|extra|further|additional|new|fresh} $plural => $k $plural", "{another|a further|an extra|an additional} $few $plural => $few $plural", "{another|a further|an extra|an additional} $k $plural => $k $plural", "$some", "$some"]
  fewer: ["$some", "$some", "$some", "$few of {the|those|my|our} $plural => $few $plural", "$k of {the|those|my|our} $plural => $k $plural", "another $few $plural => $few $plural", "$k more $plural => $k $plural"]
  added: ["{added|put|dropped|slipped|tossed|threw|popped|chucked|placed|stuffed|tucked|poured|tipped|loaded|packed|stashed|slid|squeezed|bunged|counted|sneaked|returned|contributed|deposited|piled|dumped|fed|stored|plopped|$word{ed}}"]
  withdrew: ["{took|removed|pulled|scooped|grabbed|fished|lifted|picked|plucked|pinched|borrowed|stole|swiped|drew|withdrew|dug|shook|tipped|emptied|cleared|got|fetched|snatched|nabbed|helped ourselves to|ate|used|sold|lost|spent|subtracted|deducted|$word{ed}}"]
  spent: ["{ate|used|used up|sold|lost|broke|spent|gave away|handed out|threw away|threw out|binned|got rid of|discarded|donated|finished|cooked|destroyed|wasted|shared out|took away|removed|polished off|disposed of}"]
  removed: ["{taken|removed|pulled|lifted|picked|stolen|borrowed|withdrawn|eaten|used|sold|scooped|fished|cleared|taken away|pinched}"]
  exactly: ["{|||||exactly |only |just |really |actually |still |now |precisely |a total of |in fact |currently }"]

notations:
  statement:
    - {weight: 0.4, calls: ["count $few them | anywhere"], says: ["{there are|we have|that leaves|now there are} {|only |just }$few{| left| now}", "only $few {remain|are left}"]}
    - {weight: 1.6, calls: ["count $some | $h2"], says: ["{we're down to|i make it|you'll find|i can see|we start with|there should be|there remain|i've counted|we've still got|i have|we currently have|there are exactly|there are still|at last count there were|a recount shows|i keep|it turns out there are} $some {in|on} $h2", "$h2 {currently holds|is holding|is down to|is stocked with|actually has|really contains|still has|started with|comes with|is filled with|now contains|stores|carries} $some", "$some {are sitting|are stored|are kept|lie|live|can be found|are waiting|are packed} {in|on} $h2", "$h2{:|,} $some", "{inside|in} $h2 {i counted|you'll find|sit|lie} $some"]}
    - {weight: 0.4, calls: ["count $few $plural | $h2"], says: ["the {number|count} of $plural {in|on} $h2 is {now |}$few"]}
    - {weight: 0.3, calls: ["count $some | $cn's"], says: ["the $cn's got $some{| in it}"]}
    - {weight: 3, calls: ["count $some | $h2"], says: ["{there are|there are|there's|there are now|there are only|there are actually|we have|i counted|i count|we keep|i see|there were|i've got} $some {in|in|on|left in|inside} $h2", "$h2 {has|holds|contains|now has|only has|starts with|has got} $some{|| in it| left}", "$some {are|sit|remain|are left|are lying} {in|on} $h2", "{in|on} $h2 {there are|are|we have} $some", "there are $some in $h2{,|} not $few3"]}
    - {weight: 0.4, calls: ["count $some1 | $h3", "count $some2 | $h3"], says: ["there are $some1 and $some2 {in|on} $h3", "$h3 {has|holds|contains} $some1 and $some2"]}
    - {weight: 1, calls: ["count $some | $hasit"], says: ["$hasit $some{|| left}"]}
    - {weight: 0.4, calls: ["count $some | anywhere"], says: ["there {are|are only|are just} $some{| left}", "{only |}$some {remain|are left}"]}
    - {weight: 0.3, calls: ["count 0 $plural | $h2"], says: ["there {are no|are no more|aren't any} $plural {|left }{in|on} $h2", "$has {took|ate|used} all the $plural {from|in|out of} $h2"]}
    - {weight: 0.1, calls: ["count 0 $plural | anywhere"], says: ["{we're out of|we ran out of|there are no more} $plural"]}
    - {weight: 0.7, calls: ["add $more | $h2"], says: ["$has {topped|filled|stocked} $h2 {up |}with $more", "$has {refilled|replenished|supplied} $h2 with $more"]}
    - {weight: 1.6, calls: ["add $more | $h2"], says: ["$has $anyverb $more {in|into|on|onto|to} $h2", "$more {have gone|got put|were dropped|landed|arrived|were placed|have been put|came|go|joined the others} {in|into|on} $h2", "$h2 {received|gets|has gained|was topped up with} $more", "$who3 {adds|puts|drops|brought|contributed} $more {to|in|into} $h2", "{in went|in go} $more, {into|in} $h2"]}
    - {weight: 2.6, calls: ["add $more | $h2"], says: ["$has {added|added|put|put|dropped|placed|tossed|threw|popped|stuck|packed} $more {to|in|into|on} $h2", "$more {went|were added|were put|got added|have been added} {to|into|in} $h2", "$has {bought|got} $more {and put them in|for} $h2", "{adding|putting} $more {to|in} $h2", "$h2 {got|gained} $more", "$has {topped up|restocked} $h2 with $more"]}
    - {weight: 0.5, calls: ["add $more | me"], says: ["{i|we} {bought|got|found|received|picked|won|baked} $more"]}
    - {weight: 0.5, calls: ["add $more | $who2"], says: ["$who2 {bought|got|found|received|picked|won|gets|buys} $more"]}
    - {weight: 0.3, calls: ["add $more | anywhere"], says: ["$has {added} $more", "$more {arrived|were delivered}"]}
    - {weight: 1.8, calls: ["take $less | $h2"], says: ["$has {nicked|swiped|fished|lifted|withdrew|snatched|got|helped myself to|cooked|sold|spent|gave away|threw out|binned|used up|scooped|plucked|fetched|extracted|subtracted|snacked on|had|lost|cracked|finished|$word{ed}} $less {from|out of|off} $h2", "$less {disappeared|vanished|came out|went missing|fell|were sold|got used|have gone|left|rolled} {from|out of} $h2", "$has {ate|used|removed|took} $less {in|that were in|on} $h2", "$who3 {takes|eats|removes|uses} $less {from|out of} $h2", "{from|out of} $h2{,|} $has {took|removed|ate} $less"]}
    - {weight: 0.3, calls: ["take $few $plural | $h2"], says: ["$h2 {has|holds} $few {fewer|less} $plural", "there are $few fewer $plural in $h2"]}
    - {weight: 0.6, calls: ["take $less | anywhere"], says: ["$less {were eaten|got eaten|were used|broke|went off|were thrown away|are gone|got lost|were sold|have been used}", "{someone|somebody|the kids|the dog|they} {ate|used|took|stole} $less"]}
    - {weight: 2.4, calls: ["take $less | $h2"], says: ["$has {took|took|removed|ate|used|grabbed|pulled|borrowed|stole|drank|picked|pinched} $less {from|out of|off} $h2", "$less {were|was|got|have been} {taken|removed|eaten|used} {from|out of} $h2", "{taking|removing} $less from $h2", "$h2 lost $less", "$has {took out} $less from $h2", "$less {in|from} $h2 {went bad|broke|are gone}"]}
    - {weight: 0.3, calls: ["take 1 $single | $h2"], says: ["$has {took|ate|removed|used} {a|an} $single {from|out of} $h2"]}
    - {weight: 0.3, calls: ["take 1 $single | anywhere"], says: ["$has {ate|used|broke|drank} {a|an} $single"]}
    - {weight: 0.8, calls: ["take $less | me"], says: ["{i|we} {ate|used|lost|sold|broke|drank|spent|threw away|gave away|used up} $less"]}
    - {weight: 0.7, calls: ["take $less | $who2"], says: ["$who2 {ate|used|lost|sold|broke|drank|spent|threw away|eats|loses} $less"]}
    - {weight: 0.9, calls: ["shift $less | $who2 | $who3"], says: ["$who2 {gave|handed|passed|lent|gives|sent|paid|threw|offered} $who3 $less", "$who2 {gave|handed|passes|donated|gives} $less to $who3", "$who3 {received|gets|was given|won} $less from $who2"]}
    - {weight: 0.7, calls: ["shift $less | $h2 | $h3"], says: ["$has $anyverb $less {from|out of} $h2 {to|into|onto} $h3", "$has took $less {from|out of} $h2 and {put|dropped|placed|added} them {in|into|on|to} $h3", "$less {from|in} $h2 {went|were put|ended up} {in|into} $h3"]}
    - {weight: 1.8, calls: ["shift $less | $h2 | $h3"], says: ["$has {moved|transferred|shifted|took|carried|put|tipped} $less {from|out of} $h2 {to|into|onto|over to|and put them in} $h3", "$less {went|were moved|moved} from $h2 {to|into} $h3", "$has {moved|put} $less {to|into} $h3 from $h2"]}
    - {weight: 0.3, calls: ["shift $less | anywhere | $h3"], says: ["$has {moved|transferred|shifted} $less {to|into} $h3"]}
    - {weight: 0.6, calls: ["shift $less | $who2 | $who3"], says: ["$who2 {gave|handed|passed|lent|gives|sold} {$less to $who3|$who3 $less}", "$who3 {took|got|borrowed} $less from $who2"]}
    - {weight: 0.3, calls: ["shift $less | me | $who3"], says: ["i {gave|handed|lent} {$less to $who3|$who3 $less}"]}
    - {weight: 0.2, calls: ["shift $less | $who2 | me"], says: ["$who2 {gave|handed|lent} {me $less|$less to me}"]}
    - weight: 4
      calls: ["count $some | $h2"]
      says:
        - "there {are|are|were|should be|must be|seem to be|appear to be|turn out to be|happen to be} $exactly$some {|||left |sitting |stored |lying |kept }{in|inside|on} $h2"
        - "$h2 {has|holds|contains|has got|houses|stores|starts with|starts off with|begins with|is holding|is left with|came with|turns out to hold|turns out to have|had|held} $exactly$some{||| in it| in there| inside| left| in all| altogether| to start with}"
        - "{i have|i've got|we have|we've got|i keep|we keep|we store|i'm keeping|$who3 keeps|you have|you'll find|we still have} $exactly$some {|||stored |kept |tucked away |sitting |left |stashed |put by }{in|inside|on} $h2"
        - "{in|inside|on} $h2{,|} {i found|i counted|i see|i have|we have|there are|there were|are|sit|you'll find|we keep|i make it|$who3 counted} $exactly$some"
        - "$did {counted|found|saw|tallied|recounted and found|checked and found} $exactly$some {in|inside|on} $h2"
        - "{i miscounted|i counted wrong|i counted again|my count was off|i recounted|i lost count|wrong number|i checked|having checked|on a recount|on a second look|after counting|by my count|at the last count|on closer inspection}{,|;|:|.} {there are $exactly$some in $h2|$h2 {has|holds|contains} $exactly$some|it's $some in $h2}"
        - "$some{,|} {that's what is|is what's|is all there is|is what we have} {in|on} $h2"
        - "{that makes|that leaves|which makes|so that's|we're up to|we're down to} $some {in|on} $h2"
    - weight: 3.6
      calls: ["add $extra | $h2"]
      says:
        - "$did $added $extra {in|into|to|into|inside|onto} $h2"
        - "$did $added $extra {in|into|to|into|inside|onto} $h2"
        - "$anyone {has|have|has just} {added|put|thrown|dropped|slipped|placed} $extra {in|into|to} $h2"
        - "$extra {were|have been|got|are|get|have just been|were then} {added|put|dropped|placed|slipped|thrown|tossed|packed|poured|loaded} {in|into|to} $h2"
        - "$extra {went|go|have gone|came|landed|fell|found their way|made it|turned up|appeared} {in|into} $h2"
        - "{into|to|in} $h2{,|} {$did $added|went|go} $extra"
        - "{i|we|i now|then i} {add|put|drop|toss} $extra {to|in|into} $h2"
        - "$h2 {gained|gains|got|gets|received|has received|was given|took on} $extra"
        - "$did {bought|baked|picked|found|made|collected} $extra and $added them {in|into|to} $h2"
    - weight: 3.6
      calls: ["take $fewer | $h2"]
      says:
        - "$did $withdrew $fewer {from|out of|off|out from|from inside} $h2"
        - "$did $withdrew $fewer {from|out of|off} $h2"
        - "$did $spent $fewer {in|from|that were in|out of} $h2"
        - "$fewer {were|have been|got|are|get|have just been} $removed {from|out of|off} $h2{||| by $who3}"
        - "$fewer {in|from} $h2 {were|have been|got} {eaten|used|sold|taken|thrown away|given away|removed|lost|broken}"
        - "$fewer {are missing|are gone|have gone|went|came|fell|have vanished|dropped|spilled|escaped} {from|out of} $h2"
        - "{from|out of} $h2{,|} {$did $withdrew|came|went} $fewer"
        - "{i|we|i now|then i} {take|remove|pull|grab} $fewer {from|out of} $h2"
        - "$h2 {lost|loses|has lost|is missing|is short of|is down by|gave up} $fewer"
        - "$did {reached into|dipped into|raided|opened|went to} $h2 and {took|removed|took out|grabbed|ate} $fewer"
    - weight: 2.6
      calls: ["shift $fewer | $h2 | $h3"]
      says:
        - "$did $bore $fewer {from|out of} $h2 {to|into|over to|and into|across to} $h3"
        - "$did $withdrew $fewer {from|out of} $h2 and $added them {in|into|to} $h3"
        - "$fewer {in|from|that were in} $h2 {were|have been|got|are} $borne {to|into|over to} $h3"
        - "$fewer {were|have been|got|are} $borne {from|out of} $h2 {to|into|and into} $h3"
        - "$fewer {went|go|moved|have gone|made their way} {from|out of} $h2 {to|into} $h3"
        - "{from|out of} $h2{,|} {$did $bore $fewer|$fewer went} {to|into} $h3"
        - "$h3 {got|received|gained} $fewer from $h2"
        - "$did $added $fewer {from|out of} $h2 {in|into|to} $h3"
    - weight: 1.6
      calls: ["count $some | $h2"]
      says:
        - "{make that|call it|let's say|that should be|it's really|it's actually|it comes to|the total is|the true count is|the tally is|the right figure is|the count stands at|the stock is|i get} $some {in|for|on} $h2"
        - "{a recount|a second count|my count|a quick check|the inventory|a closer look|counting again|the list} {shows|gives|found|says|reveals|turned up|makes it} $exactly$some {in|inside} $h2"
        - "{i looked|i checked|i looked again|i went through|i opened|i emptied out} {in |}$h2{,|} and {there are|found|counted|it has|it holds|it only has} $exactly$some"
        - "{i looked again|i checked|i was wrong|i had another look|i counted twice}{,|} and $h2 {only |really |actually |}{has|holds|contains} $some"
        - "$h2 {has|holds|contains} $some{,|} {not $few3|i was wrong|not what i said|no more|no more and no less|all told}"
        - "$some {is what|is all that|is how many} $h2 {has|holds|contains}"
    - weight: 1.2
      calls: ["add $extra | $h2"]
      says:
        - "$h2 {has|now has|holds|now holds} $extra {than before|than it did|added to it|on top of that}"
        - "$did {increased|boosted|bumped up|padded out|restocked|topped up|fed} $h2 {by|with} $extra"
        - "$extra {joined|have joined|now join} {the rest|the others|the ones|those|the pile} in $h2"
        - "$did {came back with|turned up with|brought home|had|found} $extra{,|} {which went|and they went|and these are now|and left them} {in|into} $h2"
        - "{in go|in went|add|plus} $extra {to|into|for} $h2"
    - weight: 1.2
      calls: ["take $fewer | $h2"]
      says:
        - "$h2 is {now |}$fewer {short|down|lighter|the poorer}"
        - "$did {made off with|walked off with|ran off with|got through|helped herself to|helped himself to|did away with|tucked into|munched|pocketed|needed|set aside} $fewer {from|out of} $h2"
        - "$did {reduced|cut|lightened|relieved|robbed} $h2 {by|of} $fewer"
        - "$did {took|got|pulled|lifted|picked} $fewer {back out of|away from|right out of} $h2{|| and ate them| and gave them away| for lunch| to use}"
        - "$fewer {are no longer in|have left|left|aren't in|have been lost from|got eaten out of} $h2"
    - weight: 0.9
      calls: ["shift $fewer | $h2 | $h3"]
      says:
        - "$did $bore $fewer {to|into|over to} $h3 {from|out of} $h2"
        - "$h2 {gave|lost|passed|gave up|sent} $fewer to $h3"
        - "$fewer {left|came out of|were taken from} $h2 {for|and went into|and landed in|and were put in|and are now in} $h3"
        - "$did {topped up|filled|restocked} $h3 with $fewer {from|out of} $h2"
    - {weight: 0.7, calls: ["add $some | $h2"], says: ["$h2 {is up by|is up|went up by|has gone up by|grew by|is richer by|has grown by|increased by} $some", "$anyone {donated|gave|contributed|brought|sent|delivered} $some {to|for} $h2"]}
    - {weight: 0.3, calls: ["take $some | $h2"], says: ["$h2 {is down|went down by|has gone down by|shrank by|decreased by} $some"]}
