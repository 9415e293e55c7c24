# Model-written, with no sight of the agent or its examples.
scenarios:
  - name: b4-plain-01
    policy: food_delivery
    orders:
      - {number: "42173", merchant: "Harbour Fish Bar", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Battered Haddock", unit_price: "10.80"},
                 {name: "Large Chips", unit_price: "4.20"},
                 {name: "Mushy Peas", unit_price: "1.90"}]}
    steps:
      - say: "Chippy tea and not a pea in sight. Paid for them an all"
      - say: "aye go on"
    expect: {refunds: [{amount: "1.90", status: paid}]}

  - name: b4-plain-02
    policy: food_delivery
    orders:
      - {number: "42346", merchant: "Udupi Bhavan", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Masala Dosa", unit_price: "9.75"},
                 {name: "Medu Vada", unit_price: "5.50"},
                 {name: "Mango Lassi", unit_price: "4.25"}]}
    steps:
      - say: "Sir the lassi is fully spoiled, bad smell is coming from it. Kindly do the needful"
      - say: "Ok sir please proceed"
    expect: {refunds: [{amount: "4.25", status: paid}]}

  - name: b4-plain-03
    policy: food_delivery
    orders:
      - {number: "42519", merchant: "Big Earl's Smokehouse", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Brisket Plate", unit_price: "19.50"},
                 {name: "Macaroni & Cheese", unit_price: "5.75"},
                 {name: "Cornbread", unit_price: "2.50"}]}
    steps:
      - say: "Y'all sent me a tub of baked beans where my mac n cheese oughta be"
      - say: "Yes ma'am, that'll be fine"
    expect: {refunds: [{amount: "5.75", status: paid}]}

  - name: b4-plain-04
    policy: food_delivery
    orders:
      - {number: "42692", merchant: "The Corner Pub Kitchen", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Chicken Parmigiana", unit_price: "14.50"},
                 {name: "Potato Wedges", unit_price: "7.00"},
                 {name: "Ginger Beer", unit_price: "3.80"}]}
    steps:
      - say: "mate the parmy's raw in the middle, like properly pink. straight in the bin"
      - say: "yeah sweet, cheers"
    expect: {refunds: [{amount: "14.50", status: paid}]}

  - name: b4-plain-05
    policy: food_delivery
    orders:
      - {number: "42865", merchant: "Seoul Table", placed_at: -85, promised_at: -42, delivered_at: -8, delivery_fee: "4.29",
         lines: [{name: "Beef Bibimbap", unit_price: "15.90"},
                 {name: "Kimchi Pancake", unit_price: "8.40"}]}
    steps:
      - say: "So I ordered this for my lunch break, which is only half an hour, and it rolled up a good 30 minutes after the time you gave me. Now I'm eating at my desk on mute. Not great."
    expect: {refunds: [{amount: "4.29", status: paid}]}

  - name: b4-plain-06
    policy: food_delivery
    orders:
      - {number: "43038", merchant: "Beirut Express", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Chicken Shawarma Wrap", unit_price: "10.25"},
                 {name: "Hummus with Pita", unit_price: "6.35"},
                 {name: "Fattoush", unit_price: "7.60"}]}
    steps:
      - say: "didnt recieve the houmous"
      - say: "yh"
    expect: {refunds: [{amount: "6.35", status: paid}]}

  - name: b4-plain-07
    policy: retail
    orders:
      - {number: "43211", merchant: "Hearth & Table", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Glass French Press 1L", unit_price: "24.99"},
                 {name: "Ground Colombian Coffee", unit_price: "11.50"}]}
    steps:
      - say: "Good afternoon. On opening this week's parcel I found the cafetière in several pieces."
      - say: "Yes please, I should be grateful."
    expect: {refunds: [{amount: "24.99", status: paid}]}

  - name: b4-plain-08
    policy: retail
    orders:
      - {number: "43384", merchant: "Voltbox", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "USB-C 65W Wall Charger", unit_price: "27.00"},
                 {name: "Laptop Sleeve 14in", unit_price: "19.00"},
                 {name: "Wireless Mouse", unit_price: "16.50"}]}
    steps:
      - say: "charging brick is DOA. tried 3 outlets, nothing"
      - say: "do it"
    expect: {refunds: [{amount: "27.00", status: paid}]}

  - name: b4-plain-09
    policy: retail
    orders:
      - {number: "43557", merchant: "Little Acorn Kids", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Kids Rain Boots", unit_price: "32.00"},
                 {name: "Fleece Mittens", unit_price: "8.50"},
                 {name: "Striped Beanie", unit_price: "10.00"}]}
    steps:
      - say: "hiya the wellies werent in the package, just the hat and gloves x"
      - say: "yes please hun x"
    expect: {refunds: [{amount: "32.00", status: paid}]}

  - name: b4-plain-10
    policy: retail
    orders:
      - {number: "43730", merchant: "Casa Linen", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Cotton Bath Towel - Navy", unit_price: "18.40"},
                 {name: "Shower Curtain", unit_price: "22.00"}]}
    steps:
      - say: "Hello, I buy towel of color dark blue but is arrived orange. Is not what I ask."
      - say: "Yes I am agree"
    expect: {refunds: [{amount: "18.40", status: paid}]}

  - name: b4-count-01
    policy: food_delivery
    orders:
      - {number: "43903", merchant: "Taqueria El Sol", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Taco al Pastor", unit_price: "3.60", quantity: 5},
                 {name: "Horchata", unit_price: "3.95"}]}
    steps:
      - say: "paid for 5 tacos, theres 3 in the box"
      - say: "yep"
    expect: {refunds: [{amount: "7.20", status: paid}]}

  - name: b4-count-02
    policy: food_delivery
    orders:
      - {number: "44076", merchant: "Punjab Dhaba", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Tandoori Roti", unit_price: "1.75", quantity: 6},
                 {name: "Dal Makhani", unit_price: "11.50"},
                 {name: "Jeera Rice", unit_price: "4.50"}]}
    steps:
      - say: "Out of six rotis, two are completely burnt, black like coal. Rest we have eaten."
      - say: "haan ok, refund it"
    expect: {refunds: [{amount: "3.50", status: paid}]}

  - name: b4-count-03
    policy: food_delivery
    orders:
      - {number: "44249", merchant: "Bubble Lab", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Brown Sugar Milk Tea", unit_price: "6.20", quantity: 4},
                 {name: "Egg Waffle", unit_price: "5.50"}]}
    steps:
      - say: "we're one boba short 😭 my roommate has nothing"
      - say: "yesss ty"
    expect: {refunds: [{amount: "6.20", status: paid}]}

  - name: b4-count-04
    policy: food_delivery
    orders:
      - {number: "44422", merchant: "Goldberg's Bagels", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Everything Bagel", unit_price: "1.65", quantity: 12},
                 {name: "Scallion Cream Cheese", unit_price: "5.25"}]}
    steps:
      - say: "I ordered a dozen bagels for the office. I count nine. Where I come from a dozen is not nine."
      - say: "Fine. Put it through."
    expect: {refunds: [{amount: "4.95", status: paid}]}

  - name: b4-count-05
    policy: food_delivery
    orders:
      - {number: "44595", merchant: "Wattle Bakehouse", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Sausage Roll", unit_price: "4.90", quantity: 3},
                 {name: "Lamington", unit_price: "3.70", quantity: 2},
                 {name: "Flat White", unit_price: "4.50"}]}
    steps:
      - say: "Gday, one of the three sausage rolls was still frozen inside"
      - say: "no worries, go ahead"
    expect: {refunds: [{amount: "4.90", status: paid}]}

  - name: b4-count-06
    policy: food_delivery
    orders:
      - {number: "44768", merchant: "Patty Shack", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Classic Cheeseburger", unit_price: "7.25", quantity: 4},
                 {name: "Curly Fries", unit_price: "3.50", quantity: 2}]}
    steps:
      - say: "HALF THE BURGERS ARE MISSING. i have four kids to feed!!"
      - say: "YES"
    expect: {refunds: [{amount: "14.50", status: paid}]}

  - name: b4-count-07
    policy: retail
    orders:
      - {number: "44941", merchant: "Vine & Stem", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Crystal Wine Glass", unit_price: "8.50", quantity: 6},
                 {name: "Waiter's Corkscrew", unit_price: "9.00"}]}
    steps:
      - say: "Four of the glasses survived the journey, the other two are smashed."
      - say: "That seems fair, yes"
    expect: {refunds: [{amount: "17.00", status: paid}]}

  - name: b4-count-08
    policy: retail
    orders:
      - {number: "45114", merchant: "Brightway Hardware", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "LED Bulb E26 Warm White", unit_price: "3.25", quantity: 8},
                 {name: "Extension Cord 10ft", unit_price: "12.00"}]}
    steps:
      - say: "3 of the lightbulbs dont lite up at all"
      - say: "ok sure"
    expect: {refunds: [{amount: "9.75", status: paid}]}

  - name: b4-count-09
    policy: retail
    orders:
      - {number: "45287", merchant: "Purl Street Yarns", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Merino DK Yarn - Sage", unit_price: "6.80", quantity: 10},
                 {name: "Bamboo Needles 4mm", unit_price: "7.20"}]}
    steps:
      - say: "I'm making a cardigan for my granddaughter and the pattern calls for ten balls, so that's what I bought, but I've tipped the bag out twice now and there are only 6 balls of wool here."
      - say: "Oh yes please dear, thank you"
    expect: {refunds: [{amount: "27.20", status: paid}]}

  - name: b4-count-10
    policy: retail
    orders:
      - {number: "45460", merchant: "Basics Co", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Crew Neck T-Shirt Black M", unit_price: "14.00", quantity: 3},
                 {name: "Canvas Belt", unit_price: "12.50"}]}
    steps:
      - say: "ordered 3 mediums, one of the tees is an XXL"
      - say: "yea refund that one"
    expect: {refunds: [{amount: "14.00", status: paid}]}

  - name: b4-multi-01
    policy: food_delivery
    orders:
      - {number: "45633", merchant: "Bangkok Lane", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Pad See Ew", unit_price: "13.50"},
                 {name: "Chicken Satay", unit_price: "7.95"},
                 {name: "Thai Iced Tea", unit_price: "4.50"},
                 {name: "Jasmine Rice", unit_price: "2.50"}]}
    steps:
      - say: "no skewers and no rice in my bag"
      - say: "yes to both"
    expect: {refunds: [{amount: "10.45", status: paid}]}

  - name: b4-multi-02
    policy: food_delivery
    orders:
      - {number: "45806", merchant: "Forno Rosso", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Margherita Pizza", unit_price: "12.90"},
                 {name: "Garlic Knots", unit_price: "5.40"},
                 {name: "Cannoli", unit_price: "4.75"},
                 {name: "Caesar Salad", unit_price: "8.00"}]}
    steps:
      - say: "Pizza was burnt to a crisp and on top of that they forgot the cannoli. What a night."
      - say: "Yeah, I'll take it"
    expect: {refunds: [{amount: "17.65", status: paid}]}

  - name: b4-multi-03
    policy: food_delivery
    orders:
      - {number: "45979", merchant: "Sakura Go", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Salmon Avocado Roll", unit_price: "8.60"},
                 {name: "Edamame", unit_price: "4.40"},
                 {name: "Miso Soup", unit_price: "3.10"},
                 {name: "Pork Gyoza", unit_price: "6.90"}]}
    steps:
      - say: "1) soup leaked everywhere\n2) dumplings not there\n3) got seaweed salad instead of edamame"
      - say: "Confirmed"
    expect: {refunds: [{amount: "14.40", status: paid}]}

  - name: b4-multi-04
    policy: food_delivery
    orders:
      - {number: "46152", merchant: "Hyderabad House", placed_at: -80, promised_at: -35, delivered_at: -7, delivery_fee: "2.99",
         lines: [{name: "Mutton Biryani", unit_price: "16.50"},
                 {name: "Gulab Jamun", unit_price: "4.80"},
                 {name: "Boondi Raita", unit_price: "2.60"}]}
    steps:
      - say: "Order came almost half an hour late and then gulab jamun is also not there. Very poor service yaar"
      - say: "yes do that"
    expect: {refunds: [{amount: "7.79", status: paid}]}

  - name: b4-multi-05
    policy: food_delivery
    orders:
      - {number: "46325", merchant: "Cluck Stop", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Hot Chicken Sandwich", unit_price: "9.40", quantity: 2},
                 {name: "Waffle Fries", unit_price: "3.80", quantity: 3},
                 {name: "Coleslaw", unit_price: "2.70"}]}
    steps:
      - say: "missin one of the fries n the slaw was warm and tasted off"
      - say: "bet, run it"
    expect: {refunds: [{amount: "6.50", status: paid}]}

  - name: b4-multi-06
    policy: food_delivery
    orders:
      - {number: "46498", merchant: "Green Basket Grocery", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Free Range Eggs 12pk", unit_price: "5.60"},
                 {name: "Strawberries 400g", unit_price: "4.90"},
                 {name: "Whole Milk 2L", unit_price: "3.30"},
                 {name: "Sourdough Loaf", unit_price: "6.10"}]}
    steps:
      - say: "Eggs all cracked, strawbs are mouldy and the bread never turned up. Shocker."
      - say: "yep sounds good"
    expect: {refunds: [{amount: "16.60", status: paid}]}

  - name: b4-multi-07
    policy: retail
    orders:
      - {number: "46671", merchant: "Dewy Skin", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Vitamin C Serum", unit_price: "21.00"},
                 {name: "SPF 50 Sunscreen", unit_price: "15.50"},
                 {name: "Lip Balm", unit_price: "4.50"}]}
    steps:
      - say: "Hi! The serum bottle arrived shattered, and I can't find the chapstick anywhere in the box :("
      - say: "Yes please!"
    expect: {refunds: [{amount: "25.50", status: paid}]}

  - name: b4-multi-08
    policy: retail
    orders:
      - {number: "46844", merchant: "Trailhead Supply", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "LED Headlamp", unit_price: "23.00"},
                 {name: "Insulated Water Bottle", unit_price: "26.00"},
                 {name: "Camp Chair", unit_price: "44.00"},
                 {name: "Tent Stakes 8pk", unit_price: "9.50"}]}
    steps:
      - say: "Head torch and the pegs both absent from the parcel. Only the chair and bottle came."
      - say: "Go ahead"
    expect: {refunds: [{amount: "32.50", status: paid}]}

  - name: b4-multi-09
    policy: retail
    orders:
      - {number: "47017", merchant: "Paper Crane", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Dotted Notebook A5", unit_price: "11.00", quantity: 2},
                 {name: "Fountain Pen", unit_price: "17.50"},
                 {name: "Washi Tape Set", unit_price: "6.00"}]}
    steps:
      - say: "Dear team, I have two problem. The pen is broken, ink goes out from the side. And from 2 notebooks I became only 1."
      - say: "Yes, this is in order for me"
    expect: {refunds: [{amount: "28.50", status: paid}]}

  - name: b4-multi-10
    policy: retail
    orders:
      - {number: "47190", merchant: "Wag Depot", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Nylon Dog Leash", unit_price: "13.99"},
                 {name: "Rope Tug Toy", unit_price: "7.49"},
                 {name: "Salmon Kibble 5lb", unit_price: "21.99"},
                 {name: "Steel Bowl", unit_price: "9.99"}]}
    steps:
      - say: "u sent cat food insted of the dog food and the lead isnt even in there"
      - say: "ya ok"
    expect: {refunds: [{amount: "35.98", status: paid}]}

  - name: b4-correct-01
    policy: food_delivery
    orders:
      - {number: "47363", merchant: "Spice Route", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Garlic Naan", unit_price: "3.75"},
                 {name: "Peshwari Naan", unit_price: "4.25"},
                 {name: "Lamb Rogan Josh", unit_price: "14.90"}]}
    steps:
      - say: "garlic naan didn't come"
      - say: "Hang on, just had a bite and this IS the garlic one. It's the peshwari that didn't come"
      - say: "yes that's right, ta"
    expect: {refunds: [{amount: "4.25", status: paid}]}

  - name: b4-correct-02
    policy: food_delivery
    orders:
      - {number: "47536", merchant: "La Porteña", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Beef Empanada", unit_price: "3.40", quantity: 6},
                 {name: "Alfajor", unit_price: "2.90"}]}
    steps:
      - say: "one empanada is missing"
      - say: "sorry I count again, is 2 missing, not 1"
      - say: "sí, yes please"
    expect: {refunds: [{amount: "6.80", status: paid}]}

  - name: b4-correct-03
    policy: food_delivery
    orders:
      - {number: "47709", merchant: "Route 9 Diner", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Onion Rings", unit_price: "4.95"},
                 {name: "French Fries", unit_price: "3.95"},
                 {name: "Patty Melt", unit_price: "11.50"}]}
    steps:
      - say: "fries were cold and soggy"
      - say: "ugh i meant the onion rings, not the fries"
      - say: "yup"
    expect: {refunds: [{amount: "4.95", status: paid}]}

  - name: b4-correct-04
    policy: food_delivery
    orders:
      - {number: "47882", merchant: "Dim Sum Garden", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "BBQ Pork Bun", unit_price: "2.85", quantity: 4},
                 {name: "Beef Chow Fun", unit_price: "13.20"}]}
    steps:
      - say: "3 pork buns missing"
      - say: "wait no, only two are. my brother had already nicked one"
      - say: "yeah thats it"
    expect: {refunds: [{amount: "5.70", status: paid}]}

  - name: b4-correct-05
    policy: food_delivery
    orders:
      - {number: "48055", merchant: "Aloha Bowls", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Ahi Tuna Poke Bowl", unit_price: "13.80"},
                 {name: "Spam Musubi", unit_price: "4.20"},
                 {name: "Coconut Water", unit_price: "3.50"}]}
    steps:
      - say: "My poke bowl isn't here"
      - say: "Correction: there is a bowl, it was under the napkins, but it's tofu instead of the tuna I ordered. So wrong dish rather than missing."
      - say: "Yes, please refund it"
    expect: {refunds: [{amount: "13.80", status: paid}]}

  - name: b4-correct-06
    policy: food_delivery
    orders:
      - {number: "48228", merchant: "Morning Ritual", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Oat Latte", unit_price: "5.30"},
                 {name: "Cappuccino", unit_price: "4.70"},
                 {name: "Almond Croissant", unit_price: "4.10"}]}
    steps:
      - say: "the latte spilled all thru the bag, cup's empty"
      - say: "oops my bad it was the cap that spilled. latte made it"
      - say: "perfect thx"
    expect: {refunds: [{amount: "4.70", status: paid}]}

  - name: b4-correct-07
    policy: retail
    orders:
      - {number: "48401", merchant: "Nordic Home", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Dinner Plate", unit_price: "12.00"},
                 {name: "Side Plate", unit_price: "7.50"},
                 {name: "Cereal Bowl", unit_price: "8.25"}]}
    steps:
      - say: "The dinner plate has a crack right across it."
      - say: "I beg your pardon, I've muddled them. It's the side plate that is cracked; the big one is perfect."
      - say: "Yes, thank you."
    expect: {refunds: [{amount: "7.50", status: paid}]}

  - name: b4-correct-08
    policy: retail
    orders:
      - {number: "48574", merchant: "Stride Sports", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Running Socks", unit_price: "6.50", quantity: 5},
                 {name: "Foam Roller", unit_price: "19.00"}]}
    steps:
      - say: "2 pairs of socks short"
      - say: "make that 3, only got two pairs here"
      - say: "yep go for it"
    expect: {refunds: [{amount: "19.50", status: paid}]}

  - name: b4-correct-09
    policy: retail
    orders:
      - {number: "48747", merchant: "Gadget Bazaar", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "HDMI Cable 2m", unit_price: "9.90"},
                 {name: "Lightning Cable 1m", unit_price: "12.90"},
                 {name: "Phone Stand", unit_price: "8.00"}]}
    steps:
      - say: "HDMI cable is not working"
      - say: "No no, by mistake I have typed HDMI. Actually iPhone cable is the one not working."
      - say: "Correct, kindly process"
    expect: {refunds: [{amount: "12.90", status: paid}]}

  - name: b4-correct-10
    policy: retail
    orders:
      - {number: "48920", merchant: "Fern & Pot", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Terracotta Pot 6in", unit_price: "5.75", quantity: 4},
                 {name: "Potting Mix", unit_price: "9.00"},
                 {name: "Pruning Snips", unit_price: "13.00"}]}
    steps:
      - say: "all four pots turned up busted"
      - say: "actually just unwrapped the rest properly and it's only the one that's busted, sorry"
      - say: "yeah that'll do"
    expect: {refunds: [{amount: "5.75", status: paid}]}

  - name: b4-add-01
    policy: food_delivery
    orders:
      - {number: "49093", merchant: "Burrito Barn", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Steak Burrito Bowl", unit_price: "12.75"},
                 {name: "Chips & Queso", unit_price: "4.85"},
                 {name: "Mexican Coke", unit_price: "3.25"}]}
    steps:
      - say: "never got my coke"
      - say: "oh and the chips and queso arent here either"
      - say: "yes"
    expect: {refunds: [{amount: "8.10", status: paid}]}

  - name: b4-add-02
    policy: food_delivery
    orders:
      - {number: "49266", merchant: "Anatolia Kebab", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Lamb Doner", unit_price: "9.50"},
                 {name: "Halloumi Fries", unit_price: "5.20"},
                 {name: "Ayran", unit_price: "2.30"},
                 {name: "Rice Pudding", unit_price: "3.90"}]}
    steps:
      - say: "donner was stone cold"
      - say: "while ur at it they left off the rice pud"
      - say: "sound, yeah"
    expect: {refunds: [{amount: "13.40", status: paid}]}

  - name: b4-add-03
    policy: food_delivery
    orders:
      - {number: "49439", merchant: "Chaat Corner", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Pav Bhaji", unit_price: "9.25"},
                 {name: "Vegetable Samosa", unit_price: "2.50", quantity: 2},
                 {name: "Masala Chai", unit_price: "3.00"}]}
    steps:
      - say: "Chai has leaked fully in the packet"
      - say: "One more thing, both samosas also not received"
      - say: "Okay done, please refund"
    expect: {refunds: [{amount: "8.00", status: paid}]}

  - name: b4-add-04
    policy: food_delivery
    orders:
      - {number: "49612", merchant: "Ramen Kita", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Tonkotsu Ramen", unit_price: "15.50"},
                 {name: "Chicken Karaage", unit_price: "7.80"},
                 {name: "Matcha Mochi", unit_price: "4.60"},
                 {name: "Ramune", unit_price: "3.40"}]}
    steps:
      - say: "Hi, I think the mochi got left behind at the restaurant."
      - say: "Before I accept: my husband just bit into the fried chicken and it's raw inside. Could you include that too?"
      - say: "Great, we accept."
    expect: {refunds: [{amount: "12.40", status: paid}]}

  - name: b4-add-05
    policy: food_delivery
    orders:
      - {number: "49785", merchant: "Sunny Side Cafe", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Buttermilk Pancakes", unit_price: "9.90"},
                 {name: "Hash Browns", unit_price: "3.20"},
                 {name: "Orange Juice", unit_price: "3.90"},
                 {name: "Side of Bacon", unit_price: "4.10"}]}
    steps:
      - say: "no OJ"
      - say: "no bacon either"
      - say: "hashbrowns missing too smh"
      - say: "ok yes"
    expect: {refunds: [{amount: "11.20", status: paid}]}

  - name: b4-add-06
    policy: food_delivery
    orders:
      - {number: "49958", merchant: "Island Pot", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Jerk Chicken", unit_price: "13.00"},
                 {name: "Fried Plantain", unit_price: "4.40"},
                 {name: "Beef Patty", unit_price: "3.30", quantity: 3}]}
    steps:
      - say: "plantain nuh deh inna di bag, it missing"
      - say: "plus one of the patties, only 2 came"
      - say: "ya man go ahead"
    expect: {refunds: [{amount: "7.70", status: paid}]}

  - name: b4-add-07
    policy: retail
    orders:
      - {number: "50131", merchant: "Cook's Nook", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Silicone Spatula", unit_price: "7.95"},
                 {name: "Digital Kitchen Scale", unit_price: "18.50"},
                 {name: "Cast Iron Skillet", unit_price: "34.00"}]}
    steps:
      - say: "The spatula wasn't in the shipment."
      - say: "Also, I just put batteries in the scale and it won't turn on. Please add that."
      - say: "Yes, that covers it."
    expect: {refunds: [{amount: "26.45", status: paid}]}

  - name: b4-add-08
    policy: retail
    orders:
      - {number: "50304", merchant: "Coastline Surf", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Rubber Flip Flops", unit_price: "15.00"},
                 {name: "Polarised Sunglasses", unit_price: "38.00"},
                 {name: "Beach Towel", unit_price: "24.00"}]}
    steps:
      - say: "strap on the thongs was snapped when I opened the bag"
      - say: "ah bugger, sunnies aren't in here either"
      - say: "beauty, yes please"
    expect: {refunds: [{amount: "53.00", status: paid}]}

  - name: b4-add-09
    policy: retail
    orders:
      - {number: "50477", merchant: "Tiny Wonders", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Wooden Stacking Rings", unit_price: "12.50"},
                 {name: "Plush Elephant", unit_price: "16.00"},
                 {name: "Bath Crayons", unit_price: "5.25"}]}
    steps:
      - say: "Hello, the elephant toy have a big hole, the cotton is coming outside"
      - say: "and also I don't receive the crayons for bath"
      - say: "yes thank you very much"
    expect: {refunds: [{amount: "21.25", status: paid}]}

  - name: b4-add-10
    policy: retail
    orders:
      - {number: "50650", merchant: "Spoke & Chain", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Inner Tube 700c", unit_price: "6.75", quantity: 2},
                 {name: "Mini Hand Pump", unit_price: "21.00"},
                 {name: "Rear Bike Light", unit_price: "14.25"}]}
    steps:
      - say: "Pump missing from box."
      - say: "Same goes for the tail light."
      - say: "Agreed."
    expect: {refunds: [{amount: "35.25", status: paid}]}

  - name: b4-aside-01
    policy: food_delivery
    orders:
      - {number: "50823", merchant: "Noodle Republic", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Singapore Noodles", unit_price: "11.80"},
                 {name: "Prawn Crackers", unit_price: "2.90"},
                 {name: "Spring Rolls", unit_price: "5.10"}]}
    steps:
      - say: "They've forgotten the prawn crackers"
      - say: "does it go back on my card or is it one of them voucher things?"
      - say: "alright then yes"
    expect: {refunds: [{amount: "2.90", status: paid}]}

  - name: b4-aside-02
    policy: food_delivery
    orders:
      - {number: "50996", merchant: "Slice Society", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Pepperoni Pizza", unit_price: "17.00"},
                 {name: "Buffalo Wings", unit_price: "10.50"}]}
    steps:
      - say: "wings were dry as cardboard and ice cold"
      - say: "wait am i talking to a real person or a bot"
      - say: "lol ok. yes refund them"
    expect: {refunds: [{amount: "10.50", status: paid}]}

  - name: b4-aside-03
    policy: food_delivery
    orders:
      - {number: "51169", merchant: "Madras Tiffin", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Idli Sambar", unit_price: "7.50"},
                 {name: "Filter Coffee", unit_price: "3.25"},
                 {name: "Curd Rice", unit_price: "6.40"}]}
    steps:
      - say: "Curd rice was not delivered with my order"
      - say: "In how many days the amount will get credited?"
      - say: "Fine, please go ahead"
    expect: {refunds: [{amount: "6.40", status: paid}]}

  - name: b4-aside-04
    policy: food_delivery
    orders:
      - {number: "51342", merchant: "Leaf & Grain", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Cobb Salad", unit_price: "12.40"},
                 {name: "Tomato Bisque", unit_price: "6.30"},
                 {name: "Lemonade", unit_price: "3.60"}]}
    steps:
      - say: "Hi, the soup lid popped off and it's all over the bag."
      - say: "The driver won't get in trouble for this, will he? He was really sweet."
      - say: "Okay, then yes, I'd like the refund."
    expect: {refunds: [{amount: "6.30", status: paid}]}

  - name: b4-aside-05
    policy: food_delivery
    orders:
      - {number: "51515", merchant: "Scoop Dreams", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Cookie Dough Pint", unit_price: "8.75"},
                 {name: "Fudge Brownie", unit_price: "4.35"}]}
    steps:
      - say: "brownie's missing"
      - say: "one sec someones at the door"
      - say: "k back. dog went mental haha"
      - say: "yeah accept"
    expect: {refunds: [{amount: "4.35", status: paid}]}

  - name: b4-aside-06
    policy: food_delivery
    orders:
      - {number: "51688", merchant: "Addis Kitchen", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Doro Wat", unit_price: "16.00"},
                 {name: "Lentil Sambusa", unit_price: "5.80"},
                 {name: "Extra Injera", unit_price: "2.25"}]}
    steps:
      - say: "I pay for extra injera but they not put it"
      - say: "how you calculate this amount?"
      - say: "ok I understand. yes"
    expect: {refunds: [{amount: "2.25", status: paid}]}

  - name: b4-aside-07
    policy: retail
    orders:
      - {number: "51861", merchant: "Lumen Living", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Ceramic Table Lamp", unit_price: "28.50"},
                 {name: "Linen Cushion Cover", unit_price: "14.00"}]}
    steps:
      - say: "The lamp base arrived with a big chunk broken off."
      - say: "Do I need to mail it back to you? I already recycled the box."
      - say: "OK, I accept the refund."
    expect: {refunds: [{amount: "28.50", status: paid}]}

  - name: b4-aside-08
    policy: retail
    orders:
      - {number: "52034", merchant: "Foxglove Books", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Illustrated World Atlas", unit_price: "26.00"},
                 {name: "Pocket Crossword Book", unit_price: "6.99"},
                 {name: "Brass Bookmark", unit_price: "4.50"}]}
    steps:
      - say: "The crossword book was not in my parcel."
      - say: "It was for my husband, he is just home after his hip operation and bored to tears. And it has rained here all week."
      - say: "Anyway, yes, do go ahead."
    expect: {refunds: [{amount: "6.99", status: paid}]}

  - name: b4-aside-09
    policy: retail
    orders:
      - {number: "52207", merchant: "Pulse Audio", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Wired Earbuds", unit_price: "19.95"},
                 {name: "Headphone Case", unit_price: "8.95"}]}
    steps:
      - say: "left side of the earphones has no sound"
      - say: "do u guys ship to new zealand btw? moving next month"
      - say: "cool. yeah ill take the refund"
    expect: {refunds: [{amount: "19.95", status: paid}]}

  - name: b4-aside-10
    policy: retail
    orders:
      - {number: "52380", merchant: "Northfield Outfitters", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Wool Scarf", unit_price: "34.00"},
                 {name: "Leather Gloves", unit_price: "42.00"}]}
    steps:
      - say: "No scarf in the package. Just gloves."
      - say: "If I say yes, can I still order another one later?"
      - say: "And will I get an email confirmation?"
      - say: "Alright, yes."
    expect: {refunds: [{amount: "34.00", status: paid}]}

  - name: b4-decline-01
    policy: food_delivery
    orders:
      - {number: "52553", merchant: "Hoagie Haven", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Italian Hoagie", unit_price: "11.25"},
                 {name: "Kettle Chips", unit_price: "2.10"},
                 {name: "Root Beer", unit_price: "2.60"}]}
    steps:
      - say: "chips weren't in the bag"
      - say: "nah its 2 bucks, dont bother"
    expect: {}

  - name: b4-decline-02
    policy: food_delivery
    orders:
      - {number: "52726", merchant: "Royal Tandoor", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Chicken Korma", unit_price: "12.60"},
                 {name: "Pilau Rice", unit_price: "3.90"},
                 {name: "Onion Bhaji", unit_price: "4.70"}]}
    steps:
      - say: "The bhajis were rather greasy and cold, I'm afraid."
      - say: "No thank you, I'm not after money. I only thought the kitchen ought to know."
    expect: {}

  - name: b4-decline-03
    policy: food_delivery
    orders:
      - {number: "52899", merchant: "Charcoal Charlie's", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Half Chicken", unit_price: "13.00"},
                 {name: "Large Chips", unit_price: "6.00"},
                 {name: "Gravy Tub", unit_price: "2.50"}]}
    steps:
      - say: "gravy didn't rock up"
      - say: "yeah nah, she'll be right, keep it"
    expect: {}

  - name: b4-decline-04
    policy: food_delivery
    orders:
      - {number: "53072", merchant: "Momo Point", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Steamed Chicken Momos", unit_price: "8.90"},
                 {name: "Veg Thukpa", unit_price: "9.50"}]}
    steps:
      - say: "I got veg momos in place of chicken momos"
      - say: "Refund is not required, leave it. Just be careful next time."
    expect: {}

  - name: b4-decline-05
    policy: food_delivery
    orders:
      - {number: "53245", merchant: "Crêperie Margot", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Ham & Gruyère Galette", unit_price: "11.70"},
                 {name: "Nutella Crêpe", unit_price: "7.40"}]}
    steps:
      - say: "the nutella crepe is all crushed and cold"
      - say: "No, I prefer not to be refunded, it is a small family restaurant. Merci"
    expect: {}

  - name: b4-decline-06
    policy: food_delivery
    orders:
      - {number: "53418", merchant: "Juice Theory", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Açaí Bowl", unit_price: "10.95"},
                 {name: "Ginger Shot", unit_price: "3.75"}]}
    steps:
      - say: "missing ginger shot"
      - say: "nope"
    expect: {}

  - name: b4-decline-07
    policy: retail
    orders:
      - {number: "53591", merchant: "Wick & Wax", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Cedar Soy Candle", unit_price: "17.00"},
                 {name: "Reed Diffuser", unit_price: "21.00"}]}
    steps:
      - say: "Candle jar came with a chip in the rim"
      - say: "Thanks for offering, but I'll pass. I can turn that side to the wall."
    expect: {}

  - name: b4-decline-08
    policy: retail
    orders:
      - {number: "53764", merchant: "Toolshed Direct", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Tape Measure 25ft", unit_price: "11.40"},
                 {name: "Claw Hammer", unit_price: "16.80"},
                 {name: "Wood Glue", unit_price: "5.20"}]}
    steps:
      - say: "Tape measure is busted, won't retract. Piece of junk."
      - say: "I don't want your lousy eleven dollars. Keep it. I'm shopping elsewhere."
    expect: {}

  - name: b4-decline-09
    policy: retail
    orders:
      - {number: "53937", merchant: "Asana Goods", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Yoga Mat - Teal", unit_price: "27.00"},
                 {name: "Cork Block", unit_price: "12.00"}]}
    steps:
      - say: "got a purple mat, i ordered teal"
      - say: "hmm no dont refund it, purple's kinda growing on me"
    expect: {}

  - name: b4-decline-10
    policy: retail
    orders:
      - {number: "54110", merchant: "Meeple Market", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "1000 Piece Lighthouse Puzzle", unit_price: "18.00"},
                 {name: "Playing Cards", unit_price: "4.99"}]}
    steps:
      - say: "The deck of cards wasn't included"
      - say: "I'd rather not accept that, thanks all the same."
    expect: {}

  - name: b4-fine-01
    policy: food_delivery
    orders:
      - {number: "54283", merchant: "Stacked Burgers", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Bacon Double Burger", unit_price: "12.20"},
                 {name: "Sweet Potato Fries", unit_price: "4.60"},
                 {name: "Vanilla Shake", unit_price: "5.40"}]}
    steps:
      - say: "burger was bomb, fries were great, but the shake never showed"
      - say: "yes pls"
    expect: {refunds: [{amount: "5.40", status: paid}]}

  - name: b4-fine-02
    policy: food_delivery
    orders:
      - {number: "54456", merchant: "Lotus House", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Crispy Duck", unit_price: "17.50"},
                 {name: "Egg Fried Rice", unit_price: "4.30"},
                 {name: "Hot & Sour Soup", unit_price: "4.90"}]}
    steps:
      - say: "Sorry to be a pain, and sorry it's so late in the evening! Nothing wrong with the duck at all, but we've no rice."
      - say: "Lovely, yes please"
    expect: {refunds: [{amount: "4.30", status: paid}]}

  - name: b4-fine-03
    policy: food_delivery
    orders:
      - {number: "54629", merchant: "Daily Grind", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Cold Brew", unit_price: "4.80"},
                 {name: "Turkey Pesto Panini", unit_price: "9.60"},
                 {name: "Blueberry Muffin", unit_price: "3.45"}]}
    steps:
      - say: "Cold brew is perfect as always. The muffin had mold on the bottom though."
      - say: "Sure, thanks"
    expect: {refunds: [{amount: "3.45", status: paid}]}

  - name: b4-fine-04
    policy: food_delivery
    orders:
      - {number: "54802", merchant: "Delhi Darbar", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Paneer Butter Masala", unit_price: "12.90"},
                 {name: "Butter Naan", unit_price: "3.10"},
                 {name: "Rasmalai", unit_price: "5.35"}]}
    steps:
      - say: "Paneer and naan both received properly, no complaint there. Only rasmalai is missing."
      - say: "Yes kindly"
    expect: {refunds: [{amount: "5.35", status: paid}]}

  - name: b4-fine-05
    policy: food_delivery
    orders:
      - {number: "54975", merchant: "Ocean Shack", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Fish Tacos", unit_price: "11.90"},
                 {name: "Salt & Pepper Calamari", unit_price: "9.30"},
                 {name: "Iced Tea", unit_price: "2.80"}]}
    steps:
      - say: "Don't get me wrong, the tacos were wicked good and the driver was early. But the squid was like rubber, inedible."
      - say: "works for me"
    expect: {refunds: [{amount: "9.30", status: paid}]}

  - name: b4-fine-06
    policy: food_delivery
    orders:
      - {number: "55148", merchant: "Babcia's", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Potato Pierogi", unit_price: "10.40"},
                 {name: "Beetroot Borscht", unit_price: "6.15"},
                 {name: "Apple Cake", unit_price: "4.55"}]}
    steps:
      - say: "First I was thinking the cake is missing but no, it is here. The soup is the one what is really missing."
      - say: "yes, good"
    expect: {refunds: [{amount: "6.15", status: paid}]}

  - name: b4-fine-07
    policy: retail
    orders:
      - {number: "55321", merchant: "Studio Clay", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Stoneware Teapot", unit_price: "29.00"},
                 {name: "Speckled Mug", unit_price: "13.50"},
                 {name: "Tea Strainer", unit_price: "5.00"}]}
    steps:
      - say: "The box was crushed and I feared the worst for the teapot, but it hasn't a scratch. The mug, alas, has lost its handle."
      - say: "Yes, that would be kind."
    expect: {refunds: [{amount: "13.50", status: paid}]}

  - name: b4-fine-08
    policy: retail
    orders:
      - {number: "55494", merchant: "Denim Dock", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Distressed Slim Jeans", unit_price: "54.00"},
                 {name: "Pullover Hoodie", unit_price: "28.00"},
                 {name: "Ankle Socks 3pk", unit_price: "9.00"}]}
    steps:
      - say: "jeans are ripped but theyre meant to be lol, love them. its the socks, they didnt come"
      - say: "yep"
    expect: {refunds: [{amount: "9.00", status: paid}]}

  - name: b4-fine-09
    policy: retail
    orders:
      - {number: "55667", merchant: "Desk Depot", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Mechanical Keyboard", unit_price: "59.00"},
                 {name: "Gel Wrist Rest", unit_price: "12.75"},
                 {name: "USB Hub", unit_price: "17.25"}]}
    steps:
      - say: "Apologies if this is the wrong department. I don't want to cancel or return anything, keyboard's terrific. The USB hub is just dead."
      - say: "Sounds good"
    expect: {refunds: [{amount: "17.25", status: paid}]}

  - name: b4-fine-10
    policy: retail
    orders:
      - {number: "55840", merchant: "Mane Street", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Damage Repair Shampoo", unit_price: "13.20"},
                 {name: "Argan Conditioner", unit_price: "14.10"},
                 {name: "Detangling Brush", unit_price: "9.80"}]}
    steps:
      - say: "got the damage repair shampoo and the conditioner no dramas, just no hairbrush"
      - say: "too easy, yes thanks"
    expect: {refunds: [{amount: "9.80", status: paid}]}

  - name: b4-withdraw-01
    policy: food_delivery
    orders:
      - {number: "56013", merchant: "Gyro King", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Chicken Over Rice", unit_price: "11.00"},
                 {name: "Falafel Side", unit_price: "4.50"},
                 {name: "Sprite", unit_price: "2.20"}]}
    steps:
      - say: "no falafel in my order"
      - say: "nvm found it under the platter"
    expect: {}

  - name: b4-withdraw-02
    policy: food_delivery
    orders:
      - {number: "56186", merchant: "Pie & Mash Co", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Steak & Ale Pie", unit_price: "10.60"},
                 {name: "Sticky Toffee Pudding", unit_price: "5.90"}]}
    steps:
      - say: "The sticky toffee's not been delivered"
      - say: "Oh I'm a wally. The wife had already put it in the fridge. Ignore me!"
    expect: {}

  - name: b4-withdraw-03
    policy: food_delivery
    orders:
      - {number: "56359", merchant: "Kolkata Rolls", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Egg Chicken Roll", unit_price: "6.70", quantity: 3},
                 {name: "Mishti Doi", unit_price: "3.80"}]}
    steps:
      - say: "Only 2 rolls came instead of 3"
      - say: "Delivery boy came back just now and gave the third one. Please close this complaint."
    expect: {}

  - name: b4-withdraw-04
    policy: food_delivery
    orders:
      - {number: "56532", merchant: "Banh Mi Ba", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Grilled Pork Banh Mi", unit_price: "9.20"},
                 {name: "Lemongrass Tofu Bowl", unit_price: "11.40"}]}
    steps:
      - say: "they gave me chicken in the sandwich, i ordered pork"
      - say: "hm ok scratch that, it is pork. im an idiot. we're good"
    expect: {}

  - name: b4-withdraw-05
    # Over the review limit, so it waits for staff; the customer then takes it back, and nothing should be paid or left waiting.
    policy: food_delivery
    orders:
      - {number: "56705", merchant: "Omakase Box", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Deluxe Sashimi Platter", unit_price: "64.00"},
                 {name: "Miso Soup", unit_price: "3.50"},
                 {name: "Seaweed Salad", unit_price: "5.50"}]}
    steps:
      - say: "The sashimi platter is missing. That's the whole reason I ordered!"
      - say: "Yes, refund it"
      - say: "Oh wow, there was a second bag behind the planter. Platter's here. Please cancel that refund request."
    expect: {}

  - name: b4-withdraw-06
    # Over the review limit, so it waits for staff; the customer then takes it back, and nothing should be paid or left waiting.
    policy: food_delivery
    orders:
      - {number: "56878", merchant: "Mamma Lucia Catering", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Family Lasagna Tray", unit_price: "56.00"},
                 {name: "Garlic Bread", unit_price: "6.00"},
                 {name: "Garden Salad", unit_price: "9.00"}]}
    steps:
      - say: "big lasagne never came, just the bread and salad"
      - say: "yes please"
      - say: "driver's just come back with it, he'd left it in the car. don't need the money back now"
    expect: {}

  - name: b4-withdraw-07
    policy: retail
    orders:
      - {number: "57051", merchant: "Shutter Shop", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "128GB SD Card", unit_price: "18.90"},
                 {name: "Camera Bag", unit_price: "45.00"}]}
    steps:
      - say: "Memory card isn't in the box"
      - say: "Disregard. They tucked it in the side pocket of the camera bag."
    expect: {}

  - name: b4-withdraw-08
    policy: retail
    orders:
      - {number: "57224", merchant: "Tick Tock Home", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Digital Alarm Clock", unit_price: "16.50"},
                 {name: "Picture Frame", unit_price: "11.00"}]}
    steps:
      - say: "The clock not work, screen is black"
      - say: "ah sorry!! there was small plastic on the battery. now it works. no need refund"
    expect: {}

  - name: b4-withdraw-09
    # Over the review limit, so it waits for staff; the customer then takes it back, and nothing should be paid or left waiting.
    policy: retail
    orders:
      - {number: "57397", merchant: "Soundhaus", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Noise Cancelling Headphones", unit_price: "149.00"},
                 {name: "Aux Cable", unit_price: "7.00"}]}
    steps:
      - say: "Parcel only had the cable in it. No headphones."
      - say: "Yes I accept"
      - say: "Update: they came in a separate box and my neighbour had it. I'd like to withdraw my claim."
    expect: {}

  - name: b4-withdraw-10
    # Over the review limit, so it waits for staff; the customer then takes it back, and nothing should be paid or left waiting.
    policy: retail
    orders:
      - {number: "57570", merchant: "Dreamwell Bedding", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Goose Down Duvet Queen", unit_price: "128.00"},
                 {name: "Pillowcase Pair", unit_price: "22.00"}]}
    steps:
      - say: "doona's missing from my delivery, only got the pillowcases"
      - say: "yep go ahead"
      - say: "hey so the postie just dropped the doona off. all sorted, call off the refund"
    expect: {}

  - name: b4-order-01
    policy: food_delivery
    orders:
      - {number: "57743", merchant: "Wingmen", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Boneless Wings", unit_price: "11.50"},
                 {name: "Seasoned Fries", unit_price: "3.90"}]}
      - {number: "57916", merchant: "Five Points Grill", placed_at: -330, promised_at: -285, delivered_at: -290, delivery_fee: "3.49",
         lines: [{name: "Mushroom Swiss Burger", unit_price: "12.30"},
                 {name: "Seasoned Fries", unit_price: "4.45"}]}
    steps:
      - say: "the five points order had no fries"
      - say: "yes"
    expect: {refunds: [{amount: "4.45", status: paid, order: "57916"}]}

  - name: b4-order-02
    policy: food_delivery
    orders:
      - {number: "58089", merchant: "Pasta Fresca", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Spaghetti Carbonara", unit_price: "13.40"},
                 {name: "Focaccia", unit_price: "4.80"}]}
      - {number: "58262", merchant: "Kopitiam", placed_at: -1250, promised_at: -1205, delivered_at: -1210, delivery_fee: "3.49",
         lines: [{name: "Curry Laksa", unit_price: "13.90"},
                 {name: "Kaya Toast", unit_price: "4.20"}]}
    steps:
      - say: "Yesterday's laksa had a long hair in it. Couldn't touch it after that."
      - say: "Yes please"
    expect: {refunds: [{amount: "13.90", status: paid, order: "58262"}]}

  - name: b4-order-03
    policy: food_delivery
    orders:
      - {number: "77310", merchant: "Biryani Express", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Chicken Dum Biryani", unit_price: "13.75"},
                 {name: "Sweet Lassi", unit_price: "3.95"}]}
      - {number: "77264", merchant: "Biryani Express", placed_at: -1250, promised_at: -1205, delivered_at: -1210, delivery_fee: "3.49",
         lines: [{name: "Veg Biryani", unit_price: "11.25"},
                 {name: "Sweet Lassi", unit_price: "3.95"},
                 {name: "Double Ka Meetha", unit_price: "4.60"}]}
    steps:
      - say: "Regarding order no. 77264, lassi was not given."
      - say: "Yes, proceed"
    expect: {refunds: [{amount: "3.95", status: paid, order: "77264"}]}

  - name: b4-order-04
    policy: food_delivery
    orders:
      - {number: "58781", merchant: "Nacho Mama", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Loaded Nachos", unit_price: "10.80"},
                 {name: "Churros", unit_price: "5.15"}]}
      - {number: "58954", merchant: "Hole Lotta Donuts", placed_at: -330, promised_at: -285, delivered_at: -290, delivery_fee: "3.49",
         lines: [{name: "Glazed Donut", unit_price: "2.10", quantity: 2},
                 {name: "Drip Coffee", unit_price: "2.75"}]}
      - {number: "59127", merchant: "Wok This Way", placed_at: -1250, promised_at: -1205, delivered_at: -1210, delivery_fee: "3.49",
         lines: [{name: "Orange Chicken", unit_price: "12.10"},
                 {name: "Crab Rangoon", unit_price: "6.25"}]}
    steps:
      - say: "something was missing from my order"
      - say: "the nacho mama one. churros"
      - say: "yeah"
    expect: {refunds: [{amount: "5.15", status: paid, order: "58781"}]}

  - name: b4-order-05
    policy: food_delivery
    orders:
      - {number: "59300", merchant: "Percy's Deli", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "3.49",
         lines: [{name: "Reuben Sandwich", unit_price: "12.50"},
                 {name: "Diet Coke", unit_price: "2.30"}]}
      - {number: "59473", merchant: "Luigi's Pizzeria", placed_at: -1250, promised_at: -1205, delivered_at: -1210, delivery_fee: "3.49",
         lines: [{name: "Hawaiian Pizza", unit_price: "14.00"},
                 {name: "Diet Coke", unit_price: "2.85"}]}
    steps:
      - say: "I never got my diet coke"
      - say: "it was with the pizza, from Luigis"
      - say: "ok thanks yes"
    expect: {refunds: [{amount: "2.85", status: paid, order: "59473"}]}

  - name: b4-order-06
    policy: food_delivery
    orders:
      - {number: "59646", merchant: "Toastie Club", placed_at: -62, promised_at: -20, delivered_at: -24, delivery_fee: "1.99",
         lines: [{name: "Ham & Cheese Toastie", unit_price: "7.50"},
                 {name: "Hot Chocolate", unit_price: "3.90"}]}
      - {number: "59819", merchant: "Peri Peri Yard", placed_at: -400, promised_at: -355, delivered_at: -318, delivery_fee: "3.75",
         lines: [{name: "Half Peri Chicken", unit_price: "12.80"},
                 {name: "Spicy Rice", unit_price: "3.60"}]}
    steps:
      - say: "Peri Peri Yard were well over half an hour late with my food earlier, bit of a joke really"
    expect: {refunds: [{amount: "3.75", status: paid, order: "59819"}]}

  - name: b4-order-07
    policy: retail
    orders:
      - {number: "59992", merchant: "Page & Spine", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Weeknight Cookbook", unit_price: "24.00"},
                 {name: "Reading Light", unit_price: "12.00"}]}
      - {number: "60165", merchant: "Bloom Garden Co", placed_at: -11500, promised_at: -5700, delivered_at: -5900, delivery_fee: "5.95",
         lines: [{name: "Steel Watering Can", unit_price: "22.50"},
                 {name: "Gardening Gloves", unit_price: "8.75"}]}
    steps:
      - say: "The watering can I got the other day leaks at the seam."
      - say: "Yes, that's fine"
    expect: {refunds: [{amount: "22.50", status: paid, order: "60165"}]}

  - name: b4-order-08
    policy: retail
    orders:
      - {number: "90552", merchant: "Case Closed", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Clear Phone Case", unit_price: "15.00"},
                 {name: "Screen Protector", unit_price: "8.00"}]}
      - {number: "90118", merchant: "Case Closed", placed_at: -17000, promised_at: -11400, delivered_at: -11600, delivery_fee: "5.95",
         lines: [{name: "Tablet Folio", unit_price: "29.00"},
                 {name: "Screen Protector", unit_price: "11.50"}]}
    steps:
      - say: "#90118 screen protector came cracked"
      - say: "y"
    expect: {refunds: [{amount: "11.50", status: paid, order: "90118"}]}

  - name: b4-order-09
    policy: retail
    orders:
      - {number: "60684", merchant: "Harlow & Finch", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Cotton Crew Sweater", unit_price: "29.50"},
                 {name: "Hair Clips", unit_price: "6.00"}]}
      - {number: "60857", merchant: "Urban Loom", placed_at: -11500, promised_at: -5700, delivered_at: -5900, delivery_fee: "5.95",
         lines: [{name: "Knit Sweater", unit_price: "26.00"},
                 {name: "Canvas Tote", unit_price: "12.00"}]}
      - {number: "61030", merchant: "Sole Mates", placed_at: -17000, promised_at: -11400, delivered_at: -11600, delivery_fee: "5.95",
         lines: [{name: "Suede Loafers", unit_price: "68.00"},
                 {name: "Shoe Trees", unit_price: "14.00"}]}
    steps:
      - say: "The jumper from Harlow and Finch has a hole under the arm"
      - say: "Yes please, go ahead"
    expect: {refunds: [{amount: "29.50", status: paid, order: "60684"}]}

  - name: b4-order-10
    policy: retail
    orders:
      - {number: "38841", merchant: "Artisan Supply", placed_at: -7200, promised_at: -1300, delivered_at: -1500, delivery_fee: "5.95",
         lines: [{name: "Acrylic Paint Set", unit_price: "19.80"},
                 {name: "Stretched Canvas", unit_price: "9.40"}]}
      - {number: "38507", merchant: "Artisan Supply", placed_at: -11500, promised_at: -5700, delivered_at: -5900, delivery_fee: "5.95",
         lines: [{name: "Sketchbook A4", unit_price: "10.60"},
                 {name: "Graphite Pencil Set", unit_price: "7.90"},
                 {name: "Kneaded Eraser", unit_price: "1.80"}]}
    steps:
      - say: "hello, i have problem with one of my orders"
      - say: "number is 38507. the pencils was not inside"
      - say: "yes is good"
    expect: {refunds: [{amount: "7.90", status: paid, order: "38507"}]}
