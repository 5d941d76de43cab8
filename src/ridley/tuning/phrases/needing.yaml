# Needs that some thing would meet. `$purpose` and `$plight` come from ../household/needs.yaml.

words:
  aid: ["{something|something|something|somewhere|a place|a way|a tool|an item|an object|a device|an appliance|a piece of furniture|a container|a spot|a thing|a surface|anything|some equipment}"]
  nice: ["{comfortable|soft|small|portable|sturdy|quiet|handy|convenient|decorative|reliable|large|cosy|safe|quick|healthy}"]
  helping: ["{to|to|to|to|that lets me|that i can use to|that can help me|which i could use to|that allows me to|so that i can|to help me|that will let me|i can use to}"]
  wanting:
    - "i {need|need|want|want|would like|have|wish|'d love|'d like|really need|am hoping|was hoping|plan|am about} to"
    - "i {need|need|need|want|want|would like|could use|am looking for|require|am after|am in need of|'m searching for|could do with|would love|am seeking} $aid $helping"
    - "i {need|want|would like|am looking for|require} {a $nice {place|item|object|device|spot|thing|way|tool}|something $nice} $helping"
    - "{is there|do we have|do you know of|have we got|can you suggest|can you find|could you find me|please find|help me find|where can i find|show me|take me to} $aid $helping"
    - "{where can i|how can i|where could i|where do i|is there somewhere i can|what can i use to|what could help me|it's time for me to|my $relative {wants|needs} to|we {need|want} to|i'd be happy if i could}"
  reason: ["{|||||| now| right now| at home| in the house| before bed| after work| for a while| quickly| today| without much effort| in the morning| while i wait}"]

clauses:
  - weight: 9
    calls: ["need()"]
    says: ["i {want|would like|need|'d like|'d love} to $purpose$reason", "i {want|would like|need|'d like|'d love} to $purpose$reason", "i {want|would like|need|'d like} to {watch|listen to|read|eat|drink|play|cook|enjoy} {the|a|some|my} {$word |}{show|match|story|song|meal|programme|video|game|novel|pie|cocoa}", "$wanting $purpose$reason", "$wanting $purpose$reason", "$wanting $purpose$reason", "$plight{,|.| and|, so} $wanting $purpose", "i {need|want|am looking for} $aid {for|that is good for|that helps with} {cooking|sleeping|washing|relaxing|storage|cleaning|reading|entertainment|lighting|exercise|writing|decoration|my $thing|my $room}", "i {need|want|would like} {a $nice {place|item|object|device}|$aid} {that|which} {is $nice|can hold my $thing|keeps my $thing safe|gives off light|plays music|makes the $room look nice}", "i {am after|need|want|am looking for|require} a {$nice|$quality|$word} {$thing|light|seat|surface|screen} {for|that goes with|to use with} {my|the} {$word|$thing}", "i want my {$room|home|skin|hair|food|clothes} to {be|look|feel|stay} {clean|tidy|bright|fresh|warm|cosy|nice}"]
  - weight: 3.6
    calls: ["need()"]
    says:
      - "{||||please help, |help, |ugh, |oh dear, |ridley, |wow, }$plight"
      - "{||||please help, |help, |ugh, |oh dear, |ridley, |wow, }$plight"
      - "{i'm|i am|i feel|i'm feeling|i'm getting|we are} {so |really |very |a bit |||}{thirsty|thirsty|hungry|hungry|tired|cold|bored|sleepy|parched|starving|exhausted|hot|sweaty|freezing|peckish|dirty|dehydrated|worn out|chilly|sick}"
      - "{i'm|i am} {thirsty|hungry}"
      - "i {need|want|could do with|could kill for|feel like|fancy|would love|could use|am dying for|crave} {a drink|a snack|a rest|a nap|a wash|a bite|some sleep|some food|something to drink|something to eat|something sweet|a seat|a break|some light|some entertainment|the loo|caffeine}"
