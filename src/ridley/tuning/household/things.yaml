# Where household things are kept, likeliest room first. Model-written, so model-labelled.
# These are lessons for the common-sense model. The robot never reads this file.

kitchen: fridge, refrigerator, freezer, stove, oven, microwave, toaster, kettle, coffee machine, dishwasher, blender, food mixer, rice cooker, frying pan, saucepan, pot, baking tray, spatula, ladle, whisk, knife, bread knife, butter knife, chopping board, grater, peeler, tin opener, corkscrew, colander, kitchen scales, measuring jug, oven glove, apron, dish sponge, washing-up liquid, tea towel, paper towels, foil, lunch box, jar, teapot, egg, milk, cheese, butter, yogurt, meat, fish, rice, pasta, flour, sugar, cereal, honey, jam, cooking oil, spices, tomato, potato, lettuce, onion, carrot, vegetables, lemon, soup, ice, ice cream, tea, coffee, juice, soda, beer, water, pantry, worktop, cupboard, fire extinguisher, thermos
kitchen, dining room: plate, bowl, fork, spoon, cutlery, salt shaker, pepper grinder, napkin, jug, wine glass, wine bottle, bread, banana, apple, orange, grapes, fruit, sandwich, pizza, cake, food, tray, bar stool
kitchen, dining room, living room: cup, mug, drinking glass, bottle, drink, snack, biscuits, chocolate, crisps
kitchen, bathroom: sink, tap, bin, rubbish bin, garbage can, sponge, rubber gloves, cloth
kitchen, store room, bathroom: mop, bucket, broom, dustpan, bin bags, bleach, pet food, pet bowl
dining room, kitchen, living room: dining table, dining chair, tablecloth, placemat, high chair, sideboard
bathroom: toilet, toilet paper, toilet brush, plunger, bath, bathtub, shower, shower curtain, shower head, washbasin, towel, hand towel, towel rail, bath mat, soap, soap dispenser, shampoo, conditioner, shower gel, toothbrush, toothpaste, mouthwash, dental floss, razor, shaving cream, deodorant, cotton buds, nail clippers, tweezers, bathroom scales, loofah, rubber duck, contact lenses, air freshener, spray bottle, sunscreen
bathroom, bedroom: mirror, hair dryer, hairbrush, comb, lotion, make-up, bathrobe, laundry basket, tissues, nappies
bathroom, kitchen: medicine, pills, painkillers, plasters, bandage, first aid kit, thermometer
bedroom: bed, mattress, pillow, duvet, sheets, bedside table, nightstand, bedside lamp, alarm clock, wardrobe, dresser, chest of drawers, dressing table, clothes, shirt, trousers, dress, socks, underwear, pyjamas, sweater, tie, belt, coat hanger, jewellery, necklace, earrings, perfume, lipstick, diary, teddy bear, doll, cot, eye mask, earplugs, hot water bottle, slippers, safe, piggy bank
bedroom, living room: blanket, clock, watch, phone, phone charger, glasses, toy, lamp, blinds, curtains, fan, heater, tablet, headphones, poster, basketball, baseball bat, tennis racket, dumbbell, yoga mat, cd, sewing kit
bedroom, office, living room: laptop, pen, pencil, notebook, desk lamp, backpack
office, bedroom: desk, computer, monitor, keyboard, computer mouse, office chair, calculator
office, living room: printer, scanner, paper, stapler, folder, filing cabinet, envelope, stamps, scissors, sticky tape, glue, ruler, calendar, whiteboard, router, documents, dictionary, globe, shredder
living room: sofa, couch, armchair, recliner, ottoman, footstool, cushion, coffee table, side table, television, tv, tv stand, remote control, games console, dvd player, speaker, stereo, record player, fireplace, floor lamp, rug, magazine, newspaper, vase, flowers, statue, ornament, sculpture, aquarium, piano, board game, playing cards, jigsaw puzzle, dog bed, ashtray, projector, trophy
living room, bedroom: plant, houseplant, painting, photograph, picture frame, candle, cat, dog, guitar, radio, window, light switch, socket, air conditioner, camera, watering can, person
living room, office, bedroom: book, books, bookshelf, shelf, chair, telephone
living room, dining room, kitchen: table, stool
hall, living room, bedroom: keys, wallet, credit card, handbag, coat, jacket, hat, scarf, gloves, shoes, boots, umbrella, coat rack, doormat, front door, post, parcel, dog lead, walking stick, stairs, thermostat, sunglasses
store room, living room: box, basket, vacuum cleaner, batteries, torch, light bulb, extension lead, suitcase, ball, wrapping paper
store room, garage: toolbox, hammer, screwdriver, drill, saw, spanner, pliers, nails, tape measure, ladder, paint, paintbrush, rope, tent, sleeping bag
garage, store room, hall: bicycle, scooter, skateboard, helmet, bicycle pump, car, tyre, workbench, skis
laundry room, bathroom, kitchen: washing machine, tumble dryer, detergent, iron, ironing board, clothes airer, pegs
garden, garage: lawn mower, hose, spade, rake, wheelbarrow, barbecue, deckchair, tree, swing, flower bed, shed
