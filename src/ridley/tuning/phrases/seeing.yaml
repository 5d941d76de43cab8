# Looking, searching, and goals that turn on what is seen.

words:
  sight: ["$item", "$item", "$spot", "$furniture", "$device", "$opening", "$somebody"]
  state: ["the $opening is {open|closed|shut|locked}", "the $device is {on|off|switched on|turned off|working|running|still on|plugged in|ready}", "the $sight is {empty|full|clean|dirty|red|green|wet|broken|there|free|tidy}", "the $thing is $where", "{someone|anyone|$name} is {there|home|asleep|at the door|in the $room}", "the {lights|windows|doors|plants} are {on|off|open|closed|dry}", "it is {dark|raining|sunny}"]
  polar: ["is the $opening {open|closed|shut|locked}", "is the $device {on|off|switched on|running|still on}", "is the $sight {empty|clean|red|big|closed|dirty}", "{is anyone|is somebody} {there|here|in the room}", "is it dark{| in here}", "are the {lights|windows|doors} {on|off|open|closed}"]
  question: ["$polar", "$polar", "what {colour|color} is the $sight", "how many {people|chairs|cups|doors|things|books|bottles} {are there|do you see|can you see|are $where}", "what is {on|under|next to|behind|in} the $furniture", "who is {there|at the door}", "what is the {$somebody|cat|dog} doing", "{what|which} room {is this|are you in|are we in}", "what kind of {room|place|$thing} is this"]
  sought: ["$item", "$item", "$item", "$thing", "$thing", "$spot", "$somebody", "$described"]
  seek: ["{find|find|find|find|search for|search for|look for|look for|locate|go find|go and find|help me find|find me|hunt for|seek|track down|try to find|go look for|hunt down|look around for|have a look for|keep an eye out for|scout for|discover|help me look for}"]
  activity: ["{sit down|lie down|take a nap|wash my hands|take a shower|brush my teeth|cook dinner|watch a film|read|write a note|charge my phone|dry my hair|hang my clothes|cut some paper|listen to music|keep my food cold|boil water|check my email|get some rest|clean the floor|tell the time|throw this away|warm up|cool down|light the room|store my books|do some exercise|play a game|shave|have a snack|freshen up|get some work done|water my plants|heat my lunch|relax|see my face|wake up on time|decorate the room|carry my things|stay dry}"]
  deed: ['turn $side => turn("$side")', 'turn around => turn("around")', 'say $line => say("$line")', 'go to $x, $y => go_to($x, $y)', 'go to the $place => go_to("$place")', 'go to the $room => go_to("$room")', '$drive $direction $length => move("$direction", $length)']
  errand: ['go to $x, $y => go_to($x, $y)', '$go $cell => go_to($x, $y)', 'go to the $place => go_to("$place")', 'go to the $room => go_to("$room")', 'turn $side => turn("$side")', '$drive $direction $length => move("$direction", $length)']
  test: ['$seen a $thing => spot("$thing")', '$seen a $thing => spot("$thing")', '$seen {a|any} $somebody => spot("$somebody")', '$state => verify("$state")']
  absent: ["{you don't see a|there is no|you see no|there isn't a|you can't see a} $thing => spot(\"$thing\")"]
  seen: ["you see", "there is", "there's", "you can see", "you spot"]
  otherwise: [", otherwise", ", else", ". if not,", "; otherwise", ", or else", ", and if not"]
  peek: ['look around => look()', 'tell me what you see => look()', '{check|inspect|look at} the $sight => inspect("$sight")', '{check|see} {if|whether} $state => verify("$state") -> yes', '$seek $the $item => find("$item")', '$seek $the $thing => find("$thing")']
  writing: ["{sign|sign|label|screen|note|poster|notice|whiteboard|text|door plate|menu|page|number|writing|$quality sign|sign on the $furniture}"]
  wish: ["something to {drink|eat|read|write with|sit on|wear}"]

clauses:
  - weight: 1.8
    opens: true
    chains: true
    calls: ["look()"]
    says: ["{look|look around|have a look|take a look|take a look around|look ahead|observe|use your camera|take a picture|take a photo|scan the room}", "{describe|tell me about|report on|survey} {the scene|the room|your surroundings|the view|what's there}", "{tell me|describe|say|report|let me know|show me} what {you see|you can see|is there|is in front of you|is around you|your camera shows}"]
  - weight: 0.9
    chains: true
    calls: ["look()"]
    says: ["what {do|can} you see{|| now| there| around you| in front of you| right now}", "{what's|what is} {in front of you|ahead|around you|there|that|this|in view|on camera|in the room}", "{do you |can you |}see anything", "what are you looking at"]
  - weight: 1.1
    chains: true
    calls: ['spot("$item") -> {yes|no}']
    says: ["{is there|do you see|can you see|can you spot|are there} {a|a|any|the|my} $item{||| here| there| nearby}", "{check|see|tell me|look and see|find out|verify|look to see} {if|whether} {there is|there's|you see|you can see|there are} {a|a|any|some} $item"]
  - weight: 1.4
    opens: true
    chains: true
    calls: ['verify("$state") -> {yes|no}']
    says: ["{check|check|see|tell me|verify|find out|look and see|let me know|go check|confirm|look} {if|if|whether|that} $state"]
  - weight: 2.8
    opens: true
    chains: true
    calls: ['inspect("$sight")']
    says: ["{look at|look at|look at|inspect|inspect|examine|describe|check|check|check out|have a look at|take a look at|watch|check on|study|observe|look towards|look in|look inside|look under|glance at|view|monitor|scan|look closely at|keep an eye on|check the state of|look over|stare at|look out of|look through|turn to|turn towards|face|point your camera at|have a look inside} {the|the|the|this|that|my} $sight"]
  - weight: 0.2
    opens: true
    chains: true
    calls: ['inspect("$name")']
    says: ["{look at|watch|check on} $name"]
  - weight: 0.1
    opens: true
    chains: true
    calls: ['inspect("me")']
    says: ["{look at|watch} me"]
  - weight: 1.3
    chains: true
    calls: ['check("$question") -> {yes|no}']
    says: ["$question", "$question", "$question", "{look and tell me|have a look|use your camera}{:|,} $question", "{tell me|can you tell me|let me know} $question"]
  - weight: 0.25
    opens: true
    calls: ['inspect("$furniture")']
    says: ["{tell me|see|describe|let me know} what is {on|in|under} the $furniture"]
  - weight: 0.7
    opens: true
    chains: true
    calls: ['read("$writing")']
    says: ["{read|read|read out|read me|read aloud|spell out} {the|the|that|this} $writing", "{what does|tell me what} {the|that|this} $writing {say|says}", "{what is|what's} {written|printed} on {the|that} $writing"]
  - weight: 1.3
    chains: true
    calls: ['sight("$sight")']
    says: ["how {far|far away|close|near} is the $sight{|| from you}", "how {far|far away|close|near} is the $sight{|| from you}", "{which|what} {side|way|direction} is the $sight{| on| in}", "{where|whereabouts} {do you see|can you see} the $sight", "is the $sight {on|to} {the|your} left or {the |}right", "{put|mark} the $sight on {the|your} map", "what is the distance to the $sight"]
  - weight: 0.6
    chains: true
    calls: ["study()"]
    says: ["{what's|what is|tell me what is} {going on|happening}{|| here| there| in this room| around you}", "{look closely|look carefully|take a close look|take a good look|have a closer look|study the scene|look harder}{|| around}", "{describe|tell me about} {the scene|the room|everything|what you see} {in detail|fully|thoroughly}", "{work out|figure out|explain} {the situation|what is going on}"]
  - weight: 0.3
    opens: true
    calls: ['turn("$side")', "look()"]
    says: ["look {to the |to your |}$side", "{tell me|see} what is {on|to} your $side"]
  - weight: 0.15
    calls: ['turn("around")', "look()"]
    says: ["look behind you", "{what's|what is} behind you"]
  - weight: 0.3
    opens: true
    calls: ['go_to("$stop")', "look()"]
    says: ["{go and see|go see|go and check|go look at} what is {at|in} $stop"]
  - weight: 0.9
    opens: true
    calls: ['go_to("$room")', '$peek']
    says: ["$toward the $room{ and| and|, then| and then|,} $peek"]

  - weight: 7
    opens: true
    chains: true
    calls: ['find("$sought")']
    says: ["$seek $the $sought", "$seek $the $sought", "$seek $the $sought", "$seek the $sought"]
  - weight: 0.6
    opens: true
    chains: true
    calls: ['find("$name")']
    says: ["$seek $name"]
  - weight: 1.4
    opens: true
    calls: ['find("$thing")']
    says: ["{search|look in|look through|check|scan|search in|look around|go through} the $place for $the $thing", "{in the $room|$near the $furniture}{,|} $seek $the $thing", "{i lost|i've lost|i can't find|i have misplaced|i'm looking for|i am searching for|i need to find} {my|the} $thing{||, find it|, can you find it|. help me look| can you look for it}", "{where did|where has|where's|where is} {my|the} $thing{ gone| got to|}{?|,|} {go and look|find it|look for it|search for it}", "$seek $the $thing{,|.|} {it should be|it must be|i think it's|maybe it is|i left it} $where", "$seek $the $thing and {tell me|let me know|report back|tell me where it is}", "{find out|show me|see} where {my|the} $thing is", "i {need|want|could use} {a|my|the} $thing{|, find one|, can you find it}"]
  - weight: 0.5
    opens: true
    calls: ['find("$wish")']
    says: ["$seek $wish"]

  # What is seen decides the next call.
  - weight: 0.9
    calls: ["$test -> yes", "$deed2"]
    says: ["if $test{,|} $deed2{||$otherwise $deed3}", "if $test{,|} {then |}$deed2", "$deed2 if $test"]
  - weight: 0.7
    calls: ["$test -> no", done]
    says: ["if $test{,|} $deed2", "if $test{,|} {then |}$deed2", "$deed2 if $test"]
  - weight: 0.5
    calls: ["$test -> no", "$deed3"]
    says: ["if $test{,|} $deed2$otherwise $deed3", "if $test{,|} $deed2$otherwise $deed3", "unless $test, $deed3", "$deed3 unless $test"]
  - weight: 0.15
    calls: ["$test -> yes", done]
    says: ["unless $test, $deed3", "$deed3 unless $test"]
  - weight: 0.25
    calls: ["$absent -> no", "$deed2"]
    says: ["if $absent, $deed2"]
  - weight: 0.25
    calls: ["$absent -> yes", done]
    says: ["if $absent, $deed2"]
  - weight: 0.6
    calls: ["$errand4", "$test -> yes", "$deed2"]
    says: ["$errand4{$then}if $test{,|} $deed2{||$otherwise $deed3}"]
  - weight: 0.5
    calls: ["$errand4", "$test -> no", done]
    says: ["$errand4{$then}if $test{,|} $deed2"]
  - weight: 0.25
    calls: ["$errand4", "$test -> no", "$deed3"]
    says: ["$errand4{$then}if $test{,|} $deed2$otherwise $deed3"]
  - weight: 0.2
    calls: ['check("$polar") -> yes', "$deed2"]
    says: ["$polar? if {so|it is|yes}, $deed2{|$otherwise $deed3}"]
  - weight: 0.12
    calls: ['check("$polar") -> no', done]
    says: ["$polar? if {so|it is|yes}, $deed2"]
  - weight: 0.12
    calls: ['check("$polar") -> no', "$deed3"]
    says: ["$polar? if {so|it is|yes}, $deed2$otherwise $deed3", "$polar? if not, $deed3"]
