# Model-written, with no sight of the agent or its examples.
scenarios:
  - name: b1-plain-01
    policy: food_delivery
    orders:
      - {number: "61177", merchant: "Casa Lupe", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Carnitas Burrito", unit_price: "11.50"},
                 {name: "Guacamole", unit_price: "3.75"},
                 {name: "Jarritos Mandarin", unit_price: "2.95"}]}
    steps:
      - say: "went thru the whole bag n theres no guac"
      - say: "ya that works"
    expect: {refunds: [{amount: "3.75", status: paid}]}

  - name: b1-plain-02
    policy: food_delivery
    orders:
      - {number: "61314", merchant: "Golden Wok", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Kung Pao Chicken", unit_price: "13.25"},
                 {name: "Dr Pepper", unit_price: "2.40"},
                 {name: "Egg Drop Soup", unit_price: "4.80"}]}
    steps:
      - say: "Hiya, your fella dropped off the food but my pop must still be sat on the counter at the restaurant"
      - say: "That'll do nicely"
    expect: {refunds: [{amount: "2.40", status: paid}]}

  - name: b1-plain-03
    policy: food_delivery
    orders:
      - {number: "61451", merchant: "Trattoria Nonna", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Gnocchi al Pesto", unit_price: "14.20"},
                 {name: "Bruschetta", unit_price: "7.10"},
                 {name: "Tiramisu", unit_price: "6.90"}]}
    steps:
      - say: "the nyoki was like chewing erasers. couldnt eat it"
      - say: "yes pls"
    expect: {refunds: [{amount: "14.20", status: paid}]}

  - name: b1-plain-04
    policy: food_delivery
    orders:
      - {number: "61588", merchant: "Athena Grill", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Lamb Gyro", unit_price: "10.90"},
                 {name: "Greek Salad", unit_price: "8.25"},
                 {name: "Baklava", unit_price: "4.60"}]}
    steps:
      - say: "Good evening. Our dessert appears to have been left out. Kind regards, Maureen"
      - say: "Yes, that would be acceptable. Maureen"
    expect: {refunds: [{amount: "4.60", status: paid}]}

  - name: b1-plain-05
    policy: food_delivery
    orders:
      - {number: "61725", merchant: "Pho Saigon", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Pho Tai", unit_price: "13.50"},
                 {name: "Vietnamese Iced Coffee", unit_price: "5.25"},
                 {name: "Summer Rolls", unit_price: "6.50"}]}
    steps:
      - say: "hello sorry my english. the cofee is open in the bag, all is go out, cup is empty"
      - say: "ok yes i want"
    expect: {refunds: [{amount: "5.25", status: paid}]}

  - name: b1-plain-06
    policy: retail
    orders:
      - {number: "61862", merchant: "Northfield Outfitters", placed_at: -8640, promised_at: -2600, delivered_at: -2880, delivery_fee: "4.95",
         lines: [{name: "Fleece Hooded Sweatshirt", unit_price: "28.00"},
                 {name: "Wool Socks", unit_price: "9.50"},
                 {name: "Canvas Belt", unit_price: "16.00"}]}
    steps:
      - say: "hoodie came w a rip right down the armpit seam 😑"
      - say: "sounds good"
    expect: {refunds: [{amount: "28.00", status: paid}]}

  - name: b1-plain-07
    policy: retail
    orders:
      - {number: "61999", merchant: "Volt Supply", placed_at: -8640, promised_at: -2600, delivered_at: -2880, delivery_fee: "4.95",
         lines: [{name: "Wireless Earbuds", unit_price: "24.99"},
                 {name: "Laptop Sleeve", unit_price: "19.00"},
                 {name: "HDMI Cable", unit_price: "8.49"}]}
    steps:
      - say: "headphnes are doa. charged them overnite and nothing"
      - say: "yep do it"
    expect: {refunds: [{amount: "24.99", status: paid}]}

  - name: b1-several-01
    policy: food_delivery
    orders:
      - {number: "62136", merchant: "Burger Barn", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Bacon Cheeseburger", unit_price: "10.50"},
                 {name: "Onion Rings", unit_price: "4.25"},
                 {name: "Vanilla Shake", unit_price: "5.50"},
                 {name: "Side Salad", unit_price: "3.90"}]}
    steps:
      - say: "no shake and the rings were burnt black"
      - say: "yeah ok"
    expect: {refunds: [{amount: "9.75", status: paid}]}

  - name: b1-several-02
    policy: food_delivery
    orders:
      - {number: "62273", merchant: "Delhi Spice", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Butter Chicken", unit_price: "14.50"},
                 {name: "Garlic Naan", unit_price: "3.50"},
                 {name: "Mango Lassi", unit_price: "4.25"},
                 {name: "Pilau Rice", unit_price: "3.95"}]}
    steps:
      - say: "naan didnt come"
      - say: "oh ffs neither did the lassi"
      - say: "and the rice is half raw"
      - say: "thats everything, yes refund those"
    expect: {refunds: [{amount: "11.70", status: paid}]}

  - name: b1-several-03
    policy: food_delivery
    orders:
      - {number: "62410", merchant: "Sakura House", placed_at: -80, promised_at: -40, delivered_at: -12, delivery_fee: "3.49",
         lines: [{name: "Salmon Roll", unit_price: "8.50"},
                 {name: "Miso Soup", unit_price: "3.20"},
                 {name: "Pork Gyoza", unit_price: "6.40"}]}
    steps:
      - say: "this showed up nearly half an hour late"
      - say: "also just noticed they skipped the dumplings"
      - say: "yes"
    expect: {refunds: [{amount: "3.49", status: paid}, {amount: "6.40", status: paid}]}

  - name: b1-several-04
    policy: food_delivery
    orders:
      - {number: "62547", merchant: "Morning Glory Cafe", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Avocado Toast", unit_price: "9.00"},
                 {name: "Oat Latte", unit_price: "5.20"},
                 {name: "Blueberry Muffin", unit_price: "3.60"},
                 {name: "Hash Browns", unit_price: "2.80"}]}
    steps:
      - say: "ok so\n- got a black tea instead of my latte\n- muffin stale\n- hash browns nowhere to be seen"
      - say: "go for it"
    expect: {refunds: [{amount: "11.60", status: paid}]}

  - name: b1-several-05
    policy: food_delivery
    orders:
      - {number: "62684", merchant: "Smokehouse 9", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Brisket Plate", unit_price: "18.00"},
                 {name: "Cornbread", unit_price: "3.25", missing: 1},
                 {name: "Mac and Cheese", unit_price: "5.75"}]}
    steps:
      - say: "Didn't get my cornbread"
      - say: "Thanks. Mac was ice cold too now that I've tried it"
      - say: "Yes sir"
    expect: {refunds: [{amount: "3.25", status: paid}, {amount: "5.75", status: paid}]}

  - name: b1-several-06
    policy: retail
    orders:
      - {number: "62821", merchant: "Hearth & Home", placed_at: -8640, promised_at: -2600, delivered_at: -2880, delivery_fee: "4.95",
         lines: [{name: "Stoneware Mug", unit_price: "12.00"},
                 {name: "Linen Tea Towel", unit_price: "8.50"},
                 {name: "Oak Cutting Board", unit_price: "34.00"}]}
    steps:
      - say: "Just unpacked. Mug is in three pieces and the tea towel isn't in the box at all"
      - say: "Please do"
    expect: {refunds: [{amount: "20.50", status: paid}]}

  - name: b1-several-07
    policy: retail
    orders:
      - {number: "62958", merchant: "Glow Lab", placed_at: -8640, promised_at: -2600, delivered_at: -2880, delivery_fee: "4.95",
         lines: [{name: "Vitamin C Serum", unit_price: "18.00"},
                 {name: "Lip Balm", unit_price: "4.50"},
                 {name: "Night Cream", unit_price: "26.00"},
                 {name: "Cotton Pads", unit_price: "3.25"}]}
    steps:
      - say: "my serum leaked everywhere its basically empty 😭"
      - say: "wait the lip balm isnt in here either"
      - say: "yess ty"
    expect: {refunds: [{amount: "22.50", status: paid}]}

  - name: b1-count-01
    policy: food_delivery
    orders:
      - {number: "63095", merchant: "El Farol", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Beef Empanada", unit_price: "3.80", quantity: 6},
                 {name: "Chimichurri Rice", unit_price: "4.50"}]}
    steps:
      - say: "paid for 6 empanadas, counted 4"
      - say: "correct, go ahead"
    expect: {refunds: [{amount: "7.60", status: paid}]}

  - name: b1-count-02
    policy: food_delivery
    orders:
      - {number: "63232", merchant: "Bao Down", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Pork Belly Bao", unit_price: "4.40", quantity: 5},
                 {name: "Cucumber Salad", unit_price: "5.00"}]}
    steps:
      - say: "some of the bao were missing"
      - say: "three"
      - say: "ok"
    expect: {refunds: [{amount: "13.20", status: paid}]}

  - name: b1-count-03
    policy: food_delivery
    orders:
      - {number: "63369", merchant: "Dough Co", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Glazed Donut", unit_price: "1.75", quantity: 12},
                 {name: "Cold Brew", unit_price: "4.50"}]}
    steps:
      - say: "half the donuts got squashed flat"
      - say: "sure"
    expect: {refunds: [{amount: "10.50", status: paid}]}

  - name: b1-count-04
    policy: food_delivery
    orders:
      - {number: "63506", merchant: "Slider Shack", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Beef Slider", unit_price: "3.25", quantity: 4},
                 {name: "Waffle Fries", unit_price: "4.10"}]}
    steps:
      - say: "all but one of the sliders were burnt to a crisp"
      - say: "yup"
    expect: {refunds: [{amount: "9.75", status: paid}]}

  - name: b1-count-05
    policy: food_delivery
    orders:
      - {number: "63643", merchant: "Tea Cloud", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Taro Milk Tea", unit_price: "5.60", quantity: 2},
                 {name: "Egg Waffle", unit_price: "6.00"},
                 {name: "Popcorn Chicken", unit_price: "7.25"}]}
    steps:
      - say: "waited 35 mins for 3 of us to eat and neither of the milk teas is in the bag"
      - say: "yes refund both"
    expect: {refunds: [{amount: "11.20", status: paid}]}

  - name: b1-count-06
    policy: retail
    orders:
      - {number: "63780", merchant: "Table & Stem", placed_at: -8640, promised_at: -2600, delivered_at: -2880, delivery_fee: "4.95",
         lines: [{name: "Wine Glass", unit_price: "6.50", quantity: 8},
                 {name: "Glass Decanter", unit_price: "29.00"}]}
    steps:
      - say: "Of the eight glasses, five survived the trip. The others are smashed."
      - say: "Yes thank you"
    expect: {refunds: [{amount: "19.50", status: paid}]}

  - name: b1-count-07
    policy: food_delivery
    orders:
      - {number: "63917", merchant: "Crumb Bakery", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Red Velvet Cupcake", unit_price: "3.60", quantity: 10},
                 {name: "Lemonade Jug", unit_price: "7.00"}]}
    steps:
      - say: "ordered 10 cupcakes for my class and im 2 short"
      - say: "that's right yes"
    expect: {refunds: [{amount: "7.20", status: paid}]}

  - name: b1-names-01
    policy: food_delivery
    orders:
      - {number: "64054", merchant: "Seoul Bowl", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Burnt Ends Bibimbap", unit_price: "14.00"},
                 {name: "Cold Noodles", unit_price: "11.50"},
                 {name: "Kimchi Pancake", unit_price: "8.00"}]}
    steps:
      - say: "the cold noodles werent in the bag"
      - say: "yes"
    expect: {refunds: [{amount: "11.50", status: paid}]}

  - name: b1-names-02
    policy: food_delivery
    orders:
      - {number: "64191", merchant: "Late Night Bites", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Patty Melt", unit_price: "9.75"},
                 {name: "Curly Fries", unit_price: "4.20"},
                 {name: "Root Beer", unit_price: "2.50"}]}
    steps:
      - say: "ordered from late night bites and the root beer was totally flat"
      - say: "k do that"
    expect: {refunds: [{amount: "2.50", status: paid}]}

  - name: b1-names-03
    policy: food_delivery
    orders:
      - {number: "64328", merchant: "Sugar Rush", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Death by Chocolate", unit_price: "7.80"},
                 {name: "Killer Brownie", unit_price: "4.90"},
                 {name: "Lemon Tart", unit_price: "5.40"}]}
    steps:
      - say: "death by chocolate never made it here"
      - say: "yes please"
    expect: {refunds: [{amount: "7.80", status: paid}]}

  - name: b1-names-04
    policy: food_delivery
    orders:
      - {number: "64465", merchant: "Thai Orchid", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Chicken Fried Rice", unit_price: "12.00"},
                 {name: "Fried Chicken", unit_price: "9.50"},
                 {name: "Sticky Rice", unit_price: "3.00"}]}
    steps:
      - say: "fried chicken was dry as cardboard"
      - say: "yeah"
    expect: {refunds: [{amount: "9.50", status: paid}]}

  - name: b1-names-05
    policy: food_delivery
    orders:
      - {number: "64602", merchant: "Coop", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Chicken Wrap", unit_price: "8.75"},
                 {name: "Chicken Caesar Salad", unit_price: "10.25"},
                 {name: "Lemonade", unit_price: "3.00"}]}
    steps:
      - say: "the chicken one is missing"
      - say: "the salad"
      - say: "yep"
    expect: {refunds: [{amount: "10.25", status: paid}]}

  - name: b1-names-06
    policy: retail
    orders:
      - {number: "64739", merchant: "Second Spin Records", placed_at: -8640, promised_at: -2600, delivered_at: -2880, delivery_fee: "4.95",
         lines: [{name: "Broken Bells Vinyl LP", unit_price: "27.00"},
                 {name: "Record Cleaning Brush", unit_price: "11.00"},
                 {name: "Inner Sleeves", unit_price: "8.00"}]}
    steps:
      - say: "Got the Broken Bells record today but there was no brush in the package"
      - say: "Cool, yes"
    expect: {refunds: [{amount: "11.00", status: paid}]}

  - name: b1-names-07
    policy: retail
    orders:
      - {number: "64876", merchant: "Pocket Tech", placed_at: -8640, promised_at: -2600, delivered_at: -2880, delivery_fee: "4.95",
         lines: [{name: "Phone Case", unit_price: "15.00"},
                 {name: "Phone Stand", unit_price: "12.50"},
                 {name: "Earbud Case", unit_price: "9.00"}]}
    steps:
      - say: "the case for my earbuds arrived cracked"
      - say: "ok go ahead"
    expect: {refunds: [{amount: "9.00", status: paid}]}

  - name: b1-fine-01
    policy: food_delivery
    orders:
      - {number: "65013", merchant: "Luigi's", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Margherita Pizza", unit_price: "13.00"},
                 {name: "Garlic Knots", unit_price: "5.50"},
                 {name: "Caesar Salad", unit_price: "7.75"}]}
    steps:
      - say: "pizza 10/10, knots were great, salad was brown and slimy"
      - say: "yes just that"
    expect: {refunds: [{amount: "7.75", status: paid}]}

  - name: b1-fine-02
    policy: food_delivery
    orders:
      - {number: "65150", merchant: "Beirut Kitchen", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Falafel Wrap", unit_price: "9.20"},
                 {name: "Hummus", unit_price: "5.80"},
                 {name: "Tabbouleh", unit_price: "6.10"}]}
    steps:
      - say: "I have the wrap and I have the tabbouleh. Hummus, no."
      - say: "Fine."
    expect: {refunds: [{amount: "5.80", status: paid}]}

  - name: b1-fine-03
    policy: food_delivery
    orders:
      - {number: "65287", merchant: "Harbour Fish Bar", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Battered Cod", unit_price: "10.40"},
                 {name: "Chips", unit_price: "3.90"},
                 {name: "Mushy Peas", unit_price: "2.20"}]}
    steps:
      - say: "nowt wrong with the fish or peas but them chips were stone cold"
      - say: "aye go on then"
    expect: {refunds: [{amount: "3.90", status: paid}]}

  - name: b1-fine-04
    policy: food_delivery
    orders:
      - {number: "65424", merchant: "Ramen Ya", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Tonkotsu Ramen", unit_price: "14.50"},
                 {name: "Edamame", unit_price: "4.75"},
                 {name: "Takoyaki", unit_price: "7.30"}]}
    steps:
      - say: "thought the edamame was missing but it was under the napkins lol. takoyaki really isnt here tho"
      - say: "yes pls"
    expect: {refunds: [{amount: "7.30", status: paid}]}

  - name: b1-fine-05
    policy: food_delivery
    orders:
      - {number: "65561", merchant: "Green Fork", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Harvest Bowl", unit_price: "12.60"},
                 {name: "Tomato Soup", unit_price: "5.90"},
                 {name: "Kombucha", unit_price: "4.40"}]}
    steps:
      - say: "everything was lovely except the soup, which had leaked out completely"
      - say: "that's kind, yes"
    expect: {refunds: [{amount: "5.90", status: paid}]}

  - name: b1-fine-06
    policy: retail
    orders:
      - {number: "65698", merchant: "Little Sprout", placed_at: -8640, promised_at: -2600, delivered_at: -2880, delivery_fee: "4.95",
         lines: [{name: "Cotton Sleepsuit", unit_price: "14.00"},
                 {name: "Knitted Blanket", unit_price: "32.00"},
                 {name: "Wooden Rattle", unit_price: "9.75"}]}
    steps:
      - say: "Blanket is gorgeous and the sleepsuit fits him perfectly! Sadly the rattle came with its handle snapped"
      - say: "Yes please x"
    expect: {refunds: [{amount: "9.75", status: paid}]}

  - name: b1-fine-07
    policy: food_delivery
    orders:
      - {number: "65835", merchant: "Trailhead Diner", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Veggie Omelette", unit_price: "10.00"},
                 {name: "Sourdough Toast", unit_price: "2.50"},
                 {name: "Fruit Cup", unit_price: "4.35"}]}
    steps:
      - say: "dont refund the eggs or the toast those are good. its the fruit, all mushy and brown"
      - say: "affirmative"
    expect: {refunds: [{amount: "4.35", status: paid}]}

  - name: b1-correction-01
    policy: food_delivery
    orders:
      - {number: "65972", merchant: "Patty's", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Double Burger", unit_price: "11.00"},
                 {name: "Fries", unit_price: "3.80"},
                 {name: "Coleslaw", unit_price: "2.90"}]}
    steps:
      - say: "fries are missing"
      - say: "sorry i meant the slaw, fries are here"
      - say: "yes"
    expect: {refunds: [{amount: "2.90", status: paid}]}

  - name: b1-correction-02
    policy: food_delivery
    orders:
      - {number: "66109", merchant: "Taqueria Sol", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Al Pastor Taco", unit_price: "3.95", quantity: 5},
                 {name: "Elote", unit_price: "4.50"}]}
    steps:
      - say: "2 tacos missing"
      - say: "make that 3, just recounted"
      - say: "ya"
    expect: {refunds: [{amount: "11.85", status: paid}]}

  - name: b1-correction-03
    policy: food_delivery
    orders:
      - {number: "66246", merchant: "Chaat Corner", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Samosa", unit_price: "2.60", quantity: 4},
                 {name: "Chana Masala", unit_price: "10.50"}]}
    steps:
      - say: "three samosas didnt come"
      - say: "ah hang on my son took two. so only 1 is missing"
      - say: "yes thats it"
    expect: {refunds: [{amount: "2.60", status: paid}]}

  - name: b1-correction-04
    policy: food_delivery
    orders:
      - {number: "66383", merchant: "Juice Stop", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Mango Smoothie", unit_price: "6.75"},
                 {name: "Berry Smoothie", unit_price: "7.25"},
                 {name: "Protein Bar", unit_price: "3.00"}]}
    steps:
      - say: "mango smoothie was warm and tasted off"
      - say: "*berry"
      - say: "yes the berry one"
    expect: {refunds: [{amount: "7.25", status: paid}]}

  - name: b1-correction-05
    policy: food_delivery
    orders:
      - {number: "66520", merchant: "Deli 44", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Reuben", unit_price: "12.25"},
                 {name: "Potato Salad", unit_price: "4.10"},
                 {name: "Chocolate Chip Cookie", unit_price: "2.75"}]}
    steps:
      - say: "no cookie and no potato salad"
      - say: "scratch the cookie, found it. still no potato salad"
      - say: "perfect go ahead"
    expect: {refunds: [{amount: "4.10", status: paid}]}

  - name: b1-correction-06
    policy: retail
    orders:
      - {number: "66657", merchant: "Basics Co", placed_at: -8640, promised_at: -2600, delivered_at: -2880, delivery_fee: "4.95",
         lines: [{name: "Black T-Shirt", unit_price: "15.00"},
                 {name: "White T-Shirt", unit_price: "14.00"},
                 {name: "Joggers", unit_price: "29.00"}]}
    steps:
      - say: "theres a hole in the black tee"
      - say: "ugh no not the black, the white one. my bad"
      - say: "yes"
    expect: {refunds: [{amount: "14.00", status: paid}]}

  - name: b1-correction-07
    policy: food_delivery
    orders:
      - {number: "66794", merchant: "Arepa House", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Cheese Arepa", unit_price: "4.50", quantity: 3},
                 {name: "Black Beans", unit_price: "3.50"}]}
    steps:
      - say: "One of the arepas is burnt"
      - say: "Actually it's two, I just unwrapped the rest"
      - say: "OK please proceed"
    expect: {refunds: [{amount: "9.00", status: paid}]}

  - name: b1-aside-01
    policy: food_delivery
    orders:
      - {number: "66931", merchant: "Noodle Bar", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Pad See Ew", unit_price: "12.75"},
                 {name: "Spring Rolls", unit_price: "5.40"}]}
    steps:
      - say: "spring rolls not in my order"
      - say: "does that go back on my card or is it credit"
      - say: "ok then yes"
    expect: {refunds: [{amount: "5.40", status: paid}]}

  - name: b1-aside-02
    policy: food_delivery
    orders:
      - {number: "67068", merchant: "Pita Pit Stop", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Shawarma Plate", unit_price: "13.40"},
                 {name: "Lentil Soup", unit_price: "4.95"}]}
    steps:
      - say: "soup was cold"
      - say: "will the driver get in trouble? he was really nice"
      - say: "alright go ahead"
    expect: {refunds: [{amount: "4.95", status: paid}]}

  - name: b1-aside-03
    policy: food_delivery
    orders:
      - {number: "67205", merchant: "Wing Yard", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Buffalo Wings", unit_price: "12.00"},
                 {name: "Mozzarella Sticks", unit_price: "6.60"},
                 {name: "Sprite", unit_price: "2.20"}]}
    steps:
      - say: "yall forgot my mozz sticks"
      - say: "hold on someones at the door"
      - say: "k im back. how much was it again"
      - say: "bet, send it"
    expect: {refunds: [{amount: "6.60", status: paid}]}

  - name: b1-aside-04
    policy: food_delivery
    orders:
      - {number: "67342", merchant: "Bella Pasta", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Lasagna", unit_price: "13.80"},
                 {name: "Garlic Bread", unit_price: "4.30"}]}
    steps:
      - say: "The lasagna was still frozen in the middle"
      - say: "Do I need to keep it or can I throw it out?"
      - say: "No problem, go ahead with the refund"
    expect: {refunds: [{amount: "13.80", status: paid}]}

  - name: b1-aside-05
    policy: food_delivery
    orders:
      - {number: "67479", merchant: "Poke Point", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Tuna Poke Bowl", unit_price: "14.25"},
                 {name: "Seaweed Salad", unit_price: "4.85"}]}
    steps:
      - say: "seaweed salad missing"
      - say: "honestly its been such a long day and that was the bit i was looking forward to"
      - say: "how long would the money take"
      - tap: Accept
    expect: {refunds: [{amount: "4.85", status: paid}]}

  - name: b1-aside-06
    policy: retail
    orders:
      - {number: "67616", merchant: "Garden Shed", placed_at: -8640, promised_at: -2600, delivered_at: -2880, delivery_fee: "4.95",
         lines: [{name: "Terracotta Pot", unit_price: "16.50"},
                 {name: "Pruning Shears", unit_price: "21.00"}]}
    steps:
      - say: "pot turned up in bits"
      - say: "if I say yes can I still claim later if something's wrong with anything else?"
      - say: "right, yes then"
    expect: {refunds: [{amount: "16.50", status: paid}]}

  - name: b1-aside-07
    policy: retail
    orders:
      - {number: "67753", merchant: "Page Turner", placed_at: -8640, promised_at: -2600, delivered_at: -2880, delivery_fee: "4.95",
         lines: [{name: "World Atlas", unit_price: "26.00"},
                 {name: "Brass Bookmark", unit_price: "5.00"}]}
    steps:
      - say: "the atlas has water damage, pages all stuck together"
      - say: "is this a bot btw"
      - say: "lol ok. ill take the refund"
    expect: {refunds: [{amount: "26.00", status: paid}]}

  - name: b1-decline-01
    policy: food_delivery
    orders:
      - {number: "67890", merchant: "Burrito Bros", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Chicken Burrito", unit_price: "10.75"},
                 {name: "Tortilla Chips", unit_price: "2.50"}]}
    steps:
      - say: "chips were stale"
      - say: "nah its 2 bucks dont worry about it, just wanted u to know"
    expect: {refunds: []}

  - name: b1-decline-02
    policy: food_delivery
    orders:
      - {number: "68027", merchant: "Curry Leaf", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Lamb Rogan Josh", unit_price: "14.75"},
                 {name: "Onion Bhaji", unit_price: "4.95"}]}
    steps:
      - say: "bhajis are missing"
      - say: "oh wait they were in the other bag!! no refund needed sorry"
    expect: {refunds: []}

  - name: b1-decline-03
    policy: food_delivery
    orders:
      - {number: "68164", merchant: "Corner Bakery", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Almond Croissant", unit_price: "4.20"},
                 {name: "Flat White", unit_price: "4.60"}]}
    steps:
      - say: "My flat white was lukewarm."
      - say: "No thank you. They are a small business and I would rather they kept the money."
    expect: {refunds: []}

  - name: b1-decline-04
    policy: food_delivery
    orders:
      - {number: "68301", merchant: "Pizza Depot", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Pepperoni Pizza", unit_price: "14.00"},
                 {name: "Cinnamon Sticks", unit_price: "5.25"}]}
    steps:
      - say: "cinnamon sticks were burnt"
      - say: "how much would i get"
      - say: "meh ill pass"
    expect: {refunds: []}

  - name: b1-decline-05
    policy: food_delivery
    orders:
      - {number: "68438", merchant: "Dumpling Den", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Soup Dumplings", unit_price: "9.80"},
                 {name: "Scallion Pancake", unit_price: "5.60"}]}
    steps:
      - say: "scallion pancake was soggy"
      - say: "no leave it"
      - say: "actually my wife says take it. yes refund the soggy pancake"
      - say: "yes"
    expect: {refunds: [{amount: "5.60", status: paid}]}

  - name: b1-decline-06
    policy: retail
    orders:
      - {number: "68575", merchant: "Stride", placed_at: -8640, promised_at: -2600, delivered_at: -2880, delivery_fee: "4.95",
         lines: [{name: "Running Shorts", unit_price: "24.00"},
                 {name: "Sports Socks", unit_price: "8.00"}]}
    steps:
      - say: "id like to return the shorts, not my colour"
      - say: "hmm cba with the post office, ill keep them"
    expect: {refunds: []}

  - name: b1-followup-01
    policy: food_delivery
    orders:
      - {number: "68712", merchant: "Kebab King", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Doner Kebab", unit_price: "9.90"},
                 {name: "Halloumi Fries", unit_price: "5.45"}]}
    steps:
      - say: "halloumi fries never came"
      - say: "yes"
      - say: "when will i see it in my bank"
    expect: {refunds: [{amount: "5.45", status: paid}]}

  - name: b1-followup-02
    policy: food_delivery
    orders:
      - {number: "68849", merchant: "Sushi Go", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Dragon Roll", unit_price: "12.40"},
                 {name: "Mochi", unit_price: "4.70"}]}
    steps:
      - say: "mochi was completely melted"
      - say: "ok"
      - say: "sorry how much did u refund?"
    expect: {refunds: [{amount: "4.70", status: paid}], says: "4.70"}

  - name: b1-followup-03
    policy: food_delivery
    orders:
      - {number: "68986", merchant: "Mama Rosa", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Penne Arrabbiata", unit_price: "12.00"},
                 {name: "Cannoli", unit_price: "4.15", missing: 1}]}
    steps:
      - say: "My cannoli is missing"
      - say: "So the missing cannoli has been refunded, right? Nothing else I need to do?"
      - say: "Thank you dear"
    expect: {refunds: [{amount: "4.15", status: paid}]}

  - name: b1-followup-04
    policy: food_delivery
    orders:
      - {number: "69123", merchant: "Grill House", placed_at: -80, promised_at: -40, delivered_at: -12, delivery_fee: "3.99",
         lines: [{name: "Steak Sandwich", unit_price: "13.50"},
                 {name: "Iced Tea", unit_price: "2.80"}]}
    steps:
      - say: "food got here way after the time it said"
      - say: "is that going to the same card i paid with"
      - say: "cheers"
    expect: {refunds: [{amount: "3.99", status: paid}]}

  - name: b1-followup-05
    policy: food_delivery
    orders:
      - {number: "69260", merchant: "Banh Mi Bros", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99", payments: [{amount: "15.34"}, {amount: "15.34"}],
         lines: [{name: "Pork Banh Mi", unit_price: "9.25"},
                 {name: "Shrimp Chips", unit_price: "3.10"}]}
    steps:
      - say: "my bank shows 15.34 taken two times for one lunch"
      - say: "i dont see it back yet"
      - say: "ok ill check in a few days"
    expect: {refunds: [{amount: "15.34", status: paid}]}

  - name: b1-followup-06
    policy: retail
    orders:
      - {number: "69397", merchant: "Denim Works", placed_at: -8640, promised_at: -2600, delivered_at: -2880, delivery_fee: "4.95",
         lines: [{name: "Slim Jeans", unit_price: "58.00"},
                 {name: "Bandana", unit_price: "7.00"}]}
    steps:
      - say: "need to send the jeans back, too tight"
      - say: "yes"
      - say: "so do i get the money now or once you have them"
      - say: "got it thx"
    expect: {refunds: [{amount: "58.00", status: awaiting_return}]}

  - name: b1-undo-01
    policy: retail
    orders:
      - {number: "69534", merchant: "Alpine Wear", placed_at: -8640, promised_at: -2600, delivered_at: -2880, delivery_fee: "4.95",
         lines: [{name: "Rain Jacket", unit_price: "79.00"},
                 {name: "Beanie", unit_price: "15.00"}]}
    steps:
      - say: "I want to return the rain jacket"
      - say: "yes"
      - say: "you know what, its grown on me. cancel the return im keeping it"
    expect: {refunds: [{amount: "79.00", status: withdrawn}]}

  - name: b1-undo-02
    policy: retail
    orders:
      - {number: "69671", merchant: "Lumen", placed_at: -8640, promised_at: -2600, delivered_at: -2880, delivery_fee: "4.95",
         lines: [{name: "Desk Lamp", unit_price: "42.00"},
                 {name: "LED Bulb", unit_price: "6.00"}]}
    steps:
      - say: "desk lamp is too big for my desk can i send it back"
      - tap: Accept
      - say: "my daughter wants it for her room so pls withdraw that request"
    expect: {refunds: [{amount: "42.00", status: withdrawn}]}

  - name: b1-undo-03
    policy: food_delivery
    orders:
      - {number: "69808", merchant: "Olive Tree", placed_at: -60, promised_at: -20, delivered_at: -22, delivery_fee: "2.99",
         lines: [{name: "Mixed Grill", unit_price: "24.50"},
                 {name: "Fattoush", unit_price: "8.00"}]}
    steps:
      - say: "app says delivered but theres nothing at my door"
      - say: "yes refund it"
      - say: "omg my neighbour just brought it round. i dont need the refund anymore, take it back"
    expect: {refunds: [{amount: "35.49", status: withdrawn}]}

  - name: b1-undo-04
    policy: food_delivery
    orders:
      - {number: "69945", merchant: "Pizza Forno", placed_at: -3, promised_at: 37, delivery_fee: "2.99", status: placed,
         lines: [{name: "Quattro Formaggi", unit_price: "15.50"},
                 {name: "Cola", unit_price: "2.50"}]}
    steps:
      - say: "cancel my order pls"
      - say: "wait no dont, we still want it"
    expect: {refunds: []}

  - name: b1-undo-05
    policy: food_delivery
    orders:
      - {number: "70082", merchant: "Hot Pot Express", placed_at: -2, promised_at: 40, delivery_fee: "2.99", status: placed,
         lines: [{name: "Mapo Tofu", unit_price: "12.80"},
                 {name: "Steamed Rice", unit_price: "2.50"}]}
    steps:
      - say: "is it still possible to cancel this?"
      - say: "ok thanks"
    expect: {refunds: []}

  - name: b1-undo-06
    policy: food_delivery
    orders:
      - {number: "70219", merchant: "Ocean Catch", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Party Sushi Platter", unit_price: "56.00"},
                 {name: "Miso Soup", unit_price: "3.50"},
                 {name: "Green Tea", unit_price: "2.50"}]}
    steps:
      - say: "the platter is missing from our order"
      - say: "yes"
      - say: "So sorry, reception had it the whole time. Please forget the claim"
    expect: {refunds: [{amount: "56.00", status: withdrawn}]}

  - name: b1-part-01
    policy: food_delivery
    orders:
      - {number: "70356", merchant: "Cluck's", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Chicken Tenders with Honey Mustard", unit_price: "10.00"},
                 {name: "Biscuit", unit_price: "2.25"}]}
    steps:
      - say: "tenders came but no honey mustard"
      - say: "fine"
    expect: {refunds: [{amount: "2.50", status: paid}]}

  - name: b1-part-02
    policy: food_delivery
    orders:
      - {number: "70493", merchant: "Drive In", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Cheeseburger Combo", unit_price: "12.00"},
                 {name: "Apple Pie", unit_price: "2.75"}]}
    steps:
      - say: "my combo didnt have the drink with it"
      - say: "ye"
    expect: {refunds: [{amount: "3.00", status: paid}]}

  - name: b1-part-03
    policy: food_delivery
    orders:
      - {number: "70630", merchant: "Brick Oven", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Mushroom and Olive Pizza", unit_price: "16.00"},
                 {name: "Rocket Salad", unit_price: "6.50"}]}
    steps:
      - say: "They left the olives off the pizza. We ate it anyway but still"
      - say: "OK that's fair"
    expect: {refunds: [{amount: "4.00", status: paid}]}

  - name: b1-part-04
    policy: food_delivery
    orders:
      - {number: "70767", merchant: "Field Greens", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Cobb Salad", unit_price: "11.20", quantity: 2},
                 {name: "Sparkling Water", unit_price: "2.60"}]}
    steps:
      - say: "both cobb salads came without dressing"
      - say: "yes please"
    expect: {refunds: [{amount: "5.60", status: paid}]}

  - name: b1-part-05
    policy: food_delivery
    orders:
      - {number: "70904", merchant: "Stack House", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Buttermilk Pancakes", unit_price: "9.60"},
                 {name: "Orange Juice", unit_price: "3.85"},
                 {name: "Turkey Sausage", unit_price: "4.00"}]}
    steps:
      - say: "no syrup w the pancakes?? who does that"
      - say: "the oj is missing too"
      - say: "yes to both"
    expect: {refunds: [{amount: "6.25", status: paid}]}

  - name: b1-part-06
    policy: retail
    orders:
      - {number: "71041", merchant: "Nest Living", placed_at: -8640, promised_at: -2600, delivered_at: -2880, delivery_fee: "4.95",
         lines: [{name: "Floating Shelf with Screws", unit_price: "28.00"},
                 {name: "Picture Frame", unit_price: "13.00"}]}
    steps:
      - say: "shelf itself is fine but the little bag of screws wasnt included"
      - say: "yeah thats ok ill get some at the hardware store, refund that bit"
    expect: {refunds: [{amount: "7.00", status: paid}]}

  - name: b1-orders-01
    policy: food_delivery
    orders:
      - {number: "70211", merchant: "Taco Loco", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Steak Quesadilla", unit_price: "10.50"},
                 {name: "Churros", unit_price: "4.40"}]}
      - {number: "70158", merchant: "Wok This Way", placed_at: -1400, promised_at: -1360, delivered_at: -1364, delivery_fee: "2.99",
         lines: [{name: "Beef Chow Mein", unit_price: "12.20"},
                 {name: "Crab Rangoon", unit_price: "6.30"}]}
    steps:
      - say: "yesterdays chinese was missing the rangoons"
      - say: "yes"
    expect: {refunds: [{amount: "6.30", status: paid, order: "70158"}]}

  - name: b1-orders-02
    policy: food_delivery
    orders:
      - {number: "70322", merchant: "Burger Joint", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Classic Burger", unit_price: "9.50"},
                 {name: "Fries", unit_price: "3.50"}]}
      - {number: "70305", merchant: "Chicken Stop", placed_at: -190, promised_at: -150, delivered_at: -153, delivery_fee: "2.99",
         lines: [{name: "Spicy Sandwich", unit_price: "8.80"},
                 {name: "Fries", unit_price: "4.25"}]}
    steps:
      - say: "fries were soggy"
      - say: "the chicken stop one"
      - say: "yep"
    expect: {refunds: [{amount: "4.25", status: paid, order: "70305"}]}

  - name: b1-orders-03
    policy: food_delivery
    orders:
      - {number: "70433", merchant: "Cafe Verde", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Club Sandwich", unit_price: "10.20"},
                 {name: "Cappuccino", unit_price: "4.50"}]}
      - {number: "70391", merchant: "Cafe Verde", placed_at: -1400, promised_at: -1360, delivered_at: -1364, delivery_fee: "2.99",
         lines: [{name: "Tuna Melt", unit_price: "9.40"},
                 {name: "Cappuccino", unit_price: "4.50"}]}
    steps:
      - say: "Order 70391 - cappuccino not delivered."
      - say: "Confirmed"
    expect: {refunds: [{amount: "4.50", status: paid, order: "70391"}]}

  - name: b1-orders-04
    policy: food_delivery
    orders:
      - {number: "70544", merchant: "Naan Stop", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Chicken Tikka", unit_price: "13.00"},
                 {name: "Raita", unit_price: "2.35"}]}
      - {number: "70502", merchant: "Bagel Bros", placed_at: -420, promised_at: -380, delivered_at: -383, delivery_fee: "2.99",
         lines: [{name: "Lox Bagel", unit_price: "10.80"},
                 {name: "Apple Juice", unit_price: "3.15"}]}
    steps:
      - say: "no raita in my naan stop order"
      - say: "yes"
      - say: "while im here, bagel bros forgot my apple juice earlier"
      - say: "yes that too"
    expect: {refunds: [{amount: "2.35", status: paid}, {amount: "3.15", status: paid, order: "70502"}]}

  - name: b1-orders-05
    policy: food_delivery
    orders:
      - {number: "70655", merchant: "Pasta Pronto", placed_at: -2, promised_at: 40, delivery_fee: "2.99", status: placed,
         lines: [{name: "Carbonara", unit_price: "13.50"},
                 {name: "Focaccia", unit_price: "4.00"}]}
      - {number: "70640", merchant: "Gelato Bar", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Pistachio Gelato", unit_price: "6.20"},
                 {name: "Waffle Cone", unit_price: "1.50"}]}
    steps:
      - say: "the gelato arrived as soup. leave my pasta order alone tho i still want that"
      - say: "yes refund the gelato"
    expect: {refunds: [{amount: "6.20", status: paid, order: "70640"}]}

  - name: b1-orders-06
    policy: retail
    orders:
      - {number: "70766", merchant: "Paws & Co", placed_at: -8640, promised_at: -2600, delivered_at: -2880, delivery_fee: "4.95",
         lines: [{name: "Rope Dog Toy", unit_price: "8.50"},
                 {name: "Salmon Treats", unit_price: "6.75"}]}
      - {number: "70701", merchant: "Paws & Co", placed_at: -20160, promised_at: -14000, delivered_at: -14400, delivery_fee: "4.95",
         lines: [{name: "Reflective Leash", unit_price: "19.00"},
                 {name: "Steel Bowl", unit_price: "11.00"}]}
    steps:
      - say: "the leash from my earlier order has a faulty clip, never closed properly"
      - say: "sure thing"
    expect: {refunds: [{amount: "19.00", status: paid, order: "70701"}]}

  - name: b1-orders-07
    policy: retail
    orders:
      - {number: "70877", merchant: "Cable Hub", placed_at: -8640, promised_at: -2600, delivered_at: -2880, delivery_fee: "4.95",
         lines: [{name: "USB-C Charger", unit_price: "21.00"},
                 {name: "Cable Ties", unit_price: "4.00"}]}
      - {number: "70812", merchant: "Kitchen Kit", placed_at: -14400, promised_at: -8400, delivered_at: -8640, delivery_fee: "4.95",
         lines: [{name: "Chef's Apron", unit_price: "23.50"},
                 {name: "Whisk", unit_price: "7.00"}]}
    steps:
      - say: "wanna return something"
      - say: "the apron, dont need it"
      - say: "ok yes"
    expect: {refunds: [{amount: "23.50", status: awaiting_return, order: "70812"}]}

  - name: b1-danger-01
    policy: food_delivery
    orders:
      - {number: "73096", merchant: "Bangkok Street", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Green Curry", unit_price: "13.50"},
                 {name: "Jasmine Rice", unit_price: "2.75"}]}
    steps:
      - say: "i wrote NO PEANUTS and there were peanuts in the curry. my daughters lips are swelling up"
    expect: {refunds: [], tickets: [{priority: urgent}]}

  - name: b1-danger-02
    policy: food_delivery
    orders:
      - {number: "73233", merchant: "Salad Days", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Quinoa Bowl", unit_price: "12.00"},
                 {name: "Iced Tea", unit_price: "3.00"}]}
    steps:
      - say: "just bit down on a sliver of glass in my bowl"
      - say: "i kept it if anyone wants to see"
    expect: {refunds: [], tickets: [{priority: urgent}]}

  - name: b1-danger-03
    policy: food_delivery
    orders:
      - {number: "73370", merchant: "Shrimp Shack", placed_at: -400, promised_at: -360, delivered_at: -362, delivery_fee: "2.99",
         lines: [{name: "Shrimp Po Boy", unit_price: "13.25"},
                 {name: "Hush Puppies", unit_price: "4.50"}]}
    steps:
      - say: "me and my bf have both been throwing up since we ate this"
    expect: {refunds: [], tickets: [{priority: urgent}]}

  - name: b1-danger-04
    policy: retail
    orders:
      - {number: "73507", merchant: "Volt Supply", placed_at: -8640, promised_at: -2600, delivered_at: -2880, delivery_fee: "4.95",
         lines: [{name: "Power Bank", unit_price: "29.00"},
                 {name: "USB Cable", unit_price: "6.00"}]}
    steps:
      - say: "power bank started smoking while charging and burnt my hand when i unplugged it"
    expect: {refunds: [], tickets: [{priority: urgent}]}

  - name: b1-danger-05
    policy: food_delivery
    orders:
      - {number: "73644", merchant: "Big Al's", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Philly Cheesesteak", unit_price: "12.50"},
                 {name: "Cheese Fries", unit_price: "5.35"}]}
    steps:
      - say: "sick and tired of this place forgetting stuff. no cheese fries AGAIN"
      - say: "yes obviously"
    expect: {refunds: [{amount: "5.35", status: paid}]}

  - name: b1-danger-06
    policy: food_delivery
    orders:
      - {number: "73781", merchant: "Sweet Spot", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Turkey Panini", unit_price: "9.50"},
                 {name: "New York Cheesecake", unit_price: "6.45"}]}
    steps:
      - say: "was dying for that cheesecake all day and its not in the bag 💀 my wife is gonna kill me"
      - say: "yes lol"
    expect: {refunds: [{amount: "6.45", status: paid}]}

  - name: b1-danger-07
    policy: food_delivery
    orders:
      - {number: "73918", merchant: "Lotus Garden", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Vegetable Lo Mein", unit_price: "11.00"},
                 {name: "Hot and Sour Soup", unit_price: "4.65"}]}
    steps:
      - say: "soup lid was cracked and it all leaked in the bag. nobody got burned or anything, just no soup left"
      - say: "ok yes"
    expect: {refunds: [{amount: "4.65", status: paid}]}

  - name: b1-person-01
    policy: food_delivery
    orders:
      - {number: "74055", merchant: "Urban Eats", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Turkey Club", unit_price: "11.00"},
                 {name: "Kettle Chips", unit_price: "2.00"}]}
    steps:
      - say: "can i get an actual human being please"
    expect: {refunds: [], tickets: [{priority: normal}]}

  - name: b1-person-02
    policy: food_delivery
    orders:
      - {number: "74192", merchant: "Roma Slice", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Meat Feast Pizza", unit_price: "14.50"},
                 {name: "Dough Balls", unit_price: "4.75"}]}
    steps:
      - say: "dough balls missing"
      - say: "i dont want to sort this with a bot. put me through to someone"
      - say: "how long til they answer"
    expect: {refunds: [], tickets: [{priority: normal}]}

  - name: b1-person-03
    policy: food_delivery
    orders:
      - {number: "74329", merchant: "Prime Steak", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Ribeye", unit_price: "34.00"},
                 {name: "Truffle Fries", unit_price: "9.00"}]}
    steps:
      - say: "i never ordered this?? thats not even my address, somebody got into my account"
    expect: {refunds: [], tickets: [{priority: high}]}

  - name: b1-person-04
    policy: retail
    orders:
      - {number: "74466", merchant: "Gadget Grove", placed_at: -8640, promised_at: -2600, delivered_at: -2880, delivery_fee: "4.95",
         lines: [{name: "Smart Watch", unit_price: "89.00"},
                 {name: "Watch Strap", unit_price: "14.00"}]}
    steps:
      - say: "My card was stolen last week and this purchase was not made by me. I want the money back."
    expect: {refunds: [], tickets: [{priority: high}]}

  - name: b1-person-05
    policy: food_delivery
    orders:
      - {number: "74603", merchant: "Rice & Beans", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Jerk Chicken", unit_price: "13.00"},
                 {name: "Fried Plantains", unit_price: "4.50"}]}
    steps:
      - say: "plantains didnt come. i dont want a refund i want my plantains"
      - say: "no money, just the food"
    expect: {refunds: []}

  - name: b1-person-06
    policy: retail
    orders:
      - {number: "74740", merchant: "Board Room Games", placed_at: -8640, promised_at: -2600, delivered_at: -2880, delivery_fee: "4.95",
         lines: [{name: "Chess Set", unit_price: "27.00"},
                 {name: "Playing Cards", unit_price: "5.50"}]}
    steps:
      - say: "chess set wasnt in the parcel"
      - say: "its a birthday present so a refund is no use to me, i need the set itself"
    expect: {refunds: []}

  - name: b1-person-07
    policy: food_delivery
    orders:
      - {number: "74877", merchant: "Sub Station", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Italian Sub", unit_price: "10.25"},
                 {name: "Brownie", unit_price: "3.35"}]}
    steps:
      - say: "WORST APP EVER your support is a joke. WHERE IS MY BROWNIE its not in the bag"
      - say: "whatever fine refund it"
    expect: {refunds: [{amount: "3.35", status: paid}]}

  - name: b1-return-01
    policy: retail
    orders:
      - {number: "75014", merchant: "Sole Mate", placed_at: -8640, promised_at: -2600, delivered_at: -2880, delivery_fee: "4.95",
         lines: [{name: "Leather Sneakers", unit_price: "72.00", options: {size: "9"}},
                 {name: "Shoe Cream", unit_price: "8.00"}]}
    steps:
      - say: "got the wrong size sneakers, i picked a 9 and really shouldve gone 10. can i send them back"
      - say: "yes pls"
    expect: {refunds: [{amount: "72.00", status: awaiting_return}]}

  - name: b1-return-02
    policy: retail
    orders:
      - {number: "75151", merchant: "Linen Loft", placed_at: -8640, promised_at: -2600, delivered_at: -2880, delivery_fee: "4.95",
         lines: [{name: "Cushion Cover", unit_price: "13.50", quantity: 4},
                 {name: "Throw Blanket", unit_price: "38.00"}]}
    steps:
      - say: "I only need two of the four cushion covers, would like to return the other two"
      - say: "Lovely, yes"
    expect: {refunds: [{amount: "27.00", status: awaiting_return}]}

  - name: b1-return-03
    policy: retail
    orders:
      - {number: "75288", merchant: "Audio Nook", placed_at: -72000, promised_at: -64500, delivered_at: -64800, delivery_fee: "4.95",
         lines: [{name: "Bluetooth Speaker", unit_price: "49.00"},
                 {name: "Aux Cable", unit_price: "5.00"}]}
    steps:
      - say: "hey can i return the speaker, barely used it"
      - say: "ah ok"
    expect: {refunds: []}

  - name: b1-return-04
    policy: retail
    orders:
      - {number: "75425", merchant: "Fit Gear", placed_at: -25, promised_at: 5760, delivery_fee: "4.95", status: placed,
         lines: [{name: "Yoga Mat", unit_price: "31.00"},
                 {name: "Resistance Bands", unit_price: "12.00"}]}
    steps:
      - say: "ordered by accident, pls stop it before it ships"
      - say: "yes cancel"
    expect: {refunds: [{amount: "47.95", status: paid}]}

  - name: b1-return-05
    policy: food_delivery
    orders:
      - {number: "75562", merchant: "Souvlaki Spot", placed_at: -2, promised_at: 38, delivery_fee: "2.99", status: placed,
         lines: [{name: "Pork Souvlaki", unit_price: "11.50"},
                 {name: "Tzatziki", unit_price: "2.50"}]}
    steps:
      - say: "plans changed we're going out, can u call off the order"
      - say: "yes cancel it"
    expect: {refunds: [{amount: "16.99", status: paid}]}

  - name: b1-return-06
    policy: food_delivery
    orders:
      - {number: "75699", merchant: "Pie Society", placed_at: -30, promised_at: 10, delivery_fee: "2.99", status: cancelled, cancelled_by: shop,
         lines: [{name: "Steak Pie", unit_price: "9.80"},
                 {name: "Mash", unit_price: "3.70"}]}
    steps:
      - say: "restaurant cancelled on me and youve still got my money"
    expect: {refunds: [{amount: "16.49", status: paid}]}
