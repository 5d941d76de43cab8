# Words for `ridley bench facts` and `unknowns`. Model-written once the phrasebook was closed.

things: [corkscrew, pendant, spanner, kazoo, postcard, inhaler, lanyard, figurine, tape measure, yo-yo, brooch, memory stick]
vessels: [biscuit tin, holdall, hatbox, wicker basket, briefcase, tackle box, casket, duffel bag]
rooms: [cellar, conservatory, workshop, bathroom, guest room, hallway]
people: [Ines, Rupert, Malik, Joanna, Dmitri]
plurals: [chestnuts, pegs, beads, dominoes, apricots]
openings: [cat flap, back window, shed door, loft hatch]
colours: [orange, white, black, pink, grey]

statements:
  in:
    - "The {a} is safely inside the {b}."
    - "You'll want to know that the {a} is in the {b}."
    - "I slid the {a} into the {b} this morning."
    - "Inside the {b} there's the {a}."
    - "The {b} is where the {a} is."
    - "We store the {a} in the {b}."
  carry:
    - "I've hauled the {a} down to the {b}."
    - "The {a} got carried into the {b}."
    - "My brother has taken the {a} along to the {b}."
    - "The {a} is over in the {b} at present."
    - "We set the {a} down in the {b}."
    - "The {a} has found a new home in the {b}."
  move:
    - "I lifted the {a} out of the {wrong} and placed it in the {b}."
    - "The {a} has since been put into the {b}."
    - "Someone moved the {a} across to the {b}."
    - "From the {wrong}, the {a} went to the {b}."
    - "I just repacked the {a} in the {b}."
  swap:
    - "I've swapped the {a} with the {b}."
    - "The {a} and the {b} were switched round."
    - "We had the {a} and the {b} exchange places."
    - "Just now the {a} traded places with the {b}."
  pour:
    - "I shook everything out of the {a} and into the {b}."
    - "The {a} was emptied out into the {b}."
    - "All the contents of the {a} have been moved to the {b}."
  correct:
    - "Hang on, I had that wrong: the {a} is in the {b}."
    - "The {a} is in the {b}, sorry, not the {wrong}."
    - "Turns out the {a} was in the {b} all along."
  under:
    - "To begin with, the {a} sits under {b}."
    - "I've placed the {a} beneath {b}."
    - "Under {b} is the {a}."
  shuffle:
    - "Then I switch {a} with {b}."
    - "{a} is swapped with {b}."
    - "Next, {a} and {b} trade positions."
    - "I exchanged {a} and {b}."
  count:
    - "The {b} has {n} {a} in there."
    - "Right now there are {n} {a} inside the {b}."
    - "I've got {n} {a} stored in the {b}."
    - "In the {b} I found {n} {a}."
  add:
    - "I slipped {n} more {a} into the {b}."
    - "{n} extra {a} were put in the {b}."
    - "Grandad has added another {n} {a} to the {b}."
    - "We tossed a further {n} {a} in the {b}."
  take:
    - "I scooped {n} {a} out of the {b}."
    - "{n} {a} have been removed from the {b}."
    - "The children took {n} {a} from the {b}."
    - "I gave away {n} of the {a} in the {b}."
  shift:
    - "I transferred {n} {a} out of the {b} and into the {c}."
    - "{n} of the {a} in the {b} were moved to the {c}."
  recount:
    - "I miscounted; the {b} has {n} {a}."
    - "On checking, there are really {n} {a} in the {b}."
  heavier:
    - "The {a} is rather heavier than the {b}."
    - "On the scales, the {a} weighs more than the {b}."
  lighter:
    - "The {a} is a touch lighter than the {b}."
    - "The {a} weighs less than the {b} does."
  double:
    - "The {a} is double the weight of the {b}."
    - "The {a} is four times as heavy as the {b}."
  half:
    - "The {a} weighs just half as much as the {b}."
    - "The {a} has half the weight of the {b}."
  open:
    - "I went and opened the {a}."
    - "The {a} is open once again."
    - "The {a} has been opened."
  shut:
    - "We closed the {a} for the night."
    - "The {a} is firmly shut."
    - "Somebody has shut the {a}."
  colour:
    - "The {a} is {b} these days."
    - "We've repainted the {a} {b}."
    - "The colour of the {a} is now {b}."
  hold:
    - "{b} has got the {a} at the moment."
    - "The {a} is being carried by {b}."
  give:
    - "{c} has given the {a} to {b}."
    - "{b} borrowed the {a} from {c}."
    - "{c} let {b} have the {a}."
  walk:
    - "{a} strolled into the {b}."
    - "{a} has popped to the {b}."
    - "You can find {a} in the {b}."

questions:
  where: ["Where's the {a} at this point?", "Can you tell me where the {a} is?", "After all that, where would the {a} be?"]
  room: ["What room is the {a} in now?", "Which room should I go to for the {a}?", "Whereabouts is the {a}?"]
  holds: ["What would I find in the {a}?", "Tell me what the {a} contains.", "What's inside the {a} at the moment?"]
  many: ["How many {a} are left in the {b}?", "So how many {a} has the {b} got?", "Tell me how many {a} there are in the {b}."]
  heaviest: ["Which item is the heaviest of them?", "What weighs the most?"]
  lightest: ["Which one is lightest?", "Of all of them, what weighs the least?"]
  outweighs: ["Would the {a} be heavier than the {b}?", "Is the {a} heavier than the {b}, do you know?"]
  open: ["Is the {a} open right now?", "Do you know if the {a} is open?"]
  colour: ["Which colour is the {a}?", "Remind me what colour the {a} is."]
  who: ["Who's holding the {a}?", "Which person has the {a}?"]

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
