# Going to places by name, one or several, and following people.

words:
  toward: ["{go|go|go|move|move|drive|walk|head|come|get|run|navigate|proceed|travel|roll|return|go back|go straight|go over|move slowly|go quickly|move closer|get closer|get a little closer|come nearer|carry on|move on|pop over|hurry|step|go up|move forward} {to|to|to|to|to|towards|toward|into|near|near to|next to|close to|in front of|behind|inside|in|beside|up to|by|around}"]
  visit: ["{visit|visit|visit|go to|go to|stop at|stop by|drive to|call at|go round|do a round of|tour|cover|make a tour of|run an errand to|swing by}"]
  anyorder: ["{,|} in any order", "{,|} in any order", "{,|} in {whatever|whichever} order {is quickest|is shortest|you like|suits you}", " {in|by|using|taking} the {shortest|best|quickest|most efficient|fastest} {order|route|way|round}", "{,|.|;} {the order doesn't matter|order is up to you|any order will do|you pick the order|drive as little as possible|keep the trip short}"]
  maybeorder: ["$anyorder", "$anyorder", ""]
  three: ['$stop1, $stop2{, and| and| and|,} $stop3 => "$stop1", "$stop2", "$stop3"']
  leader: [me, me, me, me, "{us|him|her|them}", "$name", "{the|that|this} $somebody => $somebody", "{the|that|this} $somebody => $somebody", "{the|that} $described => $described", "{the|that} $described => $described", "my $relative => $relative", "the $pet => $pet"]
  pet: [dog, cat, robot, cart]
  described: ["$somebody {with|in|wearing} {the|a} $quality {shirt|hat|jacket|dress|bag|coat}", "$somebody $which", "{tall|old|young|short|blond} $somebody"]
  along: ["{to|to|into|up to|towards} the $spot", "{to|into} the $room", "{closely|slowly|carefully|around|outside|upstairs|everywhere|quickly|this way}", "{through|down|along|around} the $room", "until {i stop|i say stop|we reach the $room}"]
  heading: ["{two|2|a couple of|a few|some|three|3} {stops|places|trips|jobs|errands|destinations|things to do|waypoints}", "{go|make|do|i have|here are|you have} {two|2|a few|three|3} {stops|trips|calls|visits}", "{the|your|today's|our} {route|itinerary|plan|round|schedule|sequence|list|stops|destinations|waypoints}"]
  inorder: ["in order", "in this order", "in that order", "in sequence", "in turn", "in exactly this order", "in the following order", "from first to last", "one after another", "as listed"]
  picked: ["$stop1", "$stop2", "$stop3"]
  ordered: ['$stop2 $before $stop1 => "$stop2", "$stop1"', '$stop3 $before $stop1 => "$stop3", "$stop1"', '$stop3 $before $stop2 => "$stop3", "$stop2"', '$stop1 $before $stop3 => "$stop1", "$stop3"', '$stop1 $after $stop2 => "$stop2", "$stop1"', '$stop1 $after $stop3 => "$stop3", "$stop1"', '$stop3 $after $stop2 => "$stop2", "$stop3"']
  before: [before, before, before, "{must|has to|should|needs to} {come|be|go|be visited|be done} {before|ahead of|earlier than}", "{comes|goes|is|sometime|at some point|always} before", ahead of, earlier than, "{prior to|sooner than|before you {do|visit|reach|get to}}"]
  after: [after, only after, "{must|has to|should|needs to} {come|be|go|be visited|wait until} after", "{comes after|later than|not before|not until after|sometime after|only once you have {done|visited|been to}}"]
  proviso: ["{,|,|, but|, but|;|.|, only|, though|, as long as|, provided|, making sure|. just make sure|, except that|, with one rule:|. one condition:}"]

clauses:
  - weight: 8
    opens: true
    chains: true
    calls: ['go_to("$spot")']
    says: ["$go the $spot", "$go the $spot", "$toward {the|the|the|my|that} $spot", "$toward the $spot", "go to the $spot", "{enter|approach|reach|visit|get to|go down|go along|cross|get into|{drive|move|walk|head} {along|down|up|across|through}|{stand|wait|stay|park|place yourself} {by|near|beside|in front of|behind|next to}} the $spot"]
  - weight: 1.5
    chains: true
    calls: ['go_to("$place")']
    says: ["go to the $place", "go to the $place", "{go to|goto|to the|to} $place"]
  - weight: 1.2
    opens: true
    chains: true
    calls: ['go_to("$proper")']
    says: ["$go $proper", "go to $proper"]
  - weight: 1.6
    calls: ['go_to("$spot")']
    says:
      - "{i need|i want|we need|i'd like} you {in|at|by|near} the $spot"
      - "{you're|you are} {needed|wanted} {in|at} the $spot"
      - "{let's|let us|we should|shall we|we need to|time to} {go|move|head} {to|into} the $spot"
      - "{guide|lead|take|walk|escort|show|bring} {me|us} to the $spot"
      - "{would you mind|how about|do you mind} {going|moving|heading|coming} to the $spot"
      - "{i'm|i am} in the $spot{,|.} {come here|come over|join me}"
      - "the $spot{, please| please|, now| next}"
      - "{go|drive|move} from the $place2 to the $spot"
      - "{leave|get out of|exit|come out of} {the $room2|this room|here}{ and|,} $go the $spot"
      - "{come|go} to the $spot with {me|us}"
      - "{take|use} the {corridor|hall|door on the $side|second door|ramp} {to|into} the $spot"
      - "go to the $spot{,|.|} {i'll meet you there|it is {on the $side|down the hall|next to the $room2}|you know the way}"
      - "go to the $spot {because|since|as} {i am $feeling|it is late|someone is waiting|we need you there}"
  - weight: 1.6
    calls: ['go_to("$place")']
    says:
      - "{don't go to|do not go to|forget|never mind|not|skip|instead of|rather than} the $place2{,|.|;} $go the $place{ instead||}"
      - "$go the $place2{,|.|...| -} {no|no wait|sorry|actually|i mean|oops|scratch that|make that|no, sorry}{,|} {$go |||}the $place{ instead||}"
      - "$go the $place{,|} {not|instead of|rather than|and not|not to} the $place2"
      - "{no|no no|sorry|wait|actually|wrong way}{,|,|} {the|i meant the|i said the|to the|go to the|make it the} $place{| instead}"
  - weight: 1.6
    opens: true
    calls: ['go_to("$stop2")', 'go_to("$stop")']
    says: ["{go|drive|move} to $stop {via|through|by way of|after visiting|after going to|but first go to|after} $stop2", "before {going|you go|driving} to $stop, $go $stop2", "after {reaching|going to|you reach|you visit} $stop2, $go $stop", "{visit|go to|first go to} $stop2{ and then|, then| then| and|, and then to| and then to} $stop", "go to $stop2 {before|and afterwards|first, then} $stop", "{first|first to|to} $stop2{,|} {then|and then|next|second|after that} $stop", "$go $stop2{ and|,} {from there|after that|later|then on} to $stop", "$go $stop2 {before you|before going on to|on your way to|prior to} {go to |}$stop"]
  - weight: 1.5
    opens: true
    calls: ['go_to("$stop1")', 'go_to("$stop2")', 'go_to("$stop3")']
    says: ["$visit $three{|| in that order|, in this order|, in turn|, one by one| in sequence|, each after the last|, in the order given}", "$go $stop1 and $stop2 and $stop3{||, in order|, one at a time}", "{start|begin} {at|with|by going to} $stop1, {then|go on to|continue to|next} $stop2{,|} and {end|finish|wind up} {at|in|with} $stop3", "first $stop1, {second|then|next} $stop2, {third|finally|last} $stop3", "{visit|go to|first go to} $stop1{, then| then} $stop2{, then|, and finally| and then|, and last} $stop3"]
  - weight: 0.4
    opens: true
    calls: ['go_to("$stop")', 'go_to("previous")']
    says: ["$go $stop{ and|, then| and then} {come back|return|back|come back here|go back}"]
  - weight: 0.3
    opens: true
    calls: ['go_to("$place")']
    says: ["$go the $place {and wait|and stay there|and wait for me|and stop|and wait there}"]

  - weight: 0.9
    opens: true
    calls: ['tour([$three], ["rest"])']
    says: ["$visit $three$anyorder", "{in any order|in the shortest order|in whatever order is best}, $visit $three", "{find|plan|take} the {shortest|best|quickest} {route|round|tour} {through|that visits|covering} $three"]
  - weight: 0.25
    opens: true
    calls: ['tour(["$stop1", "$stop2"], ["rest"])']
    says: ["$visit {both ||}$stop1 and $stop2{$anyorder|$anyorder|, in either order|, nearest first}"]
  - weight: 0.35
    calls: ['tour(["$stop4", $three], ["rest"])']
    says: ["$visit $stop4, $three$anyorder"]
  - weight: 0.15
    calls: ['tour(["$stop5", "$stop4", $three], ["rest"])']
    says: ["$visit $stop5, $stop4, $three$anyorder"]
  - weight: 0.5
    calls: ['tour([$three], ["$picked", "rest"])']
    says: ["$visit $three$maybeorder{,|, but|.} {starting with|start with|beginning with|begin at} $picked", "$visit $three$maybeorder{,|, but|, with|, but do} $picked first", "$visit $three$maybeorder{,|, but|;| provided|, so long as} $picked {is|must be|has to be|goes} first"]
  - weight: 0.5
    calls: ['tour([$three], ["rest", "$picked"])']
    says: ["$visit $three$maybeorder{,|, but|.} {ending at|end at|finish at|finishing with|end with} $picked", "$visit $three$maybeorder{,|, but|, with|, but leave|, and save|, keeping} $picked {last|for last|until the end|as the final stop}"]
  - weight: 0.6
    calls: ['tour([$three], ["$picked", "rest"])']
    says: ["$visit $three$maybeorder$proviso {$picked {comes|goes|has to come|should be|needs to be} {first|at the start|before the others|before anything else}|{do|take|visit|go to|get to|hit} $picked {first|before the rest|first of all}|{the first stop|your first stop|the first one} {is|must be} $picked|{you |}{start|begin|kick off|set out} {at|with|from} $picked}"]
  - weight: 0.6
    calls: ['tour([$three], ["rest", "$picked"])']
    says: ["$visit $three$maybeorder$proviso {$picked {comes|goes|has to come|should be|needs to be|is} {last|at the end|after the others|the last stop}|{do|take|visit|leave|keep|save} $picked {last|till last|to the end|after the rest}|{the last stop|your final stop|the last one} {is|must be} $picked|{you |}{end|finish|end up|wind up|finish up} {at|in|with} $picked}"]
  - weight: 0.8
    calls: ['tour([$three], [$ordered])']
    says: ["$visit $three$maybeorder$proviso {|||do |visit |get to |reach |you do }$ordered"]
  - weight: 0.3
    calls: ['tour([$three], ["rest", "$stop4"])']
    says: ["$visit $three$anyorder{, then| and|. then} {end at|finish at|finish in|end up in} $stop4"]
  - weight: 1.1
    calls: ['tour([$three], [$ordered])']
    says: ["$visit $three$maybeorder{,|,|, but|, but|, but do|. make sure you visit|, with|;} $ordered"]

  - weight: 0.5
    calls: ['go_to("$stop1")', 'go_to("$stop2")']
    says: ["{before|prior to} {going|driving|you go|you drive|you get|moving on|you continue} to $stop2, {go to|visit|call at|stop at|drop by|pop into|swing by} $stop1", "on {the|your} way to $stop2, {go to|visit|call at|stop at|drop by} $stop1{| first}"]
  - weight: 0.1
    calls: ['go_to("$somebody")']
    says: ["{go|come|drive} {to|over to|up to} the $somebody"]

  - weight: 3.6
    opens: true
    chains: true
    calls: ['follow("$leader")']
    says: ["follow $leader{|||| $along}", "follow $leader{|| $along}", "{come with|go with|walk with|come after|go after|stay behind|keep behind|walk behind|go behind|stay with|stick with|accompany|track|tail|chase|keep up with|come along with|tag along with|stay close to|keep following|start following|trail|shadow|pursue} $leader{|| $along}"]
  - weight: 0.3
    opens: true
    calls: ['follow("me")']
    says: ["{come along|this way|follow|keep up|tag along|walk this way|let's go together|stay on my heels|go where i go}", "{i'll|i will} {lead|show you} the way"]
  - weight: 0.7
    opens: true
    calls: ['go_to("$place")']
    says: ["{leave|get out of|exit|come out of|move away from} {the $place2|this room|this place|here}{ and|,| then| and then} {$go|$toward} the $place", "{don't|do not} {stay|wait|stand} {here|there|in the $room2}{,|.|;} $go the $place"]

  # A bare list of places is an order, and no statement.
  - weight: 1.6
    opens: true
    calls: ['go_to("$stop1")', 'go_to("$stop2")']
    says: ["{|first |to }$stop1{$then|, then| and then|, and later| and next} $stop2{|| next| please}", "$go $stop1{, and only after that|, and when you are done| and subsequently} $stop2"]

  # Only leave to choose the order makes a tour.
  - weight: 1.6
    calls: ['go_to("$stop1")', 'go_to("$stop2")', 'go_to("$stop3")']
    says: ["$heading{:| is| are|, $inorder, are| $inorder:| will be} $three", "$inorder{,|:} {$visit |}$three", "$visit{, $inorder,| $inorder|} $three", "$visit $three{,|} $inorder", "$heading{:|.} {first |}$stop1{,|} then $stop2{,|} then $stop3"]
  - weight: 1.2
    calls: ['go_to("$stop1")', 'go_to("$stop2")']
    says: ["$heading{:|,|.| are} {first |go to ||}$stop1{ then|, then| and| and then| followed by} $stop2", "$go $stop1 first{ and|,} $stop2 {second|next|last|after that|afterwards}", "{when|once|as soon as} you{'ve| have} {been to|reached|visited|got to} $stop1, $go $stop2", "{i want|i need|be} {you |}at $stop1{ and|, and then| and later} at $stop2"]
  - weight: 1.2
    opens: true
    chains: true
    calls: ['go_to("$spot")']
    says: ["{go|drive|move|walk|keep going|continue|go straight|carry on|go forward} {until|until you reach|as far as|up to|till you get to|all the way to} the $spot", "{go|move|drive|walk|come} {$side|forward|back|straight|slowly|fast|quickly|a little|right} {to|towards|into|near} the $spot", "{go|move|get|come|stay} {a bit |just |really |}{closer to|near|nearby|alongside|outside|under|opposite|at|on|along|past} the $spot"]
