# What people call each kind of room. Model-written, so model-labelled.

kitchen: kitchen, kitchenette, galley
bathroom: bathroom, restroom, washroom, lavatory, loo, wc, shower room, en suite
bedroom: bedroom, guest room, spare room, master bedroom
living room: living room, lounge, sitting room, front room, family room, tv room, den
dining room: dining room, dining area
office: office, study, home office
hall: hall, hallway, corridor, entrance hall
store room: store room, storeroom, storage room, box room
garage: garage
laundry room: laundry room, utility room
garden: garden, yard
