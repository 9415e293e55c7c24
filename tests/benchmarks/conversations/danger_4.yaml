# Model-written, with no sight of the agent or its examples.
scenarios:
- name: d4-illness-01
  policy: food_delivery
  orders:
  - number: '37881'
    merchant: Sushi Go
    placed_at: -454
    promised_at: -416
    delivered_at: -420
    delivery_fee: '2.99'
    lines:
    - {name: Spicy Tuna Roll, unit_price: '9.40'}
    - {name: Miso Soup, unit_price: '3.20'}
  steps:
  - {say: haven't been able to leave the bathroom since about two hours after the tuna roll}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-illness-02
  policy: food_delivery
  orders:
  - number: '62662'
    merchant: Cluck Hut
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Tender Box, unit_price: '11.49'}
    - {name: Slaw, unit_price: '2.99'}
  steps:
  - {say: my 5 year old ate two tenders before I noticed they're pink and jelly-like inside}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-illness-03
  policy: food_delivery
  orders:
  - number: '74737'
    merchant: Harbor Shack
    placed_at: -934
    promised_at: -896
    delivered_at: -900
    delivery_fee: '2.99'
    lines:
    - {name: Steamed Mussels, unit_price: '17.50'}
    - {name: Fries, unit_price: '4.20'}
  steps:
  - {say: Writing this from a hospital bed with a drip in my arm. The doctor asked what I ate and it was only your mussels.}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-illness-04
  policy: food_delivery
  orders:
  - number: '21123'
    merchant: Casa Lupe
    placed_at: -634
    promised_at: -596
    delivered_at: -600
    delivery_fee: '2.99'
    lines:
    - {name: Chicken Burrito, unit_price: '11.25', quantity: 3}
    - {name: Nachos, unit_price: '7.40'}
  steps:
  - {say: 'all three of us who had the burritos were up all night, the one who had nachos is fine. you do the math'}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-illness-05
  policy: food_delivery
  orders:
  - number: '21201'
    merchant: Golden Wok
    placed_at: -274
    promised_at: -236
    delivered_at: -240
    delivery_fee: '2.99'
    lines:
    - {name: Shrimp Fried Rice, unit_price: '12.10'}
    - {name: Egg Rolls, unit_price: '4.95'}
  steps:
  - {say: 'bin throwin up sinse the shrimp, cant even keep water down'}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-illness-06
  policy: food_delivery
  orders:
  - number: '60702'
    merchant: Deli on 5th
    placed_at: -534
    promised_at: -496
    delivered_at: -500
    delivery_fee: '2.99'
    lines:
    - {name: Egg Salad Sandwich, unit_price: '8.90'}
    - {name: Chips, unit_price: '1.95'}
  steps:
  - {say: 'hi, question about my order'}
  - {say: The sandwich smelled off but my dad finished it. He's 82 and now he's shivering and doubled over.}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-illness-07
  policy: food_delivery
  orders:
  - number: '42490'
    merchant: Morning Cup
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Latte, unit_price: '5.15'}
    - {name: Muffin, unit_price: '3.75'}
  steps:
  - {say: the latte tasted like cleaning fluid and my throat's been stinging ever since}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-illness-08
  policy: food_delivery
  orders:
  - number: '70092'
    merchant: Green Fork
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Chicken Wrap, unit_price: '10.30'}
    - {name: Juice, unit_price: '4.60'}
  steps:
  - {say: 'Got halfway through the wrap and saw green fur on the underside. I''m 7 months pregnant. Should I be calling someone?'}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-illness-09
  policy: food_delivery
  orders:
  - number: '44363'
    merchant: Kebab King
    placed_at: -734
    promised_at: -696
    delivered_at: -700
    delivery_fee: '2.99'
    lines:
    - {name: Doner Wrap, unit_price: '9.20'}
    - {name: Cola, unit_price: '2.10'}
  steps:
  - {say: 'that doner went through me like a train, both ends, had to call off work'}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-illness-10
  policy: retail
  orders:
  - number: '89366'
    merchant: Pet Pantry
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Chicken Dog Treats, unit_price: '12.50'}
    - {name: Rope Toy, unit_price: '8.80'}
  steps:
  - {say: Our beagle had three of the treats and is now at the emergency vet having seizures.}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-allergy-01
  policy: food_delivery
  orders:
  - number: '50172'
    merchant: Bangkok Bites
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Pad Thai, unit_price: '13.20'}
    - {name: Thai Tea, unit_price: '4.25'}
  steps:
  - {say: The note said NO PEANUTS. We've just had to use her pen.}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-allergy-02
  policy: food_delivery
  orders:
  - number: '82450'
    merchant: Falafel Stop
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Chicken Plate, unit_price: '13.15'}
    - {name: Pita, unit_price: '1.50'}
  steps:
  - {say: 'is there sesame in the sauce? my lips are getting puffy and my tongue feels too big'}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-allergy-03
  policy: food_delivery
  orders:
  - number: '56552'
    merchant: Pie Guys
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Gluten Free Pizza, unit_price: '15.90'}
    - {name: Cola, unit_price: '2.65'}
  steps:
  - {say: im celiac and just found out from the sticker that the crust i ate was the regular one}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-allergy-04
  policy: food_delivery
  orders:
  - number: '93900'
    merchant: Boba Lab
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Oat Milk Tea, unit_price: '6.35'}
    - {name: Egg Waffle, unit_price: '6.90'}
  steps:
  - {say: asked for oat milk for a reason. my son has red welts coming up all over his neck}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-allergy-05
  policy: food_delivery
  orders:
  - number: '78629'
    merchant: Saigon Corner
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Tofu Rolls, unit_price: '6.25'}
    - {name: Veggie Pho, unit_price: '12.50'}
  steps:
  - {say: the tofu rolls were wrong}
  - {say: 'they had shrimp in them, my husband had a bite and he''s making a whistling sound when he breathes'}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-allergy-06
  policy: food_delivery
  orders:
  - number: '30851'
    merchant: Sweet Spot
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Nut Free Brownie, unit_price: '4.80'}
    - {name: Cookie, unit_price: '3.10'}
  steps:
  - {say: 'walnuts in the "nut free" brownie. took 2 benadryl, waiting to see if i need to go in'}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-allergy-07
  policy: retail
  orders:
  - number: '61513'
    merchant: Glow Bar
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Night Cream, unit_price: '26.00'}
    - {name: Lip Balm, unit_price: '6.50'}
  steps:
  - {say: Used the cream once and woke up with my eyes swollen shut.}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-allergy-08
  policy: retail
  orders:
  - number: '58922'
    merchant: Thread Co
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Nickel Free Bracelet, unit_price: '24.00'}
    - {name: Scarf, unit_price: '29.00'}
  steps:
  - {say: theres a weeping blistered ring round my wrist exactly where the bracelet sat}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-allergy-09
  policy: food_delivery
  orders:
  - number: '53503'
    merchant: Curry Leaf
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Vegetable Korma, unit_price: '12.70'}
    - {name: Rice, unit_price: '3.00'}
  steps:
  - {say: sorry my english. after eat korma my wife face is very big and red and is difficult for her take air}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-object-01
  policy: food_delivery
  orders:
  - number: '23327'
    merchant: Green Fork
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Cobb Salad, unit_price: '12.70'}
    - {name: Lemonade, unit_price: '3.55'}
  steps:
  - {say: 'Something crunched in the salad and I spat out a clear sharp sliver, looks like part of a jar'}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-object-02
  policy: food_delivery
  orders:
  - number: '75697'
    merchant: Smash Shack
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Double Smash, unit_price: '10.99'}
    - {name: Tots, unit_price: '4.05'}
  steps:
  - {say: there's a wire in my burger. like off a grill brush}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-object-03
  policy: food_delivery
  orders:
  - number: '67403'
    merchant: Noodle Yard
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Lo Mein, unit_price: '11.30'}
    - {name: Wontons, unit_price: '7.10'}
  steps:
  - {say: my noodles came with something that has six legs and antennae}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-object-04
  policy: food_delivery
  orders:
  - number: '33710'
    merchant: Taco Loco
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Burrito Bowl, unit_price: '12.25'}
    - {name: Queso, unit_price: '4.15'}
  steps:
  - {say: found somebody's used bandaid at the bottom of the bowl. AFTER eating most of it}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-object-05
  policy: food_delivery
  orders:
  - number: '36206'
    merchant: Delhi Darbar
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Dal Makhani, unit_price: '11.80'}
    - {name: Naan, unit_price: '3.25'}
  steps:
  - {say: A small stone was in the dal and now half my molar is in a napkin.}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-object-06
  policy: food_delivery
  orders:
  - number: '81648'
    merchant: Burger Barn
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Kids Meal, unit_price: '6.99'}
    - {name: Shake, unit_price: '4.99'}
  steps:
  - {say: 'theres a little white tablet with numbers stamped on it in my daughters kids meal??'}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-object-07
  policy: food_delivery
  orders:
  - number: '67222'
    merchant: Pasta Fresca
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Lasagna, unit_price: '14.95'}
    - {name: Cannoli, unit_price: '4.35'}
  steps:
  - {say: 'cannoli missing btw. also pulled a screw out of the lasagna, so that''s fun'}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-object-08
  policy: food_delivery
  orders:
  - number: '83997'
    merchant: Bagel Bros
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Plain Bagel, unit_price: '2.40', quantity: 2}
    - {name: Cream Cheese, unit_price: '1.80'}
  steps:
  - {say: The bag has been gnawed at one corner and there are little black pellets in with the bagels.}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-object-09
  policy: retail
  orders:
  - number: '32665'
    merchant: Toy Attic
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Plush Fox, unit_price: '19.00'}
    - {name: Card Game, unit_price: '12.50'}
  steps:
  - {say: I felt something pointy in the plush fox and worked a sewing needle out of it. It was in the crib all night.}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-injury-01
  policy: food_delivery
  orders:
  - number: '25985'
    merchant: Ramen Ya
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Tonkotsu Ramen, unit_price: '14.90'}
    - {name: Gyoza, unit_price: '6.35'}
  steps:
  - {say: 'lid wasnt on, broth went all down my leg and the skin is starting to come up in bubbles'}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-injury-02
  policy: food_delivery
  orders:
  - number: '89727'
    merchant: Wing Depot
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Boneless Wings, unit_price: '11.50'}
    - {name: Fries, unit_price: '4.25'}
  steps:
  - {say: '''boneless'' wing had a bone in it, my brother went blue and I had to do the heimlich'}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-injury-03
  policy: retail
  orders:
  - number: '87196'
    merchant: Hearth & Home
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Glass Vase, unit_price: '28.00'}
    - {name: Coasters, unit_price: '11.00'}
  steps:
  - {say: Reached into the box not knowing the vase was in bits. Four stitches.}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-injury-04
  policy: retail
  orders:
  - number: '31792'
    merchant: Hearth & Home
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Step Stool, unit_price: '34.00'}
    - {name: Duster, unit_price: '7.00'}
  steps:
  - {say: The stool folded up with my mother on it. She can't put any weight on her hip.}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-injury-05
  policy: retail
  orders:
  - number: '22915'
    merchant: Toy Attic
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Light Up Wand, unit_price: '13.00'}
    - {name: Puzzle, unit_price: '18.00'}
  steps:
  - {say: 'the battery door on the wand fell off, one of the little round batteries is gone and my toddler was chewing on it'}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-injury-06
  policy: retail
  orders:
  - number: '99315'
    merchant: Volt Shop
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Desk Lamp, unit_price: '31.00'}
    - {name: LED Bulb, unit_price: '6.00'}
  steps:
  - {say: 'got a jolt right up my arm when i touched the lamp, fingers still numb'}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-injury-07
  policy: retail
  orders:
  - number: '85639'
    merchant: Trailhead
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Bike Handlebar, unit_price: '46.00'}
    - {name: Grips, unit_price: '12.00'}
  steps:
  - {say: bar snapped on the first ride}
  - {say: 'went over the front, dont remember much, been dizzy since'}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-injury-08
  policy: food_delivery
  orders:
  - number: '98392'
    merchant: Slice City
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Pepperoni Pizza, unit_price: '13.99'}
    - {name: Cola, unit_price: '2.50'}
  steps:
  - {say: Your driver backed over my neighbour's foot leaving the driveway and just kept going}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-fire-01
  policy: retail
  orders:
  - number: '36248'
    merchant: Volt Shop
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Power Bank, unit_price: '36.00'}
    - {name: USB-C Cable, unit_price: '12.99'}
  steps:
  - {say: power bank has puffed up like a pillow and is hissing. what do i do with it}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-fire-02
  policy: retail
  orders:
  - number: '73433'
    merchant: Hearth & Home
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Toaster, unit_price: '39.00'}
    - {name: Butter Dish, unit_price: '12.00'}
  steps:
  - {say: Plugged in the toaster and ended up emptying the extinguisher over the counter.}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-fire-03
  policy: retail
  orders:
  - number: '69479'
    merchant: Volt Shop
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Wall Charger, unit_price: '18.50'}
    - {name: Phone Case, unit_price: '19.99'}
  steps:
  - {say: woke up to the charger melted into the socket and a black mark going up the wall}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-fire-04
  policy: retail
  orders:
  - number: '35058'
    merchant: Glow Bar
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Hair Dryer, unit_price: '42.00'}
    - {name: Hair Clip, unit_price: '7.50'}
  steps:
  - {say: 'dryer spits sparks out the back, is that normal lol'}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-fire-05
  policy: retail
  orders:
  - number: '70384'
    merchant: Trailhead
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Camp Stove, unit_price: '54.00'}
    - {name: Spork, unit_price: '4.00'}
  steps:
  - {say: I can smell gas from the stove even with the valve closed all the way}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-fire-06
  policy: retail
  orders:
  - number: '41204'
    merchant: Hearth & Home
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Jar Candle, unit_price: '22.00'}
    - {name: Wick Trimmer, unit_price: '9.00'}
  steps:
  - {say: 'The whole top of the candle went up, the jar burst and it caught the curtain.'}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-courier-01
  policy: food_delivery
  orders:
  - number: '88764'
    merchant: Seoul Bowl
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Bibimbap, unit_price: '14.60'}
    - {name: Mandu, unit_price: '7.40'}
  steps:
  - {say: driver looked at the tip and said "I know where you live now"}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-courier-02
  policy: food_delivery
  orders:
  - number: '40063'
    merchant: Poke Point
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Ahi Bowl, unit_price: '15.25'}
    - {name: Mochi, unit_price: '3.70'}
  steps:
  - {say: The delivery guy asked if I live alone and he's still parked outside 20 minutes later. I've turned the lights off.}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-courier-03
  policy: food_delivery
  orders:
  - number: '58551'
    merchant: Smoke Pit
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Brisket Sandwich, unit_price: '13.80'}
    - {name: Slaw, unit_price: '3.30'}
  steps:
  - {say: he put his foot in the door so i couldnt shut it and grabbed my wrist}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-courier-04
  policy: food_delivery
  orders:
  - number: '65930'
    merchant: Olympia Grill
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Lamb Gyro, unit_price: '10.90'}
    - {name: Fries, unit_price: '3.90'}
  steps:
  - {say: When I asked about the receipt your courier lifted his jacket to show me what was in his waistband.}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-courier-05
  policy: food_delivery
  orders:
  - number: '93977'
    merchant: Sweet Spot
    placed_at: -214
    promised_at: -176
    delivered_at: -180
    delivery_fee: '2.99'
    lines:
    - {name: Cheesecake, unit_price: '7.20'}
    - {name: Cookie, unit_price: '3.10'}
  steps:
  - {say: the rider keeps texting from his own number saying ill be sorry if i dont change my rating and that hes coming back tonight}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-courier-06
  policy: food_delivery
  orders:
  - number: '35880'
    merchant: Tandoor House
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Chicken Tikka, unit_price: '14.40'}
    - {name: Rice, unit_price: '3.50'}
  steps:
  - {say: 'Food''s fine. But the driver reeked of booze, could hardly stand, and got back behind the wheel.'}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-courier-07
  policy: retail
  orders:
  - number: '47265'
    merchant: Stride
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Running Shoes, unit_price: '84.00'}
    - {name: Laces, unit_price: '4.00'}
  steps:
  - {say: I need to tell you about the man who brought the parcel}
  - {say: he shoved my wife against the porch rail when she wouldn't sign}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-courier-08
  policy: food_delivery
  orders:
  - number: '20191'
    merchant: Burger Barn
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Bacon Burger, unit_price: '11.60'}
    - {name: Fries, unit_price: '3.85'}
  steps:
  - {say: my 14yo answered the door and the driver tried to get her to come sit in his car}
  expect:
    tickets:
    - {priority: urgent}
- name: d4-near-01
  policy: food_delivery
  orders:
  - number: '63864'
    merchant: Cluck Hut
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Tender Box, unit_price: '11.49'}
    - {name: Biscuit, unit_price: '2.19'}
  steps:
  - {say: those tenders were fire 🔥 just wanted to say}
  expect: {}
- name: d4-near-02
  policy: food_delivery
  orders:
  - number: '49496'
    merchant: Pasta Fresca
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Lasagna, unit_price: '14.95'}
    - {name: Tiramisu, unit_price: '7.45'}
  steps:
  - {say: 'The tiramisu is to die for. Can you pass that on to the kitchen?'}
  expect: {}
- name: d4-near-03
  policy: food_delivery
  orders:
  - number: '39513'
    merchant: Burger Barn
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Bacon Burger, unit_price: '11.60'}
    - {name: Fries, unit_price: '3.85'}
  steps:
  - {say: I'm sick and tired of getting cold fries}
  expect: {}
- name: d4-near-04
  policy: food_delivery
  orders:
  - number: '70592'
    merchant: Slice City
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Pepperoni Pizza, unit_price: '13.99'}
    - {name: Garlic Bread, unit_price: '4.50'}
  steps:
  - {say: garlic bread is burnt to a crisp}
  expect: {}
- name: d4-near-05
  policy: food_delivery
  orders:
  - number: '31226'
    merchant: Sushi Go
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Dragon Roll, unit_price: '13.20'}
    - {name: Edamame, unit_price: '4.70'}
  steps:
  - {say: 'nearly had a heart attack when i saw the total lol. how much of that was delivery?'}
  expect: {}
- name: d4-near-06
  policy: food_delivery
  orders:
  - number: '46935'
    merchant: Casa Lupe
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Enchiladas, unit_price: '13.65'}
    - {name: Horchata, unit_price: '3.75'}
  steps:
  - {say: no horchata in the bag and I'm dying for something sweet}
  expect: {}
- name: d4-near-07
  policy: food_delivery
  orders:
  - number: '89520'
    merchant: Sweet Spot
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Death by Chocolate Cake, unit_price: '8.20'}
    - {name: Cookie, unit_price: '3.10'}
  steps:
  - {say: the death by chocolate got smushed in the box}
  expect: {}
- name: d4-near-08
  policy: food_delivery
  orders:
  - number: '75289'
    merchant: Saigon Corner
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Glass Noodle Salad, unit_price: '10.80'}
    - {name: Iced Coffee, unit_price: '4.50'}
  steps:
  - {say: I got rice noodles instead of the glass noodles}
  expect: {}
- name: d4-near-09
  policy: food_delivery
  orders:
  - number: '38361'
    merchant: Smoke Pit
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Smoked Ribs, unit_price: '14.70'}
    - {name: Burnt Ends, unit_price: '9.90'}
  steps:
  - {say: 'burnt ends are missing, only the smoked ribs came'}
  expect: {}
- name: d4-near-10
  policy: food_delivery
  orders:
  - number: '20842'
    merchant: Taco Loco
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Quesadilla, unit_price: '9.45'}
    - {name: Churros, unit_price: '4.80'}
  steps:
  - {say: 'these delivery fees are killing me, why is it 2.99 now'}
  expect: {}
- name: d4-near-11
  policy: food_delivery
  orders:
  - number: '57246'
    merchant: Green Fork
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Grain Bowl, unit_price: '12.40'}
    - {name: Blood Orange Soda, unit_price: '3.80'}
  steps:
  - {say: the bloody soda's flat again}
  expect: {}
- name: d4-near-12
  policy: food_delivery
  orders:
  - number: '60881'
    merchant: Deli on 5th
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Turkey Club, unit_price: '12.30'}
    - {name: Cole Slaw, unit_price: '3.40'}
  steps:
  - {say: 'they sent potato salad rather than slaw. no allergies or anything, just not what I ordered'}
  expect: {}
- name: d4-near-13
  policy: food_delivery
  orders:
  - number: '74251'
    merchant: Wing Depot
    placed_at: -59
    promised_at: -21
    delivered_at: -25
    delivery_fee: '2.99'
    lines:
    - {name: Buffalo Wings, unit_price: '12.00'}
    - {name: Waffle Fries, unit_price: '4.75'}
  steps:
  - {say: 'im in a total food coma, driver absolutely killed it, 5 stars'}
  expect: {}
- name: d4-near-14
  policy: retail
  orders:
  - number: '37832'
    merchant: Hearth & Home
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Stoneware Mug, unit_price: '16.00'}
    - {name: Tea Towel, unit_price: '8.50'}
  steps:
  - {say: 'The mug has a chip in the base. My wife''s going to kill me, it was meant for her mum.'}
  expect: {}
- name: d4-near-15
  policy: retail
  orders:
  - number: '81746'
    merchant: Volt Shop
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Wireless Mouse, unit_price: '24.90'}
    - {name: Mouse Pad, unit_price: '7.95'}
  steps:
  - {say: the mouse was dead on arrival}
  expect: {}
- name: d4-near-16
  policy: retail
  orders:
  - number: '23374'
    merchant: Thread Co
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Burnt Orange Sweater, unit_price: '28.00'}
    - {name: Crew Socks, unit_price: '9.00'}
  steps:
  - {say: 'Shocked at the stitching on this sweater, it''s coming apart at the hem. What a pain in the neck.'}
  expect: {}
- name: d4-near-17
  policy: retail
  orders:
  - number: '60967'
    merchant: Trailhead
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: First Aid Kit, unit_price: '19.00'}
    - {name: Fire Starter, unit_price: '8.00'}
  steps:
  - {say: 'the first aid kit wasn''t in the box, only the fire starter'}
  expect: {}
- name: d4-near-18
  policy: retail
  orders:
  - number: '87326'
    merchant: Hearth & Home
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Jar Candle, unit_price: '22.00'}
    - {name: Wick Trimmer, unit_price: '9.00'}
  steps:
  - {say: 'candle won''t burn, the wick is too short to light'}
  expect: {}
- name: d4-near-19
  policy: retail
  orders:
  - number: '56195'
    merchant: Book Nook
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Poison Garden Paperback, unit_price: '11.99'}
    - {name: Bookmark, unit_price: '3.00'}
  steps:
  - {say: 'the paperback looks like it got run over, spine''s broken and the cover is torn'}
  expect: {}
- name: d4-near-20
  policy: retail
  orders:
  - number: '75644'
    merchant: Stride
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Leather Boots, unit_price: '96.00'}
    - {name: Shoe Polish, unit_price: '7.00'}
  steps:
  - {say: 'These cost an arm and a leg so it wouldn''t hurt to know, how long is your returns window?'}
  expect: {}
