# Speaking, remembering and recalling.

words:
  fact:
    - "{the|the|my|our} $thing {is|is|is|are|is kept|is usually|is now|lies|is located|belongs} $where"
    - "{the|the|my} $furniture is $where"
    - "there {is|is|are} {a|a|some|two|many|an old|a $quality} {$thing|$thing|$furniture} $where"
    - "there is a {$thing|$furniture} $where"
    - "$where {there is|you'll find|you can find|there are|is} {a|the|some} {$thing|$furniture}"
    - "the $room is {next to|near|behind|opposite|on the left of|on the right of|at the end of} the $room2"
    - "the $room is {on the left|on your right|upstairs|down the hall}"
    - "{i|we|$name} {put|left|moved|keep|placed} {my|the} $thing $where"
    - "{$name|my $relative|the cat} {is in the $room|likes $stuff|is allergic to $stuff|sleeps in the $room|comes on {monday|friday|sunday}}"
    - "{my name is $name|my favourite colour is {red|green|blue}|the $thing belongs to $name|the $thing is {mine|broken|empty|$quality}|i have $n {apples|chairs|cats}|the $room has {a|two} $furniture}"
    - "i {swapped|exchanged} the $thing and the $thing2"
  named: ["$room", "$room", "$furniture", "$thing", "$spot", "$quality {$furniture|$thing}", "{$furniture|$room} with {a|two|a $quality} $furniture2", "$room where {the $furniture2 is|we $activity|i keep my $thing}", "$proper"]
  recollection: ["where {is|are} {my|the} {$thing|$place}", "where's {my|the} {$thing|$place}", "where {is|was} $name", "where did {i|we|you} {leave|put|see|last see} {my|the} $thing", "when did you {last |}{see|visit|go to} the {$thing|$room}", "why did you {stop|skip the $room|turn $side|go to the $room}", "what did {i tell you about|you see in|you find in} the $room", "how many {$thing|chairs|rooms} {do i have|did you see|have you seen}", "{what is|what's} {my name|my favourite colour|the time|the date}", "what {time|day} is it", "what did you do {this morning|yesterday|today}", "who {owns|has|took|moved} the $thing", "have you seen {my|the} $thing", "what does $name like", "{what is|what's|how much is} $a {plus|times|minus|divided by} $b", "which room {is|has} the $thing"]
  forgettable: ["$t", "$t", "$t", "$who", "the $topic => $topic"]
  enquiry: ["{what|which} {they want|room to go to|the time is|my name is|to do next}", "{how they are|who is there|where the $thing is|when dinner is|what $name wants|how old she is}"]
  offer: ["{i|they|we} {want|need|would like} {some $stuff|help|a $thing|anything}", "{dinner|the $room|everyone} is ready", "you {should|can|may} {go|leave|start|come in}"]

clauses:
  - weight: 2.6
    opens: true
    chains: true
    calls: ['say("$line")']
    says: ["say $line", "say $line", "{say|announce|shout|repeat|speak|read out} {\"$line\"|'$line'}", "{say|announce|repeat after me|say this|say the words|speak}: $line", "{announce|tell everyone|tell everybody|tell the room|tell them|let everyone know|tell $name} {that |}$line"]
  - weight: 0.15
    opens: true
    chains: true
    calls: ['say("Hello!")']
    says: ["{greet|welcome} {$person|everyone}"]
  - weight: 0.35
    calls: ['say("Hello!")']
    says: ["{hello|hi|hey|hi there|good morning|good evening|greetings|howdy|yo|nice to meet you|good afternoon|lovely day|nice weather we are having}{| robot| ridley|, robot}"]
  - weight: 0.25
    calls: ['say("My name is Ridley. I am a small robot.")']
    says: ["{who|what} are you", "{what's|what is|tell me} your name", "introduce yourself", "are you a robot", "tell me about yourself"]
  - weight: 0.2
    calls: ['say("Fine, thank you.")']
    says: ["how are you{| doing| today| feeling}", "how's it going", "are you {ok|okay|alright|awake|there}", "what's up"]
  - weight: 0.25
    calls: ['say("Glad to help.")']
    says: ["{thanks|thank you|thanks a lot|well done|good job|nice work|great|good robot|perfect|cheers|that was great|you're the best}{| robot| ridley}"]
  - weight: 0.15
    calls: ['say("Goodbye!")']
    says: ["{bye|goodbye|see you|good night|see you later}{| robot| ridley}"]
  - weight: 0.2
    calls: ['say("I can drive, turn, look and speak.")']
    says: ["what can you do", "help", "what are your {skills|abilities}", "how can you help me"]

  - weight: 2
    chains: true
    calls: ['name("$named")']
    says: ["{this is|this is|this is|that is|here is|this here is|it is|that's|this room is|this place is|this one is|these are} {the|the|a|a|my|our} $named", "{you are|you're|we are|we're} {now |}{in|at} the $named", "{remember|note|learn|keep in mind} {that |}this is {the|a|my} $named", "{call|name|mark|save|remember|label} {this|this place|this spot|this room|here|your position} {as |as the |the |}$named"]
  - weight: 0.6
    calls: ['pin("$place", $x, $y)']
    says: ["{remember that |remember, |note that |||}the $place is {at|at|in cell|located at} $bare", "{call|name|mark|save|remember} {cell |}$bare {as |as the |the }$place", "$bare is the $place"]
  - weight: 30
    calls: ["note()"]
    says: ["$statement", "$statement", "$statement", "$statement", "$lead $statement", "$lead $statement", "$statement$tail", "$statement$tail", "$statement1{ and|.|,|, then} $statement2"]
  - weight: 1.5
    calls: ["note()"]
    says: ["{i've|we've|i have|i|i just} $altered the $part", "$p is $bond $liked2"]
  - weight: 2
    chains: true
    calls: ["note()"]
    says: ["$fact", "$fact", "$fact", "{remember|remember that|note that|keep in mind that|don't forget that|memorise that|please remember|for your information,|just so you know,|by the way,|fyi} $fact"]
  - weight: 0.5
    calls: ['$peek', "note()"]
    says: ["$peek{,|.|| and remember that} $fact2"]
  - weight: 0.4
    calls: ['name("$named")', "note()"]
    says: ["this is {the|a|my} $named{ and|,|.|} $fact2"]
  - weight: 0.4
    calls: ['$peek', 'name("$named2")']
    says: ["$peek{,|.|} {this is|it is|it's} {a|the|my} $named2"]
  - weight: 12
    calls: ["answer()"]
    says: ["$recollecting", "$recollecting", "$recollecting", "$recollecting", "$recollecting", "$asked $recollecting", "$recollecting$asktail", "$sum"]
  - weight: 3
    calls: ['check("$Visible") -> {yes|no}']
    says: ["$Visible"]
  - weight: 0.5
    calls: ["answer()"]
    says: ["{what's|what is|what have you got|what do you have|is there anything|anything} on {your|the|today's} {agenda|schedule|calendar|list}{|| today| for tomorrow}"]
  - weight: 1.5
    calls: ['forget("$forgettable")']
    says: ["{forget|please forget|forget about|forget everything about|forget what i told you about|forget what you know about|delete what you know about|erase your memory of|erase all memories of|remove from your memory|you can forget about|wipe your records of} $forgettable", "forget where $forgettable {is|are}"]
  - weight: 0.4
    calls: ['forget("$routinename")']
    says: ["{forget|delete|remove|unlearn|erase} the {$routinename routine|routine $routinename|routine called $routinename}"]
  - weight: 0.25
    calls: ['forget("agenda")']
    says: ["{clear|cancel|delete|forget|wipe} {your|the} agenda"]
  - weight: 0.8
    calls: ["answer()"]
    says: ["$recollection", "$recollection", "$recollection", "{do you remember|remind me|tell me|do you know}{,|:} $recollection"]
  - weight: 0.6
    chains: true
    calls: ['recall("pose")']
    says: ["where are you{| now| right now}", "{what's|what is|tell me|report|give me|say} your {current |}{position|location|heading|cell|coordinates|pose}", "{which|what} {way|direction} are you facing", "{which|what} cell are you {in|on}", "{tell me|say} where you are", "are you at $other"]
  - weight: 0.25
    calls: ['recall("actions")']
    says: ["what {did you just do|did you do last|was the last thing you did}", "{tell me|list|what were} your {last|recent} {actions|moves}"]
  - weight: 0.2
    calls: ['recall("scene")']
    says: ["what did you {last see|just see|see last}", "what was the last thing you saw"]
  - weight: 0.2
    calls: ['recall("places")']
    says: ["{what|which} {places|locations|rooms} do you know", "where can you go", "{list|name} {the|your} {known |}places"]

  - weight: 0.5
    opens: true
    calls: ['ask("$enquiry") -> # {$anywords|$thing|$name|i do not know|$affirm}', done]
    says: ["ask {$person|$person|everyone} $enquiry"]
  - weight: 0.3
    calls: ['ask("$offer") -> # {$affirm|$deny}', done]
    says: ["ask $person {if|whether} $offer"]
  - weight: 0.3
    calls: ['ask("$offer") -> # $affirm', "$deed2"]
    says: ["ask $person {if|whether} $offer{,|.| and} if {so|yes|they say yes}{,|} $deed2{|$otherwise $deed3}"]
  - weight: 0.2
    calls: ['ask("$offer") -> # $deny', done]
    says: ["ask $person {if|whether} $offer{,|.| and} if {so|yes|they say yes}{,|} $deed2"]
  - weight: 0.15
    calls: ['ask("$offer") -> # $deny', "$deed3"]
    says: ["ask $person {if|whether} $offer{,|.| and} if {so|yes|they say yes}{,|} $deed2$otherwise $deed3"]
  - weight: 0.35
    calls: ['ask("where to go") -> # {|to |go to }$stop', 'go_to("$stop")']
    says: ["ask $person where to go{||, then go there| and go there| and drive there}"]
