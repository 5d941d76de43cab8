# How self-play's tasks are put. @1, @2 and @3 stand for the places.

tasks:
  one: ["{$opener ||}$go @1"]
  two: ["{$opener ||}$go1 @1$then$go2 @2", "{first |}$go @1{, then| and then|, and after that} @2", "before you $go1 @2, $go2 @1"]
  three: ["{$opener ||}$go1 @1$then1$go2 @2$then2$go3 @3", "$go @1, {then |}@2{,|} {and|and then|and finally} @3"]
  fallback: ["$go1 @1{,|.|;| and| but} if $cannot{,|} $go2 @2{| instead}"]
  at cell: ["{it's|it is|that's|you'll find it} at @1", "{|at |cell }@1"]
  meant: ["{i mean|i meant|sorry, i meant|that's|try|go to|} @1"]
  "yes": ["$affirm"]
  other: ["{no, |sorry, |not that one, |i meant |}the other one"]
  instead: ["{no,|wait,|actually|change of plan:|stop that and|} $go @1{| instead| first| now}"]
  resume: ["{$opener ||}{go back to|carry on with|finish|resume} {what you were doing|your task}", "{carry on|continue|resume}"]
  any order: ["$visit @1, @2 and @3$anyorder"]
  third first: ["$visit @1, @2 and @3$maybeorder, {starting with @3|but @3 first}"]
  first last: ["$visit @1, @2 and @3$maybeorder, {ending at @1|but @1 last}"]
  third before first: ["$visit @1, @2 and @3$maybeorder, but {@3 before @1|@1 after @3}"]
