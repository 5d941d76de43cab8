# Words for `ridley bench facts` and `unknowns`. Model-written once the phrasebook was closed.

things: [astrolabe, dibber, sextant, castanet, bookplate, tuning fork, hip flask, cravat, plumb line, metronome, ocarina, ink stamp]
vessels: [steamer trunk, haversack, tea caddy, picnic cooler, valise, shoe locker, kit bag, cigar case]
rooms: [scullery, boot room, darkroom, bedroom, music room, kitchen]
people: [Odile, Barnaby, Idris, Henrietta, Kwame]
plurals: [acorns, rivets, truffles, toggles, quinces]
openings: [coal hatch, side shutter, porch door, roof vent]
colours: [purple, brown, green, yellow, silver]

statements:
  in:
    - "For what it's worth, the {a} is lying in the {b}."
    - "Mum has stashed the {a} away in the {b}."
    - "The {a} is being kept in the {b} this week."
    - "Right at the bottom of the {b} is the {a}."
    - "The {b} currently has the {a} in it."
    - "Last night I packed the {a} into the {b}."
  carry:
    - "We lugged the {a} through to the {b}."
    - "The {a} was taken into the {b} earlier."
    - "The cleaner has shifted the {a} to the {b}."
    - "As of today the {a} is in the {b}."
    - "I brought the {a} with me into the {b}."
    - "The {a} has ended up back in the {b}."
  move:
    - "I fished the {a} out of the {wrong} and dropped it in the {b}."
    - "The {a} has just been transferred to the {b}."
    - "My niece put the {a} in the {b} instead."
    - "The {a} came out of the {wrong} and went into the {b}."
    - "Afterwards we relocated the {a} to the {b}."
  swap:
    - "Somebody swapped the {a} and the {b} over."
    - "The {a} and the {b} have now changed places."
    - "I made the {a} and the {b} switch spots."
    - "The {a} was exchanged with the {b} at lunchtime."
  pour:
    - "We tipped the whole lot from the {a} into the {b}."
    - "The {a} has just been emptied into the {b}."
    - "Whatever was in the {a} is now in the {b}."
  correct:
    - "Scratch that, the {a} is actually in the {b}."
    - "My mistake: the {a} is in the {b} rather than the {wrong}."
    - "I told you wrong, the {a} is really in the {b}."
  under:
    - "At the start, the {a} is hidden under {b}."
    - "I tuck the {a} underneath {b}."
    - "{b} has the {a} under it."
  shuffle:
    - "Now watch, I swap {a} with {b}."
    - "{a} changes places with {b}."
    - "After that, {a} and {b} get switched."
    - "Quickly I switch {a} and {b} around."
  count:
    - "The {b} is holding {n} {a} today."
    - "There are exactly {n} {a} sitting in the {b}."
    - "We keep a total of {n} {a} in the {b}."
    - "Looking in the {b}, I can count {n} {a}."
  add:
    - "I popped another {n} {a} into the {b} just now."
    - "{n} more {a} have gone into the {b}."
    - "Our neighbour dropped {n} extra {a} in the {b}."
    - "We topped up the {b} with {n} more {a}."
  take:
    - "I grabbed {n} {a} out of the {b} earlier."
    - "{n} {a} got taken out of the {b}."
    - "My uncle removed {n} {a} from the {b}."
    - "We used up {n} of the {a} from the {b}."
  shift:
    - "We shifted {n} {a} from the {b} over to the {c}."
    - "{n} {a} were taken from the {b} and put in the {c}."
  recount:
    - "My count was off, the {b} actually holds {n} {a}."
    - "Having counted again, there are {n} {a} in the {b}."
  heavier:
    - "The {a} is noticeably heavier than the {b}."
    - "I weighed them, and the {a} is heavier than the {b}."
  lighter:
    - "The {a} feels a good deal lighter than the {b}."
    - "The {a} weighs slightly less than the {b}."
  double:
    - "The {a} weighs fully twice as much as the {b}."
    - "The {a} is three times the weight of the {b}."
  half:
    - "The {a} is only half as heavy as the {b}."
    - "The {a} comes to half the weight of the {b}."
  open:
    - "Dad opened the {a} a minute ago."
    - "The {a} is standing open now."
    - "The {a} was left wide open."
  shut:
    - "I've just been to close the {a}."
    - "The {a} is properly closed again."
    - "The wind blew the {a} shut."
  colour:
    - "The {a}, in case you wondered, is {b}."
    - "Yesterday I painted the {a} {b}."
    - "The {a} is now {b} in colour."
  hold:
    - "{b} is holding on to the {a} for now."
    - "Right now the {a} is with {b}."
  give:
    - "{c} handed the {a} over to {b} after dinner."
    - "{b} got the {a} from {c} today."
    - "{c} lent {b} the {a} for a bit."
  walk:
    - "{a} has wandered off into the {b}."
    - "{a} just headed to the {b}."
    - "{a} is waiting in the {b} now."

questions:
  where: ["So where is the {a} by now?", "Any idea where the {a} has got to?", "Where should I expect the {a} to be?"]
  room: ["In which room is the {a} at present?", "What room has the {a} ended up in?", "Where in the house is the {a} now?"]
  holds: ["What does the {a} have in it now?", "Could you list what is in the {a}?", "What's left inside the {a}?"]
  many: ["How many {a} should be in the {b} by now?", "What number of {a} is in the {b} now?", "Do you know how many {a} the {b} holds?"]
  heaviest: ["Out of those, which is the heaviest?", "Which thing weighs most of all?"]
  lightest: ["And which of those is the lightest?", "Which thing weighs least of all?"]
  outweighs: ["So is the {a} heavier than the {b}?", "Does the {a} weigh more than the {b}, then?"]
  open: ["Is the {a} still open, then?", "Can you say whether the {a} is open?"]
  colour: ["What colour would the {a} be now?", "Do you remember the colour of the {a}?"]
  who: ["Who has got the {a} by now?", "Do you know who is holding the {a}?"]

# `told` is a thing of the story and `known` a person who may be in it. The rest are not in it.
unanswerable:
  - "Where did I put the {thing}?"
  - "Which room is the {vessel} in?"
  - "What's inside the {vessel}?"
  - "How many {plural} do we have?"
  - "How many {plural} are in the {vessel}?"
  - "Who does the {told} belong to?"
  - "How old is {known}?"
  - "What is {person}'s address?"
  - "Where has {person} gone?"
  - "Is the {opening} locked?"
  - "What colour is the {thing}?"
  - "How long is the {told}?"
  - "When did you last see {person}?"
  - "What does {person} like to drink?"
  - "Is the {thing} bigger than the {told}?"
  - "Who has the {thing}?"
  - "When was the {told} bought?"
  - "What is the alarm code?"
  - "Who wrote Middlemarch?"
  - "Why did you skip the {vessel}?"
