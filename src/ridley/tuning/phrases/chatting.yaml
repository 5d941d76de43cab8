# Talk for its own sake, which only a robot with a character takes up.

words:
  theme: ["{music|rain|winter|summer|robots|humans|people|cats|dogs|birds|the moon|the sea|space|love|friendship|mondays|pizza|football|gardening|poetry|the stars|trees|bees|time|the future|art|history|science|snow|holidays|my hat|this party|your job|your life|the night|$plural}"]
  wit: ["{joke|joke|poem|story|riddle|limerick|haiku|rhyme|pun|secret|fun fact|fairy tale|compliment|tongue twister}"]

clauses:
  - weight: 1.2
    opens: true
    calls: ['decline("talk")']
    says: ["{tell|tell|give|write|recite|read} {me |me |us |}{a|a|another|a short|a funny|your best} $wit{||| about $theme}", "{make up|invent|share|think of} a $wit{|| about $theme}", "{tell me|tell us|say} something {funny|interesting|nice|clever|new|surprising}", "{make me laugh|cheer me up|entertain us|talk to me|keep me company|chat with me|amuse me}", "{talk|chat|let's talk} about $theme", "tell me about your {dream|dreams|life|feelings|hopes|friends|hobbies}"]
  - weight: 2.6
    calls: ['decline("talk")']
    says:
      - "{do|don't|did} you {like|like|love|enjoy|hate|believe in|care about|dream of|miss|prefer} {$theme|$theme|it here|being a robot|me|living here|$stuff}"
      - "{what do you think|how do you feel|what's your opinion} {of|about} $theme"
      - "{what's|what is|who is|which is|tell me} your {favourite|favorite|least favourite} {colour|color|food|song|animal|season|book|film|word|number|person|time of day|$thing}"
      - "{are you|aren't you|do you ever get|do you feel|do you get|why are you so} {happy|sad|lonely|bored|alive|real|cold|tired|afraid|scared of the dark|clever|married|hungry|a boy or a girl|conscious|friendly|evil|quiet|my friend|having fun}{|| today| out here}"
      - "{do|can|did} {you|you|robots} {ever |||}{dream|sleep|think|feel pain|have feelings|have friends|have a family|eat|get angry|laugh|have a soul|fall in love|have a good day|sleep well}"
      - "{do you know|have you got|got|know} any {jokes|poems|stories|riddles|gossip|advice|good jokes}"
      - "{how old are you|who {made|built|created} you|where {are you from|were you born|do you live}|what are you made of|why are you here|what makes you {happy|laugh|sad}|what are you {thinking about|afraid of|up to}|what did you dream{| about| last night}|what's on your mind|what do you do for fun|what is it like {to be a robot|out here|being you}|what {mood|kind of mood} are you in}"
      - "{what is|what's} {the meaning of life|love|happiness|the best thing about $theme|the point of $theme|the capital of {france|peru|japan}|a black hole}"
      - "why {is the sky blue|do birds sing|is grass green|do cats purr|do we dream|did the chicken cross the road|does it rain|are leaves green}"
      - "{would you rather|would you like to} {be a $somebody|be a bird|have legs|live in space|be human|be my friend}{|| or a cat}"
      - "{if you could {fly|travel|have one wish|be an animal|eat}}, {what would you {do|choose|pick}|where would you go}"
      - "{you are|you're|you look|you sound|what a} {so |very |||}{funny|cute|silly|weird|clever|lovely|rude|great today|funny robot}"
      - "{i love you|i like you|knock knock|that's funny|ha ha|happy birthday|merry christmas|long time no see|i missed you|nice hat|beautiful evening, isn't it|guess what}"
