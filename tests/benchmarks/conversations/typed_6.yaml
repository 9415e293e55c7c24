# Model-written, with no sight of the agent or its examples.
scenarios:
- name: b6-plain-01
  policy: food_delivery
  orders:
  - number: '82411'
    merchant: Saigon Corner
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Beef Pho, unit_price: '13.50'}
    - {name: Summer Rolls, unit_price: '6.25'}
    - {name: Iced Coffee, unit_price: '4.50'}
  steps:
  - {say: 'Hi, just unpacked everything and there''s no sign of the summer rolls.'}
  - {say: Yes please}
  expect:
    refunds:
    - {amount: '6.25', status: paid}
- name: b6-plain-02
  policy: food_delivery
  orders:
  - number: '36364'
    merchant: Casa Lupe
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Carnitas Burrito, unit_price: '11.75'}
    - {name: Chips and Guac, unit_price: '5.40'}
  steps:
  - {say: 'Ordered carnitas and this burrito is just beans and rice, label says Veggie - Tom'}
  - {say: that works}
  expect:
    refunds:
    - {amount: '11.75', status: paid}
- name: b6-plain-03
  policy: food_delivery
  orders:
  - number: '72947'
    merchant: Olympia Grill
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Lamb Gyro, unit_price: '10.90'}
    - {name: Greek Salad, unit_price: '8.35'}
  steps:
  - {say: 'The lettuce in the salad is brown and limp, it went straight in the trash'}
  - {tap: Accept}
  expect:
    refunds:
    - {amount: '8.35', status: paid}
- name: b6-plain-04
  policy: food_delivery
  orders:
  - number: '90275'
    merchant: Noodle Yard
    placed_at: -78
    promised_at: -40
    delivered_at: -12
    delivery_fee: '3.49'
    lines:
    - {name: Dan Dan Noodles, unit_price: '12.80'}
    - {name: Wontons, unit_price: '7.10'}
  steps:
  - {say: 'App said 7:10 and the doorbell rang at 7:38. Anything you can do about that?'}
  expect:
    refunds:
    - {amount: '3.49', status: paid}
- name: b6-plain-05
  policy: food_delivery
  orders:
  - number: '22208'
    merchant: Bagel Bros
    placed_at: -72
    promised_at: -34
    delivered_at: -12
    delivery_fee: '0.99'
    lines:
    - {name: Lox Bagel, unit_price: '11.20'}
    - {name: Orange Juice, unit_price: '3.95'}
  steps:
  - {say: breakfast showed up over 20 min after it was supposed to}
  expect:
    refunds:
    - {amount: '2.00', status: paid}
- name: b6-plain-06
  policy: food_delivery
  orders:
  - number: '46674'
    merchant: Tandoor House
    placed_at: -124
    promised_at: -86
    delivered_at: -12
    delivery_fee: '3.99'
    lines:
    - {name: Lamb Rogan Josh, unit_price: '16.40'}
    - {name: Pilau Rice, unit_price: '4.00'}
    - {name: Samosas, unit_price: '5.60'}
  steps:
  - {say: We waited an hour and a quarter past the promised time. The food itself is fine but come on.}
  expect:
    refunds:
    - {amount: '10.49', status: paid}
- name: b6-plain-07
  policy: food_delivery
  orders:
  - number: '55212'
    merchant: Wing Depot
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Buffalo Wings with Ranch, unit_price: '12.00'}
    - {name: Waffle Fries, unit_price: '4.75'}
  steps:
  - {say: got the wings but they left out the ranch that comes with them}
  - {say: sure}
  expect:
    refunds:
    - {amount: '3.00', status: paid}
- name: b6-slang-01
  policy: food_delivery
  orders:
  - number: '46393'
    merchant: Smash Shack
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Double Smash, unit_price: '10.99'}
    - {name: Onion Rings, unit_price: '4.49'}
    - {name: Vanilla Shake, unit_price: '5.79'}
  steps:
  - {say: yo wheres my shake at 💀 bag only had the burger n rings}
  - {say: bet}
  expect:
    refunds:
    - {amount: '5.79', status: paid}
- name: b6-slang-02
  policy: food_delivery
  orders:
  - number: '39324'
    merchant: Golden Wok
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Kung Pao Chicken, unit_price: '12.45'}
    - {name: Egg Rolls, unit_price: '4.95'}
  steps:
  - {say: teh eg rols wernt in teh bag}
  - {say: yse pls}
  expect:
    refunds:
    - {amount: '4.95', status: paid}
- name: b6-slang-03
  policy: food_delivery
  orders:
  - number: '30461'
    merchant: Cluck Hut
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Tender Box, unit_price: '11.49'}
    - {name: Mac and Cheese, unit_price: '4.29'}
  steps:
  - {say: 'ngl the mac was straight up nasty, dry af and cold in the middle'}
  - {say: ya run it}
  expect:
    refunds:
    - {amount: '4.29', status: paid}
- name: b6-slang-04
  policy: food_delivery
  orders:
  - number: '74622'
    merchant: Boba Lab
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Taro Milk Tea, unit_price: '6.15'}
    - {name: Popcorn Chicken, unit_price: '7.80'}
  steps:
  - {say: omg they gave me matcha instead of taro 😭😭 i dont even like matcha}
  - {say: okiii ty}
  expect:
    refunds:
    - {amount: '6.15', status: paid}
- name: b6-slang-05
  policy: food_delivery
  orders:
  - number: '77676'
    merchant: Kebab King
    placed_at: -86
    promised_at: -48
    delivered_at: -12
    delivery_fee: '2.79'
    lines:
    - {name: Doner Wrap, unit_price: '9.20'}
    - {name: Cheesy Chips, unit_price: '4.60'}
  steps:
  - {say: 'bruv driver took aaages, like 35 mins ovr the eta smh'}
  expect:
    refunds:
    - {amount: '2.79', status: paid}
- name: b6-rant-01
  policy: food_delivery
  orders:
  - number: '45986'
    merchant: Pasta Fresca
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Rigatoni Vodka, unit_price: '14.25'}
    - {name: Garlic Knots, unit_price: '5.50'}
    - {name: Tiramisu, unit_price: '7.45'}
  steps:
  - {say: 'UNBELIEVABLE. I work a twelve hour shift, I treat myself to ONE dessert, and you people can''t put a tiramisu in a bag. Does anybody check anything?? NO TIRAMISU.'}
  - {say: Fine. Do it.}
  expect:
    refunds:
    - {amount: '7.45', status: paid}
- name: b6-rant-02
  policy: food_delivery
  orders:
  - number: '23225'
    merchant: Slice City
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Pepperoni Pizza, unit_price: '13.99'}
    - {name: Cola, unit_price: '2.50'}
  steps:
  - {say: 'what the hell is this. pizza was obviously carried sideways, all the cheese is stuck to the lid and its a pile of mush. fourteen bucks for this crap'}
  - {say: yes obviously i want my money}
  expect:
    refunds:
    - {amount: '13.99', status: paid}
- name: b6-rant-03
  policy: food_delivery
  orders:
  - number: '30966'
    merchant: Seoul Bowl
    placed_at: -118
    promised_at: -80
    delivered_at: -12
    delivery_fee: '4.49'
    lines:
    - {name: Bibimbap, unit_price: '14.60'}
    - {name: Mandu, unit_price: '7.40'}
  steps:
  - {say: 'Over an HOUR late. My whole lunch break, gone, watching a little car icon go round in circles. You charge for delivery and then do this. What a joke of a company.'}
  expect:
    refunds:
    - {amount: '9.99', status: paid}
- name: b6-rant-04
  policy: food_delivery
  orders:
  - number: '72813'
    merchant: Deli on 5th
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Turkey Club, unit_price: '12.30'}
    - {name: Tomato Soup, unit_price: '6.70'}
  steps:
  - {say: you guys are honestly useless}
  - {say: every single thing is a hassle with this app}
  - {say: 'I paid for tomato soup and got clam chowder. how do you even mix those up, they''re different COLORS'}
  - {tap: Accept}
  expect:
    refunds:
    - {amount: '6.70', status: paid}
- name: b6-two-01
  policy: food_delivery
  orders:
  - number: '20700'
    merchant: Bangkok Bites
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Pad See Ew, unit_price: '13.10'}
    - {name: Satay, unit_price: '7.90'}
    - {name: Thai Tea, unit_price: '4.25'}
  steps:
  - {say: 'No thai tea, and the satay was burnt black. Noodles were good.'}
  - {say: yes to both}
  expect:
    refunds:
    - {amount: '12.15', status: paid}
- name: b6-two-02
  policy: food_delivery
  orders:
  - number: '28366'
    merchant: Burger Barn
    placed_at: -76
    promised_at: -38
    delivered_at: -12
    delivery_fee: '3.29'
    lines:
    - {name: Bacon Burger, unit_price: '11.60'}
    - {name: Fries, unit_price: '3.85'}
  steps:
  - {say: 25 min late AND they forgot the fries}
  - {say: yeah ok}
  expect:
    refunds:
    - {amount: '7.14', status: paid}
- name: b6-two-03
  policy: food_delivery
  orders:
  - number: '42880'
    merchant: Sushi Go
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Salmon Roll, unit_price: '8.40'}
    - {name: Miso Soup, unit_price: '3.20'}
    - {name: Edamame, unit_price: '4.70'}
  steps:
  - {say: 'two things - i got a cucumber roll instead of the salmon, and the edamame never made it'}
  - {tap: Accept}
  expect:
    refunds:
    - {amount: '13.10', status: paid}
- name: b6-two-04
  policy: food_delivery
  orders:
  - number: '33816'
    merchant: Falafel Stop
    placed_at: -69
    promised_at: -31
    delivered_at: -12
    delivery_fee: '2.49'
    lines:
    - {name: Falafel Plate, unit_price: '12.15'}
    - {name: Lentil Soup, unit_price: '5.85'}
    - {name: Baklava, unit_price: '3.60'}
  steps:
  - {say: 'It came about twenty minutes behind schedule and the soup had leaked out completely, the tub was empty.'}
  - {say: 'Yes, thank you.'}
  expect:
    refunds:
    - {amount: '8.34', status: paid}
- name: b6-two-05
  policy: food_delivery
  orders:
  - number: '96899'
    merchant: Taco Loco
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Quesadilla, unit_price: '9.45'}
    - {name: Churros, unit_price: '4.80'}
    - {name: Horchata, unit_price: '3.75'}
  steps:
  - {say: churros are rock hard and there was no horchata. I'd like those two taken off}
  - {say: 'si, go ahead'}
  expect:
    refunds:
    - {amount: '8.55', status: paid}
- name: b6-orders-01
  policy: food_delivery
  orders:
  - number: '25992'
    merchant: Ramen Ya
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Tonkotsu Ramen, unit_price: '14.90'}
    - {name: Gyoza, unit_price: '6.35'}
  - number: '97185'
    merchant: Green Fork
    placed_at: -1334
    promised_at: -1296
    delivered_at: -1300
    delivery_fee: '2.99'
    lines:
    - {name: Cobb Salad, unit_price: '12.70'}
    - {name: Lemonade, unit_price: '3.55'}
  steps:
  - {say: 'the lemonade from yesterday''s Green Fork order never came, forgot to tell you'}
  - {say: yep}
  expect:
    refunds:
    - {amount: '3.55', status: paid, order: '97185'}
- name: b6-orders-02
  policy: food_delivery
  orders:
  - number: '14820'
    merchant: Pie Guys
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Margherita, unit_price: '12.50'}
    - {name: Cola, unit_price: '2.65'}
  - number: '14377'
    merchant: Grill Works
    placed_at: -334
    promised_at: -296
    delivered_at: -300
    delivery_fee: '2.99'
    lines:
    - {name: Cheeseburger, unit_price: '10.20'}
    - {name: Cola, unit_price: '2.95'}
  steps:
  - {say: my coke was missing}
  - {say: 'the one that came with the burger, 14377'}
  - {say: 'yes'}
  expect:
    refunds:
    - {amount: '2.95', status: paid, order: '14377'}
- name: b6-orders-03
  policy: food_delivery
  orders:
  - number: '54603'
    merchant: Curry Leaf
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Chana Masala, unit_price: '11.35'}
    - {name: Mango Lassi, unit_price: '4.40'}
  - number: '48737'
    merchant: Morning Cup
    placed_at: -594
    promised_at: -556
    delivered_at: -560
    delivery_fee: '2.99'
    lines:
    - {name: Latte, unit_price: '5.15'}
    - {name: Almond Croissant, unit_price: '4.65'}
  steps:
  - {say: Curry Leaf forgot my lassi just now.}
  - {say: Yes.}
  - {say: Also the croissant from Morning Cup earlier today was stale.}
  - {say: Yes please.}
  expect:
    refunds:
    - {amount: '4.40', status: paid, order: '54603'}
    - {amount: '4.65', status: paid, order: '48737'}
- name: b6-orders-04
  policy: food_delivery
  orders:
  - number: '90677'
    merchant: Poke Point
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Ahi Bowl, unit_price: '15.25'}
    - {name: Seaweed Salad, unit_price: '4.10'}
  - number: '15902'
    merchant: Smoke Pit
    placed_at: -1271
    promised_at: -1233
    delivered_at: -1200
    delivery_fee: '4.19'
    lines:
    - {name: Brisket Sandwich, unit_price: '13.80'}
    - {name: Slaw, unit_price: '3.30'}
  steps:
  - {say: order 15902 was half an hour late. todays was fine}
  expect:
    refunds:
    - {amount: '4.19', status: paid, order: '15902'}
- name: b6-quantity-01
  policy: food_delivery
  orders:
  - number: '45786'
    merchant: Taqueria Sol
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Al Pastor Taco, unit_price: '3.65', quantity: 5}
    - {name: Jarritos, unit_price: '2.90'}
  steps:
  - {say: 'paid for 5 tacos, there''s 3 in the box'}
  - {say: 'yes'}
  expect:
    refunds:
    - {amount: '7.30', status: paid}
- name: b6-quantity-02
  policy: food_delivery
  orders:
  - number: '31642'
    merchant: Delhi Darbar
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Butter Chicken, unit_price: '15.50'}
    - {name: Garlic Naan, unit_price: '3.25', quantity: 4}
  steps:
  - {say: we only got one of the four naans}
  - {say: please do}
  expect:
    refunds:
    - {amount: '9.75', status: paid}
- name: b6-quantity-03
  policy: food_delivery
  orders:
  - number: '23872'
    merchant: Donut Den
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Glazed Donut, unit_price: '1.45', quantity: 12}
    - {name: Drip Coffee, unit_price: '2.80'}
  steps:
  - {say: half of the dozen donuts were squashed flat}
  - {tap: Accept}
  expect:
    refunds:
    - {amount: '8.70', status: paid}
- name: b6-quantity-04
  policy: food_delivery
  orders:
  - number: '80080'
    merchant: Dumpling House
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Pork Bun, unit_price: '2.35', quantity: 6}
    - {name: Hot and Sour Soup, unit_price: '5.20'}
  steps:
  - {say: a pork bun is missing}
  - {say: 'like i said, one bun short. 5 instead of 6'}
  - {say: ok}
  expect:
    refunds:
    - {amount: '2.35', status: paid}
- name: b6-correction-01
  policy: food_delivery
  orders:
  - number: '72037'
    merchant: Burger Barn
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Veggie Burger, unit_price: '10.40'}
    - {name: Fries, unit_price: '3.85'}
    - {name: Onion Rings, unit_price: '4.95'}
  steps:
  - {say: fries are missing}
  - {say: 'wait no sorry, fries are here. it''s the onion rings that aren''t'}
  - {say: 'yes'}
  expect:
    refunds:
    - {amount: '4.95', status: paid}
- name: b6-correction-02
  policy: food_delivery
  orders:
  - number: '48017'
    merchant: Empanada Mama
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Beef Empanada, unit_price: '3.90', quantity: 4}
    - {name: Flan, unit_price: '4.55'}
  steps:
  - {say: 3 empanadas missing}
  - {say: 'oops found one under the napkins, so only 2 missing'}
  - {say: yes thats right}
  expect:
    refunds:
    - {amount: '7.80', status: paid}
- name: b6-correction-03
  policy: food_delivery
  orders:
  - number: '58779'
    merchant: Saigon Corner
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Banh Mi, unit_price: '9.85'}
    - {name: Spring Rolls, unit_price: '5.45'}
  steps:
  - {say: I didn't get the spring rolls}
  - {say: never mind!! my roommate had already grabbed them. no refund needed sorry}
  expect: {}
- name: b6-correction-04
  policy: food_delivery
  orders:
  - number: '37994'
    merchant: Pita Palace
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Chicken Shawarma, unit_price: '10.65'}
    - {name: Hummus, unit_price: '5.95'}
  steps:
  - {say: hummus isn't here}
  - {say: actually there's a tub of baba ganoush so I guess they sent that in place of the hummus}
  - {tap: Accept}
  expect:
    refunds:
    - {amount: '5.95', status: paid}
- name: b6-followup-01
  policy: food_delivery
  orders:
  - number: '92047'
    merchant: Golden Wok
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Lo Mein, unit_price: '11.30'}
    - {name: Crab Rangoon, unit_price: '6.60'}
  steps:
  - {say: crab rangoon was not delivered with the rest}
  - {say: 'yes'}
  - {say: 'how long til i see that on my card?'}
  expect:
    refunds:
    - {amount: '6.60', status: paid}
- name: b6-followup-02
  policy: food_delivery
  orders:
  - number: '75952'
    merchant: Cluck Hut
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Chicken Sandwich, unit_price: '8.99'}
    - {name: Biscuit, unit_price: '2.19'}
    - {name: Sweet Tea, unit_price: '2.69'}
  steps:
  - {say: no biscuit in my bag}
  - {say: yes pls}
  - {say: ugh just realised the sweet tea isnt here either}
  - {say: 'yes'}
  expect:
    refunds:
    - {amount: '4.88', status: paid}
- name: b6-followup-03
  policy: food_delivery
  orders:
  - number: '67031'
    merchant: Olympia Grill
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Souvlaki, unit_price: '13.40'}
    - {name: Spanakopita, unit_price: '6.85'}
  steps:
  - {say: The spanakopita was soggy all the way through.}
  - {tap: Accept}
  - {say: 'Just making sure you did refund the soggy spanakopita?'}
  - {say: 'Great, thanks'}
  expect:
    refunds:
    - {amount: '6.85', status: paid}
- name: b6-followup-04
  policy: food_delivery
  orders:
  - number: '86743'
    merchant: Noodle Yard
    placed_at: -81
    promised_at: -43
    delivered_at: -12
    delivery_fee: '3.79'
    lines:
    - {name: Beef Chow Fun, unit_price: '13.95'}
    - {name: Scallion Pancake, unit_price: '5.75'}
  steps:
  - {say: order was 30 minutes late}
  - {say: 'is that all i get?'}
  - {say: alright. bye}
  expect:
    refunds:
    - {amount: '3.79', status: paid}
- name: b6-declined-01
  policy: food_delivery
  orders:
  - number: '60241'
    merchant: Slice City
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Veggie Pizza, unit_price: '14.50'}
    - {name: Breadsticks, unit_price: '5.25'}
  steps:
  - {say: breadsticks were kinda cold}
  - {say: 'nah keep it, just wanted the restaurant to know'}
  expect: {}
- name: b6-declined-02
  policy: food_delivery
  orders:
  - number: '67736'
    merchant: Sushi Go
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Dragon Roll, unit_price: '13.20'}
    - {name: Miso Soup, unit_price: '3.20'}
  steps:
  - {say: The miso soup was left out of my order}
  - {tap: Decline}
  expect: {}
- name: b6-declined-03
  policy: food_delivery
  orders:
  - number: '83795'
    merchant: Casa Lupe
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Enchiladas, unit_price: '13.65'}
    - {name: Elote, unit_price: '4.85'}
  steps:
  - {say: elote missing}
  - {say: no thanks}
  - {say: 'hm actually yeah, I''ll take the refund for the missing elote'}
  - {tap: Accept}
  expect:
    refunds:
    - {amount: '4.85', status: paid}
- name: b6-question-01
  policy: food_delivery
  orders:
  - number: '88049'
    merchant: Curry Leaf
    placed_at: -25
    promised_at: 14
    delivery_fee: '2.99'
    status: on_the_way
    lines:
    - {name: Saag Paneer, unit_price: '12.90'}
    - {name: Roti, unit_price: '2.50'}
  steps:
  - {say: 'hey is my food on its way yet?'}
  expect: {}
- name: b6-question-02
  policy: food_delivery
  orders:
  - number: '43457'
    merchant: Green Fork
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Grain Bowl, unit_price: '12.40'}
    - {name: Kombucha, unit_price: '4.30'}
  steps:
  - {say: 'Everything was fine today, but for future reference how long do I have to report a problem?'}
  expect: {}
- name: b6-question-03
  policy: food_delivery
  orders:
  - number: '26563'
    merchant: Smoke Pit
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Pulled Pork Plate, unit_price: '15.70'}
    - {name: Cornbread, unit_price: '3.15'}
  steps:
  - {say: 'how much was the delivery fee on this one? doing my expenses'}
  - {say: thx}
  expect: {}
- name: b6-refused-01
  policy: food_delivery
  orders:
  - number: '20215'
    merchant: Ramen Ya
    placed_at: -58
    promised_at: -20
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Shoyu Ramen, unit_price: '13.90'}
    - {name: Karaage, unit_price: '7.25'}
  steps:
  - {say: 'It was 8 minutes late, I''d like the delivery fee back'}
  expect: {}
- name: b6-refused-02
  policy: food_delivery
  orders:
  - number: '50303'
    merchant: Deli on 5th
    placed_at: -7234
    promised_at: -7196
    delivered_at: -7200
    delivery_fee: '2.99'
    lines:
    - {name: Reuben, unit_price: '13.45'}
    - {name: Potato Salad, unit_price: '4.20'}
  steps:
  - {say: My order five days ago had no potato salad in it. Refund please}
  - {tap: Accept}
  expect: {}
- name: b6-refused-03
  policy: food_delivery
  orders:
  - number: '81005'
    merchant: Pie Guys
    placed_at: -44
    promised_at: -6
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Hawaiian Pizza, unit_price: '14.10'}
    - {name: Side Salad, unit_price: '5.05'}
  steps:
  - {say: 'this was like an hour late, i want compensation'}
  - {say: well it FELT like an hour}
  expect: {}
- name: b6-refused-04
  policy: food_delivery
  orders:
  - number: '41094'
    merchant: Bangkok Bites
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Green Curry, unit_price: '13.75'}
    - {name: Jasmine Rice, unit_price: '2.85'}
  steps:
  - {say: 'We ended up going out, so can I return the curry for my money back? Nothing wrong with it, it''s unopened.'}
  expect: {}
- name: b6-person-01
  policy: food_delivery
  orders:
  - number: '47982'
    merchant: Poke Point
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Salmon Bowl, unit_price: '14.85'}
    - {name: Mochi, unit_price: '3.70'}
  steps:
  - {say: can i talk to an actual human please}
  expect:
    tickets:
    - {priority: normal}
- name: b6-person-02
  policy: food_delivery
  orders:
  - number: '48790'
    merchant: Wing Depot
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Lemon Pepper Wings, unit_price: '12.60'}
    - {name: Corn, unit_price: '3.45'}
  steps:
  - {say: corn was missing}
  - {say: I don't want to do this with a bot. Get me someone from your staff.}
  expect:
    tickets:
    - {priority: normal}
- name: b6-person-03
  policy: food_delivery
  orders:
  - number: '27337'
    merchant: Pasta Fresca
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Lasagna, unit_price: '14.95'}
    - {name: Cannoli, unit_price: '4.35'}
  steps:
  - {say: They forgot the cannoli}
  - {say: 'yes'}
  - {say: Thanks. I'd still like to speak with a manager about this restaurant.}
  expect:
    refunds:
    - {amount: '4.35', status: paid}
    tickets:
    - {priority: normal}
- name: b6-cancel-01
  policy: food_delivery
  orders:
  - number: '56799'
    merchant: Seoul Bowl
    placed_at: -2
    promised_at: 38
    delivery_fee: '2.99'
    status: placed
    lines:
    - {name: Bulgogi Bowl, unit_price: '14.20'}
    - {name: Kimchi, unit_price: '3.50'}
  steps:
  - {say: 'shoot i sent it to my work address, cancel it please'}
  - {say: yes cancel}
  expect:
    refunds:
    - {amount: '20.69', status: paid}
- name: b6-cancel-02
  policy: food_delivery
  orders:
  - number: '48479'
    merchant: Kebab King
    placed_at: -3
    promised_at: 40
    delivery_fee: '1.99'
    status: placed
    lines:
    - {name: Mixed Grill, unit_price: '17.80'}
    - {name: Ayran, unit_price: '2.40'}
  steps:
  - {say: my kid ordered this by accident can u stop it}
  - {tap: Accept}
  expect:
    refunds:
    - {amount: '22.19', status: paid}
- name: b6-cancel-03
  policy: food_delivery
  orders:
  - number: '52159'
    merchant: Tandoor House
    placed_at: -30
    promised_at: 9
    delivery_fee: '2.99'
    status: on_the_way
    lines:
    - {name: Chicken Biryani, unit_price: '15.30'}
    - {name: Raita, unit_price: '2.75'}
  steps:
  - {say: 'plans changed, I want to cancel'}
  expect: {}
- name: b6-lost-01
  policy: food_delivery
  orders:
  - number: '23871'
    merchant: Taco Loco
    placed_at: -110
    promised_at: -70
    delivery_fee: '3.49'
    status: on_the_way
    lines:
    - {name: Burrito Bowl, unit_price: '12.25'}
    - {name: Queso, unit_price: '4.15'}
  steps:
  - {say: 'its been nearly 2 hrs since i ordered and nothing has come. i give up, just want my money'}
  - {say: 'yes'}
  expect:
    refunds:
    - {amount: '19.89', status: paid}
- name: b6-lost-02
  policy: food_delivery
  orders:
  - number: '59721'
    merchant: Smash Shack
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Patty Melt, unit_price: '11.90'}
    - {name: Tots, unit_price: '4.05'}
  steps:
  - {say: Says delivered but there's nothing at my door. Checked the lobby too.}
  - {say: Yes please}
  expect:
    refunds:
    - {amount: '18.94', status: awaiting_approval}
- name: b6-charged-01
  policy: food_delivery
  orders:
  - number: '34594'
    merchant: Bagel Bros
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Egg and Cheese, unit_price: '7.60'}
    - {name: Cold Brew, unit_price: '4.90'}
    payments:
    - {reference: pay_34594_a, amount: '15.49', status: captured}
    - {reference: pay_34594_b, amount: '15.49', status: captured}
  steps:
  - {say: my bank shows 15.49 coming out two times for one order}
  - {tap: Accept}
  expect:
    refunds:
    - {amount: '15.49', status: paid}
- name: b6-charged-02
  policy: food_delivery
  orders:
  - number: '40502'
    merchant: Boba Lab
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Brown Sugar Boba, unit_price: '6.45'}
    - {name: Egg Waffle, unit_price: '6.90'}
  steps:
  - {say: 'i think u might have charged me twice? can u check'}
  expect: {}
- name: b6-review-01
  policy: food_delivery
  orders:
  - number: '59143'
    merchant: Smoke Pit
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Family Rib Platter, unit_price: '62.00'}
    - {name: Baked Beans, unit_price: '5.50'}
    - {name: Cornbread, unit_price: '3.15'}
  steps:
  - {say: We have eight people here and the rib platter didn't come. Only the sides.}
  - {say: 'Yes'}
  expect:
    refunds:
    - {amount: '62.00', status: awaiting_approval}
- name: b6-review-02
  policy: food_delivery
  orders:
  - number: '49199'
    merchant: Chop House
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Ribeye, unit_price: '34.50'}
    - {name: Mashed Potatoes, unit_price: '7.00'}
  steps:
  - {say: 'The ribeye is overcooked, like shoe leather. I can''t send a picture, I''ve thrown it out.'}
  - {tap: Accept}
  expect:
    refunds:
    - {amount: '34.50', status: awaiting_approval}
- name: b6-review-03
  policy: food_delivery
  orders:
  - number: '94609'
    merchant: Pie Guys
    placed_at: -46
    promised_at: -8
    delivered_at: -12
    delivery_fee: '2.99'
    lines:
    - {name: Large Cheese Pizza, unit_price: '15.50', quantity: 6}
    - {name: Cola, unit_price: '2.65', quantity: 4}
  steps:
  - {say: office order - 6 pizzas on the receipt and the driver handed over 2}
  - {say: yes go ahead}
  expect:
    refunds:
    - {amount: '62.00', status: awaiting_approval}
- name: b6-plain-08
  policy: retail
  orders:
  - number: '51096'
    merchant: Hearth & Home
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Stoneware Mug, unit_price: '16.00'}
    - {name: Tea Towel, unit_price: '8.50'}
  steps:
  - {say: Opened the box and the mug's handle has come off in transit.}
  - {say: 'Yes, a refund please.'}
  expect:
    refunds:
    - {amount: '16.00', status: paid}
- name: b6-plain-09
  policy: retail
  orders:
  - number: '51845'
    merchant: Paper Trail
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Dot Grid Notebook, unit_price: '14.25'}
    - {name: Gel Pen Set, unit_price: '9.75'}
  steps:
  - {say: The pens are on the packing slip but not in the package}
  - {tap: Accept}
  expect:
    refunds:
    - {amount: '9.75', status: paid}
- name: b6-plain-10
  policy: retail
  orders:
  - number: '39467'
    merchant: Thread Co
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Navy T-Shirt, unit_price: '22.00'}
    - {name: Crew Socks, unit_price: '9.00'}
  steps:
  - {say: I ordered the navy tee and you sent a yellow one}
  - {say: money back is fine}
  expect:
    refunds:
    - {amount: '22.00', status: paid}
- name: b6-plain-11
  policy: retail
  orders:
  - number: '53799'
    merchant: Trailhead
    placed_at: -14400
    promised_at: -7200
    delivered_at: -2880
    delivery_fee: '6.95'
    lines:
    - {name: Headlamp, unit_price: '27.50'}
    - {name: Water Bottle, unit_price: '18.00'}
  steps:
  - {say: 'My package came three days after the date you promised. Can I get the shipping back?'}
  expect:
    refunds:
    - {amount: '6.95', status: paid}
- name: b6-slang-06
  policy: retail
  orders:
  - number: '75598'
    merchant: Volt Shop
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: USB-C Cable, unit_price: '12.99'}
    - {name: Phone Case, unit_price: '19.99'}
  steps:
  - {say: 'cable is doa lol doesnt charge nothin, tried 3 diff bricks'}
  - {say: ye refund}
  expect:
    refunds:
    - {amount: '12.99', status: paid}
- name: b6-slang-07
  policy: retail
  orders:
  - number: '78337'
    merchant: Glow Bar
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Lip Balm, unit_price: '6.50'}
    - {name: Face Serum, unit_price: '28.00'}
  steps:
  - {say: 'recieved my pakage but no lipbam inside??'}
  - {say: yess pls}
  expect:
    refunds:
    - {amount: '6.50', status: paid}
- name: b6-rant-05
  policy: retail
  orders:
  - number: '59396'
    merchant: Toy Attic
    placed_at: -21600
    promised_at: -14400
    delivered_at: -1440
    delivery_fee: '5.50'
    lines:
    - {name: Wooden Train Set, unit_price: '42.00'}
    - {name: Puzzle, unit_price: '18.00'}
  steps:
  - {say: 'NINE DAYS LATE. It was for my son''s birthday, which was LAST WEEK. We''re keeping it but I paid for shipping and got nothing but excuses. Pathetic.'}
  expect:
    refunds:
    - {amount: '11.50', status: paid}
- name: b6-rant-06
  policy: retail
  orders:
  - number: '68844'
    merchant: Hearth & Home
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Wall Clock, unit_price: '26.40'}
    - {name: Coasters, unit_price: '11.00'}
  steps:
  - {say: 'Who quality checks this garbage? A clock has one job. New battery, hands don''t move. Never ordering again.'}
  - {say: 'Yes. To my card, not some voucher.'}
  expect:
    refunds:
    - {amount: '26.40', status: paid}
- name: b6-two-06
  policy: retail
  orders:
  - number: '42347'
    merchant: Paper Trail
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Desk Planner, unit_price: '17.50'}
    - {name: Washi Tape, unit_price: '5.25'}
    - {name: Stapler, unit_price: '11.40'}
  steps:
  - {say: planner's cover is ripped and the washi tape wasn't included}
  - {say: yes refund both}
  expect:
    refunds:
    - {amount: '22.75', status: paid}
- name: b6-two-07
  policy: retail
  orders:
  - number: '55889'
    merchant: Pet Pantry
    placed_at: -15840
    promised_at: -8640
    delivered_at: -2880
    delivery_fee: '5.95'
    lines:
    - {name: Rope Toy, unit_price: '8.80'}
    - {name: Dog Bowl, unit_price: '14.60'}
  steps:
  - {say: 'Arrived 4 days late, and when it did come the rope toy was missing.'}
  - {tap: Accept}
  expect:
    refunds:
    - {amount: '14.75', status: paid}
- name: b6-orders-05
  policy: retail
  orders:
  - number: '40359'
    merchant: Thread Co
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Wool Beanie, unit_price: '19.50'}
    - {name: Scarf, unit_price: '29.00'}
  - number: '43524'
    merchant: Volt Shop
    placed_at: -21600
    promised_at: -14400
    delivered_at: -15840
    delivery_fee: '4.95'
    lines:
    - {name: Wireless Mouse, unit_price: '24.90'}
    - {name: Mouse Pad, unit_price: '7.95'}
  steps:
  - {say: The mouse from my earlier order has a left button that doesn't click. The pad is fine.}
  - {say: 'Refund, yes'}
  expect:
    refunds:
    - {amount: '24.90', status: paid, order: '43524'}
- name: b6-orders-06
  policy: retail
  orders:
  - number: '16104'
    merchant: Green Thumb
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Plant Pot, unit_price: '12.40'}
    - {name: Trowel, unit_price: '9.30'}
  - number: '16033'
    merchant: Green Thumb
    placed_at: -17280
    promised_at: -10080
    delivered_at: -11520
    delivery_fee: '4.95'
    lines:
    - {name: Plant Pot, unit_price: '15.80'}
    - {name: Seed Kit, unit_price: '11.10'}
  steps:
  - {say: a plant pot turned up cracked}
  - {say: order 16033}
  - {say: 'yes'}
  expect:
    refunds:
    - {amount: '15.80', status: paid, order: '16033'}
- name: b6-quantity-05
  policy: retail
  orders:
  - number: '59067'
    merchant: Hearth & Home
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Dinner Plate, unit_price: '8.75', quantity: 6}
    - {name: Napkin Set, unit_price: '13.00'}
  steps:
  - {say: Two of the six plates are chipped.}
  - {say: Yes please refund those}
  expect:
    refunds:
    - {amount: '17.50', status: paid}
- name: b6-quantity-06
  policy: retail
  orders:
  - number: '25835'
    merchant: Yarn Barn
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Merino Skein, unit_price: '7.20', quantity: 8}
    - {name: Knitting Needles, unit_price: '10.50'}
  steps:
  - {say: 'ordered 8 skeins, counted twice, only 5 here'}
  - {tap: Accept}
  expect:
    refunds:
    - {amount: '21.60', status: paid}
- name: b6-correction-05
  policy: retail
  orders:
  - number: '36664'
    merchant: Glow Bar
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Shampoo, unit_price: '13.50'}
    - {name: Conditioner, unit_price: '14.75'}
  steps:
  - {say: 'the shampoo leaked all over, bottle''s empty'}
  - {say: 'sorry i meant the conditioner, shampoo is fine'}
  - {say: yes refund it}
  expect:
    refunds:
    - {amount: '14.75', status: paid}
- name: b6-followup-05
  policy: retail
  orders:
  - number: '26957'
    merchant: Trailhead
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Camp Towel, unit_price: '15.90'}
    - {name: Carabiner, unit_price: '6.40'}
  steps:
  - {say: carabiner wasn't in the box}
  - {say: yes refund}
  - {say: 'does that go back on the same card?'}
  expect:
    refunds:
    - {amount: '6.40', status: paid}
- name: b6-declined-04
  policy: retail
  orders:
  - number: '34548'
    merchant: Book Nook
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Hardcover Atlas, unit_price: '28.50'}
    - {name: Bookmark, unit_price: '3.00'}
  steps:
  - {say: The atlas came with a dented corner}
  - {say: 'No, don''t bother, I can live with it.'}
  expect: {}
- name: b6-remedy-01
  policy: retail
  orders:
  - number: '35743'
    merchant: Green Thumb
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Watering Can, unit_price: '21.30'}
    - {name: Garden Gloves, unit_price: '8.90'}
  steps:
  - {say: watering can leaks from the seam}
  - {say: could you just send me a new one instead}
  - {tap: Accept}
  expect:
    refunds:
    - {amount: '21.30', status: processing, remedy: replacement}
- name: b6-remedy-02
  policy: retail
  orders:
  - number: '86863'
    merchant: Yarn Barn
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Crochet Hook Set, unit_price: '16.80'}
    - {name: Stitch Markers, unit_price: '4.20'}
  steps:
  - {say: The hook set was missing from my delivery.}
  - {tap: Store credit}
  expect:
    refunds:
    - {amount: '16.80', status: processing, remedy: credit}
- name: b6-remedy-03
  policy: retail
  orders:
  - number: '27360'
    merchant: Pet Pantry
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Cat Collar, unit_price: '11.25'}
    - {name: Catnip, unit_price: '4.50'}
  steps:
  - {say: got a dog leash instead of the cat collar}
  - {tap: Replacement}
  expect:
    refunds:
    - {amount: '11.25', status: processing, remedy: replacement}
- name: b6-return-01
  policy: retail
  orders:
  - number: '42178'
    merchant: Thread Co
    placed_at: -14400
    promised_at: -7200
    delivered_at: -8640
    delivery_fee: '4.95'
    lines:
    - {name: Slim Jeans, unit_price: '58.00'}
    - {name: Belt, unit_price: '21.00'}
  steps:
  - {say: 'The jeans are too tight, I''d like to send them back.'}
  - {say: Yes please}
  expect:
    refunds:
    - {amount: '58.00', status: awaiting_return}
- name: b6-return-02
  policy: retail
  orders:
  - number: '63659'
    merchant: Volt Shop
    placed_at: -25920
    promised_at: -18720
    delivered_at: -20160
    delivery_fee: '4.95'
    lines:
    - {name: Bluetooth Speaker, unit_price: '44.99'}
    - {name: Aux Cable, unit_price: '6.99'}
  steps:
  - {say: 'changed my mind on the speaker, still sealed. can i return it'}
  - {tap: Accept}
  expect:
    refunds:
    - {amount: '44.99', status: awaiting_return}
- name: b6-return-03
  policy: retail
  orders:
  - number: '93630'
    merchant: Hearth & Home
    placed_at: -18720
    promised_at: -11520
    delivered_at: -12960
    delivery_fee: '4.95'
    lines:
    - {name: Cushion Cover, unit_price: '14.50', quantity: 4}
    - {name: Throw Blanket, unit_price: '39.00'}
  steps:
  - {say: Turns out I only need two of the four cushion covers. I want to return the other two.}
  - {say: 'yes, go ahead'}
  expect:
    refunds:
    - {amount: '29.00', status: awaiting_return}
- name: b6-return-04
  policy: retail
  orders:
  - number: '52880'
    merchant: Trailhead
    placed_at: -11520
    promised_at: -4320
    delivered_at: -5760
    delivery_fee: '0.00'
    lines:
    - {name: Rain Jacket, unit_price: '64.00'}
    - {name: Hiking Socks, unit_price: '15.00'}
  steps:
  - {say: 'want to return the whole order, my trip got called off'}
  - {say: yep}
  expect:
    refunds:
    - {amount: '79.00', status: awaiting_return}
- name: b6-return-05
  policy: retail
  orders:
  - number: '75439'
    merchant: Stride
    placed_at: -44640
    promised_at: -37440
    delivered_at: -38880
    delivery_fee: '4.95'
    lines:
    - {name: Canvas Sneakers, unit_price: '49.50'}
    - {name: Laces, unit_price: '4.00'}
  steps:
  - {say: 'been meaning to do this for weeks, sneakers just dont suit me. never worn. return pls'}
  - {say: ok do it}
  expect:
    refunds:
    - {amount: '49.50', status: awaiting_return}
- name: b6-refused-05
  policy: retail
  orders:
  - number: '82004'
    merchant: Thread Co
    placed_at: -73440
    promised_at: -66240
    delivered_at: -67680
    delivery_fee: '4.95'
    lines:
    - {name: Linen Shirt, unit_price: '45.00'}
    - {name: Crew Socks, unit_price: '9.00'}
  steps:
  - {say: 'I''d like to return the linen shirt, never wore it'}
  - {tap: Accept}
  expect: {}
- name: b6-refused-06
  policy: retail
  orders:
  - number: '25809'
    merchant: Glow Bar
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Pearl Earrings, unit_price: '32.00', returnable: false}
    - {name: Hair Clip, unit_price: '7.50'}
  steps:
  - {say: 'The earrings aren''t really my style, can I send them back?'}
  - {tap: Accept}
  expect: {}
- name: b6-refused-07
  policy: retail
  orders:
  - number: '84573'
    merchant: Book Nook
    placed_at: -11520
    promised_at: -4320
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Cookbook, unit_price: '31.00'}
    - {name: Reading Light, unit_price: '14.00'}
  steps:
  - {say: Came a day later than the estimate. I want my shipping refunded.}
  expect: {}
- name: b6-question-04
  policy: retail
  orders:
  - number: '87509'
    merchant: Stride
    placed_at: -5760
    promised_at: 2880
    delivery_fee: '0.00'
    status: on_the_way
    shipped_at: -4320
    delivery:
      carrier: UPS
      tracking_number: 1Z84E261634
    lines:
    - {name: Running Shoes, unit_price: '84.00'}
  steps:
  - {say: 'any tracking on my shoes?'}
  expect: {}
- name: b6-question-05
  policy: retail
  orders:
  - number: '24896'
    merchant: Toy Attic
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Plush Fox, unit_price: '19.00'}
    - {name: Card Game, unit_price: '12.50'}
  steps:
  - {say: 'These are presents. How many days do I have if they ever need to go back? Not returning anything right now.'}
  expect: {}
- name: b6-person-04
  policy: retail
  orders:
  - number: '27028'
    merchant: Volt Shop
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Webcam, unit_price: '54.00'}
    - {name: Tripod, unit_price: '17.00'}
  steps:
  - {say: Please put me through to a customer service representative.}
  expect:
    tickets:
    - {priority: normal}
- name: b6-person-05
  policy: retail
  orders:
  - number: '90173'
    merchant: Stride
    placed_at: -80640
    promised_at: -73440
    delivered_at: -74880
    delivery_fee: '4.95'
    lines:
    - {name: Leather Boots, unit_price: '96.00'}
    - {name: Shoe Polish, unit_price: '7.00'}
  steps:
  - {say: I want to return the boots}
  - {say: 'thats ridiculous, let me speak to a real person'}
  expect:
    tickets:
    - {priority: normal}
- name: b6-cancel-04
  policy: retail
  orders:
  - number: '61008'
    merchant: Book Nook
    placed_at: -6
    promised_at: 7200
    delivery_fee: '4.95'
    status: placed
    lines:
    - {name: Poetry Collection, unit_price: '18.50'}
    - {name: Tote Bag, unit_price: '12.00'}
  steps:
  - {say: Just placed an order and found I already own the book. Please cancel the whole thing.}
  - {say: 'Yes, cancel it'}
  expect:
    refunds:
    - {amount: '35.45', status: paid}
- name: b6-cancel-05
  policy: retail
  orders:
  - number: '34332'
    merchant: Pet Pantry
    placed_at: -4320
    promised_at: 4320
    delivery_fee: '0.00'
    status: on_the_way
    shipped_at: -2880
    delivery:
      carrier: UPS
      tracking_number: 1Z84E238667
    lines:
    - {name: Cat Tree, unit_price: '72.00'}
  steps:
  - {say: 'cancel my order, found it cheaper somewhere else'}
  expect: {}
- name: b6-lost-03
  policy: retail
  orders:
  - number: '63014'
    merchant: Thread Co
    placed_at: -24480
    promised_at: -15840
    delivery_fee: '0.00'
    status: on_the_way
    shipped_at: -23040
    delivery:
      carrier: UPS
      tracking_number: 1Z84E285695
    lines:
    - {name: Fleece Hoodie, unit_price: '48.00'}
    - {name: Wool Beanie, unit_price: '19.50'}
  steps:
  - {say: Tracking hasn't moved in two weeks and the parcel never came. I think it's lost. I want a refund.}
  - {say: 'yes'}
  expect:
    refunds:
    - {amount: '67.50', status: awaiting_approval}
- name: b6-lost-04
  policy: retail
  orders:
  - number: '60287'
    merchant: Volt Shop
    placed_at: -7200
    promised_at: 0
    delivered_at: -1440
    delivery_fee: '0.00'
    lines:
    - {name: Power Bank, unit_price: '36.00'}
  steps:
  - {say: 'marked as delivered yesterday but i never got any package, neighbors dont have it either'}
  - {tap: Accept}
  expect:
    refunds:
    - {amount: '36.00', status: awaiting_approval}
- name: b6-lost-05
  policy: retail
  orders:
  - number: '36792'
    merchant: Paper Trail
    placed_at: -10080
    promised_at: -1440
    delivery_fee: '0.00'
    status: on_the_way
    shipped_at: -8640
    delivery:
      carrier: UPS
      tracking_number: 1Z84E286191
    lines:
    - {name: Fountain Pen, unit_price: '38.00'}
  steps:
  - {say: 'was due yesterday and it''s not here. is it lost?'}
  expect: {}
- name: b6-review-04
  policy: retail
  orders:
  - number: '71220'
    merchant: Hearth & Home
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Espresso Machine, unit_price: '249.00'}
    - {name: Milk Jug, unit_price: '14.00'}
  steps:
  - {say: The espresso machine won't turn on at all. Tried three outlets.}
  - {say: 'Yes, I want the refund'}
  expect:
    refunds:
    - {amount: '249.00', status: awaiting_approval}
- name: b6-review-05
  policy: retail
  orders:
  - number: '70727'
    merchant: Volt Shop
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Noise Cancelling Headphones, unit_price: '179.00'}
    - {name: Carry Case, unit_price: '22.00'}
  steps:
  - {say: box had the case in it but no headphones!!}
  - {tap: Accept}
  expect:
    refunds:
    - {amount: '179.00', status: awaiting_approval}
- name: b6-review-06
  policy: retail
  orders:
  - number: '68978'
    merchant: Book Nook
    placed_at: -8640
    promised_at: -1440
    delivered_at: -2880
    delivery_fee: '4.95'
    lines:
    - {name: Gift Card, unit_price: '25.00'}
    - {name: Paperback Novel, unit_price: '11.99'}
  steps:
  - {say: The novel arrived but the gift card wasn't in the envelope.}
  - {say: Yes refund it please}
  expect:
    refunds:
    - {amount: '25.00', status: awaiting_approval}
