# Directions past landmarks, indoors and out.

words:
  outdoor: ["{stop sign|building|building|tree|fire hydrant|truck|car|bench|fence|bridge|fountain|statue|lamp post|traffic light|traffic cone|parking lot|picnic table|trailer|dumpster|manhole cover|playground|church|bus stop|pond|hedge|gate|mailbox|flagpole|bike rack|crosswalk|roundabout|intersection|tower|barn|field|grove|lawn|wall|staircase|pole|van|house|shop|bakery|bank|sculpture|boulder|bush|billboard|tent|kiosk|sidewalk|park|water tank|square|garage|tunnel|ramp|palm tree|row of trees|pile of logs|post office|petrol station|pickup truck|shipping container|tennis court|recycling bin|phone box|speed bump|street sign|loading dock|flower bed|oak tree|footpath|library|school|windmill|well|canal|car park|vending machine|set of steps|group of rocks|drain|barrel|cabin|clearing|bollard|archway|hangar|tractor|pavilion}"]
  kindof: ["{bus|car|bike|coal|grain|ticket|tool|boat|sports|village|garden|railway|police|fire|water|gas|news|fish|farm|market|town|cattle|bird|sand|salt|gravel|timber|cable|radio|phone|post|toll|weather|skate|golf|music|coffee|burger|book|guard|pump|signal|delivery|cargo|rubbish|service|storm|flag|light|power}"]
  fixture: ["{stand|rank|rack|yard|depot|hut|box|booth|bay|lot|pit|heap|mill|works|hall|court|green|cross|post|mast|line|track|crossing|shelter|skip|tank|pump|hatch|cart|stall|store|shed|lane|ramp|bank|bed|stop|sign|board|meter|drum|crate|chute|dock|wall|arch|steps|plot|pen|station}"]
  hue: ["$quality", "$quality", "{brick|stone|concrete|rusty|dead|parked|fallen|painted|bright yellow|dark green|blue-and-white|two-storey|one-way|tiny|huge|abandoned|purple|silver}"]
  landmark: ["$outdoor", "$outdoor", "$outdoor", "$hue $outdoor", "$hue $outdoor", "$hue $outdoor", "$furniture", "$furniture", "$quality $furniture", "$room", "$outdoor with {a $hue {door|roof|sign|top|wall}|$hue {windows|stripes|doors}}", "{big|small|tall|large} $hue $outdoor", "$thing", "$word $outdoor", "$kindof $fixture", "$kindof $fixture", "$kindof $fixture", "$hue $fixture", "$hue $kindof $fixture", "{pile|stack|row|pair|line|clump} of {crates|bricks|tyres|bushes|cones|benches|pipes}"]
  mark: ["{the|the|the|a|a|another|the next} $landmark => $landmark", "{the|a} $landmark => $landmark", "{the|a} $landmark => $landmark", "the $landmark => $landmark"]
  outmark: ["{the|the|a} $outdoor => $outdoor", "{the|the|a} $hue $outdoor => $hue $outdoor", "{the|a} $kindof $fixture => $kindof $fixture"]
  veer: ["{turn|turn|go|bear|keep|veer|head} $side", "{take|take|make|hang} a {|||sharp |slight }$side{||| turn}", "take the {first|second|next} $side"]
  straight: ["{go|go|go straight|go straight|go on|carry straight on|set off|continue|continue straight|keep going|carry on|drive|head|proceed|walk|move forward|go ahead|keep straight|go down the road|follow the {road|path|street|corridor|trail}}"]
  passing: ["$straight {past|past|by|through|along|around|beyond|to|towards}", "{pass|pass by|past|cross|go past|go around}", "$veer {at|at|after|by|before|next to|when you see|when you reach|near|just after|once you pass}", "$veer {at|at|after|by|next to}", "$side {at|after}", "$straight {to|towards|toward|until you see|until you reach|until you pass|until you come to|till you hit|until you get to}", "{you will|you'll|you should} {see|pass|come to|find|notice}", "{look for|look out for|go to|head for|watch for}"]
  ending: ["{stop|stop|end|finish|wait|park|arrive|come to a stop|pull over|pull in|halt|end up} {at|at|by|near|next to|in front of|beside|outside|opposite|behind|when you see|when you reach|when you get to|once you find}", "$straight {to|to|towards|until you reach|until you see|until you find|until|until you arrive at}", "{look for|you will find|you'll reach|your destination is|reach|the goal is|you will arrive at|meet me at}", "$veer {and go to|and stop at|towards|and look for|to reach|and continue to|and you will see}"]
  onward: [", ", ", ", ", then ", ". ", ". ", ". then ", " and ", " and then ", ". from there, ", ". after that, ", ". next, ", ". $veer, then ", ", $veer and ", ", $veer and ", " and $veer. ", " and $veer. then ", ". $veer there and ", ", go straight and ", ", finally ", " on your $side, then ", " on the $side. ", ". once you are there, ", ". $straight for a while and ", ". $veer again and ", ", $veer, and ", ", $veer, "]
  again: ["{another|the next|a|a second|the}"]
  turning: [", $veer, and ", ", $veer and ", " and $veer. ", ". $veer, then ", ". then $veer and ", ", $veer, "]
  finale: ["{||||||| and stop| and stop there|. stop there| on your $side|. that is your destination|, and you are there| at the end of the road}"]

clauses:
  - weight: 2.4
    opens: true
    calls: ['route(["$mark1", "$mark2"])']
    says: ["{$veer {at|after}|{go|drive|continue} past|pass|past} $mark1$onward1$ending $mark2$finale", "{$veer {at|after}|{go|drive|continue} past|pass|past} $mark1$onward1$ending $mark2$finale", "{after|once} {passing|you pass|going past|you have passed|you see} $mark1, {$veer and ||}$ending $mark2", "$ending $mark2{,|} after {passing|you pass|going past|turning $side at|taking a $side at} $mark1", "before {you reach|reaching|stopping at} $mark2, $passing1 $mark1", "go past $mark1 to $mark2", "{go|get|head} to $mark2 passing $mark1"]
  - weight: 2
    calls: ['route(["$outmark1", "$mark2"])']
    says: ["$passing1 $outmark1$turning$ending $mark2$finale", "$passing1 $outmark1$onward1$ending $mark2$finale"]
  - weight: 3
    calls: ['route(["$mark1", "$mark2", "$mark3"])']
    says: ["$passing1 $mark1$onward1$passing2 $mark2$onward2$ending $mark3$finale", "$passing1 $mark1$onward1$passing2 $mark2$onward2$ending $mark3$finale", "$passing1 $mark1$onward1$passing2 $mark2$onward2$ending $mark3$finale", "{start at|first go to|head towards|starting from} $mark1$onward1$passing2 $mark2$onward2$ending $mark3", "$passing1 $mark1 and $mark2$onward2$ending $mark3", "go to $mark3{,|} {passing|going past|passing by} $mark1 and {then |}$mark2{| on the way}", "{after|after passing|at|when you reach} $mark1, $passing2 $mark2$onward2$ending $mark3", "$passing1 $mark1. {at|after|when you see|once you reach} $mark2, $veer and $ending $mark3", "$passing1 $mark1. $ending $mark3 after {passing|you pass} $mark2"]
  - weight: 0.5
    calls: ['route(["$outmark1", "$mark2", "$outmark1"])']
    says: ["$passing1 $outmark1$onward1$passing2 $mark2$onward2$ending $outmark1$finale"]
  - weight: 0.5
    calls: ['route(["$outdoor", "$outdoor", "$mark2"])']
    says: ["$passing1 {a|the} $outdoor$turning$passing2 $again $outdoor$onward2$ending $mark2$finale"]
  - weight: 0.8
    calls: ['route(["$mark1", "$mark2"])']
    says: ["$straight to $mark2{,|} {after|after first|having finished} {passing|passing by|going past|driving by} $mark1", "$ending $mark2{,|} {after|once} you {pass|have passed|go by} $mark1", "$straight to $mark2, but first {pass|go past} $mark1", "$straight {by|past} $mark1 and $ending $mark2"]
  - weight: 1.2
    calls: ['route(["$mark1", "$mark2", "$mark3"])']
    says: ["$passing1 $mark1. {at|at|by|after} $mark2, $veer and $ending $mark3", "$straight {by|past} $mark1, {through|past|along|across|round} $mark2, and $ending $mark3", "$straight to $mark3{,|} after {passing|going past} $mark1 and $mark2", "{start at|begin at|from} $mark1, $passing2 $mark2$onward2$ending $mark3"]
  - weight: 0.6
    calls: ['route(["$mark1", "$mark2", "$mark3", "$mark4"])']
    says: ["$passing1 $mark1 and $mark2. {at|by|after} $mark3, $veer and $ending $mark4", "$straight past $mark1, $mark2 and $mark3$onward3$ending $mark4"]
  - weight: 1.6
    calls: ['route(["$mark1", "$mark2", "$mark3", "$mark4"])']
    says: ["$passing1 $mark1$onward1$passing2 $mark2$onward2$passing3 $mark3$onward3$ending $mark4$finale", "$passing1 $mark1$onward1$passing2 $mark2$onward2$passing3 $mark3$onward3$ending $mark4$finale", "$passing1 $mark1$onward1{pass|go past} $mark2 and $mark3$onward3$ending $mark4", "$passing1 $mark1$onward1$passing2 $mark2. {at|after|after passing|when you see} $mark3, $veer and $ending $mark4"]
  - weight: 0.6
    calls: ['route(["$mark1", "$mark2", "$mark3", "$mark4", "$mark5"])']
    says: ["$passing1 $mark1$onward1$passing2 $mark2$onward2$passing3 $mark3$onward3$passing4 $mark4$onward4$ending $mark5$finale"]
  - weight: 0.2
    calls: ['route(["$mark1", "$mark2", "$mark3", "$mark4", "$mark5", "$mark6", "$mark7"])']
    says: ["$passing1 $mark1$onward1$passing2 $mark2$onward2$passing3 $mark3$onward3$passing4 $mark4$onward4$passing5 $mark5$onward5$passing6 $mark6$onward6$ending $mark7"]
